// Writes a sheet of five simulated taggers' votes, with its homographs' rows interleaved.
//
//   node bench/scale/sheet.ts PATH HOMOGRAPHS SENTENCES
import { hash } from 'node:crypto';
import { appendFileSync, writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import { toContext, formatMarked } from '../../src-main/hebrew/sentence.ts';
import { corrupt, seededRandom } from '../accuracy/random.ts';
import { CHALLENGE_SETS, readChallengeSet, type ChallengeHomograph } from '../data.ts';

const ERROR_RATES = { A: 0.01, B: 0.02, C: 0.02, D: 0.03, E: 0.05 };
const ROWS_PER_WRITE = 10_000;
const random = seededRandom(7);
const anyOf = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)] as Item;

/** Each sentence joins one real sentence's opening to the end of another with the same reading. No two are equal. */
function* rowsOf({ form, pointed, examples }: ChallengeHomograph): Generator<string[], never> {
  const byLabel = Map.groupBy(examples, ({ label }) => label);
  const seen = new Set<string>();
  for (;;) {
    const { context, label } = anyOf(examples);
    const { after } = anyOf(byLabel.get(label) ?? []).context;
    const sentence = formatMarked(toContext({ ...context, after }, form));
    if (seen.size === seen.add(hash('md5', sentence, 'base64')).size) continue;
    const answers = Object.values(ERROR_RATES).map((rate) => corrupt(label, pointed.length, rate, random));
    yield [sentence, ...answers.map((digit) => pointed[digit - 1] ?? '')];
  }
}

const [path = '', ...counts] = process.argv.slice(2);
const [homographs = 0, sentences = 0] = counts.map(Number);
const all = [...new Map(CHALLENGE_SETS.flatMap(readChallengeSet).map((one) => [one.form, one])).values()];
const streams = Array.from({ length: homographs }, (_, n) =>
  rowsOf(all[Math.floor((n * all.length) / homographs)] as ChallengeHomograph),
);
writeFileSync(path, `sentence,${Object.keys(ERROR_RATES).join()}\r\n`);
for (let done = 0; done < sentences; done += ROWS_PER_WRITE) {
  const rows = Array.from(
    { length: Math.min(ROWS_PER_WRITE, sentences - done) },
    (_, n) => streams[(done + n) % homographs]?.next().value,
  );
  appendFileSync(path, `${Papa.unparse(rows)}\r\n`);
}
