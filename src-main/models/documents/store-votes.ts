import { range, sum } from 'd3-array';
import {
  CLASSIFIER,
  PARSE_CHECK,
  type Digit,
  type Reading,
  type Probabilities,
  type Source,
} from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { argmax } from '../../stats/vectors.ts';
import type { ReportProgress } from '../../util/progress.ts';
import type { ModelRunReport } from '../reports.ts';
import type { LabelledWord } from './passages.ts';
import type { WordIndex } from './word-index.ts';

const KEYS_AT_A_TIME = 500;
/** A vote leaves out the analyses that are less probable than this, except the label. */
const LEAST_PROBABILITY = 0.001;
const LEAST_LABEL_PROBABILITY = 1e-6;

export interface WordVotes {
  source: Source;
  model: string;
  /** Undefined where the model did not vote. */
  findProbabilities: (key: OccurrenceKey) => Float32Array | undefined;
}

/** Stores a run as one changeset, in place of the source's earlier runs. Adds to `homographs`, and reports its size. */
export function storeWordVotes(
  corpus: Corpus,
  index: WordIndex,
  { source, model, findProbabilities }: WordVotes,
  homographs: Set<string>,
  report: ReportProgress,
): ModelRunReport {
  // In the keys' order, which is the table's.
  const slices = range(0, index.keys.length, KEYS_AT_A_TIME).map((at) =>
    index.keys.subarray(at, at + KEYS_AT_A_TIME),
  );
  const { id, counts } = corpus.stageAndPublish(model, (changeset) => {
    changeset.markAsRun();
    changeset.stage(slices.entries(), ([done, keys]) => {
      report('storing', done, slices.length);
      for (const key of keys) {
        const probabilities = findProbabilities(key);
        if (!probabilities) continue;
        const word = index.findWord(key)!;
        const { form } = word.spelling;
        changeset.addVote(form, key, source, findAnswer(word, probabilities), abridge(word, probabilities));
        homographs.add(form);
      }
    });
    return changeset;
  });
  // The new votes outrank the old, so deleting those need not hold up decisions in the transaction that publishes.
  corpus.writeInChunks(slices, ([...keys]) => {
    if (source.name === CLASSIFIER.name) corpus.firstVotes.preserveChanged(keys, id);
    // A correction gives the spelling a second parse. Without its vote, only the check's false alarms would teach.
    const flags = source.name === PARSE_CHECK.name ? corpus.assessments.loadQueueFlags({ keys }) : undefined;
    const replaced = keys.filter((key) => !flags?.get(key)?.corrected || findProbabilities(key));
    for (const key of corpus.votes.dropEarlierRuns(replaced, source.name, id))
      if (!findProbabilities(key)) corpus.assessments.markStale(index.findWord(key)!.spelling.form);
  });
  return { models: [model], homographs: homographs.size, votes: counts.votes, skipped: [] };
}

function findAnswer({ spelling }: LabelledWord, probabilities: Float32Array): Reading {
  const best = argmax(probabilities);
  return 1 - sum(probabilities) > probabilities[best]! ? 'other' : spelling.digits[best]!;
}

/** Two significant digits, since a text may have millions of votes. */
function abridge({ spelling, label }: LabelledWord, probabilities: Float32Array): Probabilities {
  const kept: Record<Digit, number> = {};
  probabilities.forEach((probability, at) => {
    if (at === label || probability >= LEAST_PROBABILITY)
      kept[spelling.digits[at]!] = Number(Math.max(probability, LEAST_LABEL_PROBABILITY).toPrecision(2));
  });
  return kept;
}
