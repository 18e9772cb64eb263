// The readers and the aligner on real treebanks. Every Hebrew word of the raw text is a target, and its aligned
// parse must be the one that the file gives that token.
import { readFileSync } from 'node:fs';
import type { ParsedSentence } from '../../src-main/formats/parser-output/morphemes.ts';
import { readYapConll } from '../../src-main/formats/parser-output/yap.ts';
import { toContext } from '../../src-main/hebrew/sentence.ts';
import { Aligner } from '../../src-main/parsers/align.ts';
import { readParserOutput } from '../../src-main/parsers/output.ts';
import { formatParse, buildParse } from '../../src-main/parsers/parse.ts';
import { dataPath } from '../data.ts';

/** `texts` has each sentence's tokens as written, and `truth` their morphemes. */
function check(
  name: string,
  texts: string[][],
  truth: ParsedSentence[],
  output: Iterable<ParsedSentence>,
): object {
  const targets = texts.flatMap((words, sentence) =>
    words.flatMap((target, place) => {
      if (!/^[א-ת]+$/.test(target)) return [];
      const [before, after] = [`${words.slice(0, place).join(' ')} `, ` ${words.slice(place + 1).join(' ')}`];
      const expected = formatParse(buildParse(truth[sentence]?.tokens[place]?.morphemes ?? [], target));
      return [{ key: { expected }, context: toContext({ before, target, after }, target) }];
    }),
  );
  const aligner = new Aligner(targets);
  aligner.read(name, output);
  const parses = [...aligner.results].flatMap(([{ expected }, found]) =>
    typeof found === 'string' ? [] : [formatParse(found) === expected],
  );
  return {
    file: name,
    sentences: texts.length,
    strays: aligner.strayCount,
    targets: targets.length,
    aligned: parses.length,
    'another parse': parses.filter((isRight) => !isRight).length,
  };
}

const lattices = [...readParserOutput(dataPath('yap', 'dev_hebtb-gold.lattices'))];
const tokens = readFileSync(dataPath('yap', 'dev_hebtb.tokens'), 'utf8')
  .trim()
  .split('\n\n')
  .map((block) => block.split('\n'));
const conll = lattices.flatMap((sentence) => [
  ...sentence.tokens
    .flatMap(({ morphemes }) => morphemes)
    .map(({ form, lemma, tag, features }, index) =>
      [index + 1, form, lemma, tag, tag, features.join('|'), 0, 'dep'].join('\t'),
    ),
  '',
]);

console.table([
  check('dev_hebtb-gold.lattices', tokens, lattices, lattices),
  check('the same, as .conll', tokens, lattices, readYapConll('conll', conll)),
  ...['knesset-ud-dev', 'knesset-ud-test', 'wiki-ud-dev', 'wiki-ud-test'].map((part) => {
    const sentences = [...readParserOutput(dataPath('morphology', `he_iahlt${part}.conllu`))];
    const texts = sentences.map((sentence) => sentence.tokens.map(({ form }) => form ?? ''));
    return check(`he_iahlt${part}.conllu`, texts, sentences, sentences);
  }),
]);
