// Whether corrections keep a treebank valid, by Universal Dependencies' own validator (`pip install udtools`).
// Usage: node bench/documents/validity.ts [TRIALS]. MAGIAH_UDVALIDATE names the validator, if it is not on the path.
import { spawnSync } from 'node:child_process';
import { globSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import { nameTokenParse, readTokenParse } from '../../src-main/concepts/token-parse.ts';
import type { ReadPassage } from '../../src-main/formats/documents/format.ts';
import { readTextFile } from '../../src-main/formats/text.ts';
import { TREEBANK } from '../../src-main/formats/treebank/format.ts';
import { countValues } from '../../src-main/util/count-values.ts';
import { dataPath } from '../data.ts';

interface Trial {
  passage: ReadPassage;
  index: number;
  analysis: string;
}

const TRIALS = Number(process.argv[2] ?? 3000);
const shuffle = shuffler(randomLcg(1));
const folder = mkdtempSync(join(tmpdir(), 'magiah-validity-'));

/** The names of the tests that each sentence fails. */
function validate(sentences: readonly string[]): string[][] {
  const path = join(folder, 'trials.conllu');
  const numbered = sentences.map((text, at) => text.replace(/^# sent_id.*/m, `# sent_id = ${at}`));
  writeFileSync(path, numbered.map((text) => `${text}\n\n`).join(''));
  const { stderr, error } = spawnSync(
    process.env.MAGIAH_UDVALIDATE ?? 'udvalidate',
    ['--lang', 'he', '--max-err', '0', '--no-warnings', path],
    { encoding: 'utf8', maxBuffer: 2 ** 28 },
  );
  if (error) throw new Error('The validator did not run. Install udtools, or set MAGIAH_UDVALIDATE.');
  if (!/\*\*\* (PASSED|FAILED)/.test(stderr)) throw new Error(stderr);
  const errors = sentences.map((): string[] => []);
  for (const [, at, test = ''] of stderr.matchAll(/^\[Line \d+ Sent (\d+)\]: \[L\d \w+ ([\w-]+)\]/gm))
    errors[Number(at)]?.push(test);
  return errors;
}

const passages = globSync(join(dataPath('morphology'), '*.conllu'))
  .sort()
  .flatMap((path) => TREEBANK.read(path, readTextFile(path).text));
const tokens = passages.flatMap((passage) =>
  passage.words.map((word, index) => ({ passage, index, ...word })),
);
const byHomograph = Map.groupBy(tokens, ({ homograph }) => homograph);
const formatSource = TREEBANK.learnConventions(passages);
const found = validate(passages.map(({ annotation }) => annotation ?? ''));
const errorsBefore = new Map(passages.map((passage, at) => [passage, found[at]?.length ?? 0]));
console.log(`Errors before any correction: ${found.flat().length}, in ${passages.length} sentences`);

/** Each trial is a copy of a sentence with one token corrected. */
function measure(parses: string, trials: readonly Trial[]): object {
  const findObstacle = ({ passage, index, analysis }: Trial) =>
    TREEBANK.findObstacle(passage, index, analysis);
  const writable = trials.filter((trial) => findObstacle(trial) !== 'segmentation');
  const errors = validate(
    writable.map(({ passage, index, analysis }) =>
      TREEBANK.replaceSources(passage, new Map([[index, formatSource(passage, index, analysis)]])),
    ),
  );
  const outcomes = writable.map((trial, at) => ({
    isHeld: findObstacle(trial) === 'relation',
    breaks: (errors[at]?.length ?? 0) > (errorsBefore.get(trial.passage) ?? 0),
  }));
  console.log(parses, Object.fromEntries(countValues(errors.flat())));
  return {
    parses,
    trials: trials.length,
    'another cut': trials.length - writable.length,
    'invalid with no check': outcomes.filter(({ breaks }) => breaks).length,
    'invalid with the check': outcomes.filter(({ breaks, isHeld }) => breaks && !isHeld).length,
    'held back needlessly': outcomes.filter(({ breaks, isHeld }) => isHeld && !breaks).length,
  };
}

const attested = shuffle([...tokens]).flatMap((token) => {
  const others =
    byHomograph.get(token.homograph)?.filter(({ analysis }) => analysis !== token.analysis) ?? [];
  const [analysis] = shuffle([...new Set(others.map((other) => other.analysis))]);
  return analysis === undefined ? [] : { ...token, analysis };
});

// As a weak parser or a slip of the keys may give: one of a word's fields comes from some other word.
const donors = shuffle([...new Set(tokens.map(({ analysis }) => analysis))].flatMap(readTokenParse));
const mixed = shuffle([...tokens]).map((token, at) => {
  const segments = readTokenParse(token.analysis);
  const field = (['lemma', 'partOfSpeech', 'features'] as const)[at % 3] ?? 'lemma';
  Object.assign(shuffle([...segments])[0] ?? {}, { [field]: donors[at % donors.length]?.[field] });
  return { ...token, analysis: nameTokenParse(segments) };
});

console.table([
  measure('attested for the token', attested.slice(0, TRIALS)),
  measure("with another word's field", mixed.slice(0, TRIALS)),
]);
await rm(folder, { recursive: true });
