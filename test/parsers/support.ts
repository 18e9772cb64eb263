import { NO_TRAITS } from '../../src-main/concepts/index.ts';
import { toMorpheme } from '../../src-main/formats/parser-output/morphemes.ts';
import { scratchFile } from '../support/files.ts';

/** From `form/lemma/tag/features`, joined by `+`. A lone form is its own lemma, and an X. */
export const morphemes = (text) =>
  text.split('+').map((part) => {
    const [form, lemma = form, tag = 'X', features = '_'] = part.split('/');
    return toMorpheme(form, lemma, tag, features);
  });

export const analysis = (digit, pointed, traits = {}) => ({
  digit,
  pointed: pointed.normalize(),
  traits: { ...NO_TRAITS, ...traits },
});

/** Tokens between spaces. One of several morphemes starts with its own spelling and a colon. */
export function conllu(...sentences) {
  const block = (sentence) => {
    let id = 0;
    return sentence.split(' ').flatMap((token) => {
      const [parts, form] = token.split(':').reverse();
      const words = morphemes(parts);
      const range = form ? [`${id + 1}-${id + words.length}\t${form}${'\t_'.repeat(8)}`] : [];
      return [
        ...range,
        ...words.map(({ form, lemma, tag, features }) =>
          [++id, form, lemma, tag, '_', features.join('|') || '_', 0, 'dep', '_', '_'].join('\t'),
        ),
      ];
    });
  };
  return sentences.map((sentence) => `# text = ?\n${block(sentence).join('\n')}\n\n`).join('');
}

/** Neither says enough for the pointed forms to map it. */
export const VERB = 'אפשר/אפשר/VERB/Number=Sing';
export const MODAL = 'אפשר/אפשרי/AUX';

/** A parser's output for the sentences of `line(tag)`, from `{ tag: the target's morphemes }`. */
export const outputFor = (parses) =>
  conllu(...Object.entries(parses).map(([tag, parse]) => `משפט ${tag} שבו ${parse} לעבוד .`));

export function importOutput(workspace, content, { name = 'udpipe.conllu', source = undefined } = {}) {
  return workspace.import(scratchFile(name, content), { as: 'parser', source });
}
