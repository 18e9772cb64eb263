// An installed diacritizer points whole sentences, so it votes as its imported output would: under its own name, on
// every word, and with pointings that the text may lack.
import { range, sum } from 'd3-array';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { unpoint } from '../../hebrew/points.ts';
import { forEachConcurrently } from '../../jobs/pool.ts';
import { runExclusive } from '../../review/reassess.ts';
import { chunksBySize } from '../../util/chunks.ts';
import type { ReportProgress } from '../../util/progress.ts';
import type { ModelRunReport } from '../reports.ts';
import { withModels } from '../run.ts';
import type { LabelledPassage } from './passages.ts';
import type { KeyedPassage, WordIndex } from './word-index.ts';

/** More would take a small computer too long. */
export const MAX_POINTED_WORDS = 300_000;
const WORDS_PER_TASK = 200;

const countWords = ({ keys }: KeyedPassage): number => keys.length;

/** The passages with a word that was asked for and that `isNeeded` keeps. Undefined if they have too many words. */
export function listPassagesToPoint(
  index: WordIndex,
  isNeeded: (keys: OccurrenceKey[]) => boolean = () => true,
): KeyedPassage[] | undefined {
  const passages = [];
  let words = 0;
  for (const keyed of index.iteratePassages()) {
    const keys = keyed.keys.filter((key): key is OccurrenceKey => index.isAskedFor(key));
    if (keys.length === 0 || !isNeeded(keys)) continue;
    if ((words += countWords(keyed)) > MAX_POINTED_WORDS) return undefined;
    passages.push(keyed);
  }
  return passages;
}

export async function pointWords(
  corpus: Corpus,
  index: WordIndex,
  { model, passages }: { model: string; passages: readonly KeyedPassage[] },
  report: ReportProgress,
): Promise<ModelRunReport> {
  const votes: { key: OccurrenceKey; homograph: string; pointed: string }[] = [];
  const total = sum(passages, countWords);
  await withModels(
    (done) => report('diacritizing', done, total),
    (run) =>
      forEachConcurrently(chunksBySize(passages, countWords, WORDS_PER_TASK), async (some) => {
        const sentences = some.map(({ passage }) => splitAtWords(passage));
        const pointed = await run.compute('pointSentences', { model, sentences });
        some.forEach(({ keys }, row) =>
          keys.forEach((key, at) => {
            if (key === null || !index.isAskedFor(key)) return;
            votes.push({ key, homograph: sentences[row]![2 * at + 1]!, pointed: pointed[row]![2 * at + 1]! });
          }),
        );
        run.done += sum(some, countWords);
      }),
  );

  votes.sort((a, b) => a.key - b.key);
  runExclusive(corpus, report, () =>
    corpus.stageAndPublish(`import ${model}`, (changeset) =>
      changeset.stage(votes.entries(), ([done, { key, homograph, pointed }]) => {
        report('storing', done, votes.length);
        const digit = changeset.inventory.addAnalysis(homograph, { pointed });
        changeset.addVote(homograph, key, { name: model, kind: 'diacritizer' }, digit, null);
      }),
    ),
  );
  const homographs = new Set(votes.map(({ homograph }) => homograph)).size;
  return { models: [model], homographs, votes: votes.length, skipped: [] };
}

/** The text before the first word, and then each word's spelling and the text after it. */
function splitAtWords({ text, spans, words }: LabelledPassage): string[] {
  return range(spans.length + 1).map(
    (at) => words[(at - 1) / 2]?.spelling.form ?? unpoint(text.slice(spans[at - 1], spans[at])),
  );
}
