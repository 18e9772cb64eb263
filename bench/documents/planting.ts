// Plants errors in documents, and measures how the queue finds them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { range, shuffler } from 'd3-array';
import type { Api } from '../../src-main/api/api.ts';
import type { OccurrenceView } from '../../src-main/api/types.ts';
import type { DocumentFormat, ReadPassage, Word } from '../../src-main/formats/documents/format.ts';
import type { Outcome } from '../accuracy/measures.ts';
import { seededRandom } from '../accuracy/random.ts';

const PLANTED_SHARE = 0.01;
/** The share of all words that the simulated expert decides before the queue learns. */
const ROUND = 0.0025;

export interface SourceDocument {
  file: string;
  text: string;
  passages: ReadPassage[];
}

/** A word as it was, with the analysis that was put in its place, if any. */
export type PlantedWord = Word & { planted: string | undefined };

/** By spelling, its distinct analyses. */
export function listAttested(words: Iterable<Word>): Map<string, string[]> {
  const groups = Map.groupBy(words, ({ homograph }) => homograph);
  return new Map(
    Array.from(groups, ([form, own]) => [form, [...new Set(own.map(({ analysis }) => analysis))].sort()]),
  );
}

/**
 * Writes the documents to `folder`, with another analysis in 1% of all words. These are drawn evenly from the words for
 * which `listOthers` has any. Returns each file's words.
 */
export function plantErrors(
  format: DocumentFormat,
  documents: readonly SourceDocument[],
  {
    folder,
    seed,
    listOthers,
  }: { folder: string; seed: number; listOthers: (word: Word) => readonly string[] },
): Map<string, PlantedWord[]> {
  const random = seededRandom(seed);
  const words = documents.flatMap(({ passages }) => passages.flatMap((passage) => passage.words));
  const others = words.map(listOthers);
  const eligible = range(words.length).filter((at) => others[at]?.length);
  const chosen = shuffler(random)(eligible).slice(0, Math.round(PLANTED_SHARE * words.length));
  const planted = new Map(chosen.map((at) => [at, others[at]?.[Math.floor(random() * others[at].length)]]));

  let count = 0;
  const plantIn = ({ file, text, passages }: SourceDocument): [string, PlantedWord[]] => {
    const formatSource = format.learnConventions(passages);
    const own: PlantedWord[] = [];
    let [edited, end] = ['', 0];
    for (const passage of passages) {
      const sources = new Map<number, string>();
      passage.words.forEach((word, index) => {
        const analysis = planted.get(count++);
        if (analysis !== undefined) sources.set(index, formatSource(passage, index, analysis));
        own.push({ ...word, planted: analysis });
      });
      edited += text.slice(end, passage.start) + format.replaceSources(passage, sources);
      end = passage.start + (passage.annotation ?? passage.text).length;
    }
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), edited + text.slice(end));
    return [file, own];
  };
  return new Map(documents.map(plantIn));
}

export type WordOutcome = Outcome & { view: OccurrenceView; word: PlantedWord };

/** Every word of a corpus in which nothing is decided, in an order that breaks ties at random. */
export async function loadOutcomes(
  api: Api,
  planted: ReadonlyMap<string, readonly PlantedWord[]>,
): Promise<WordOutcome[]> {
  const views = await api.call('review.queue', { order: 'text' });
  const outcomes = [...Map.groupBy(views, ({ place }) => place?.file ?? '')].flatMap(([file, own]) =>
    own.map((view, at) => {
      const word = planted.get(file)?.[at];
      if (word?.homograph !== view.homograph)
        throw new Error(`Word ${at + 1} of ${file} was not imported as it was read.`);
      return { view, word, risk: view.risk, wrong: word.planted !== undefined };
    }),
  );
  return outcomes.sort((a, b) => (a.view.id < b.view.id ? -1 : 1));
}

/** An expert decides the head of the queue in rounds, until so many words are read. Adds their ids to `read`. */
export async function proofread(
  api: Api,
  outcomes: readonly WordOutcome[],
  read: Set<string>,
  total: number,
): Promise<void> {
  const words = new Map(outcomes.map(({ view, word }) => [view.id, word]));
  while (read.size < total) {
    const limit = Math.min(total - read.size, Math.ceil(ROUND * words.size));
    const head = await api.call('review.queue', { limit });
    const confirmed = head.filter(({ id }) => words.get(id)?.planted === undefined).map(({ id }) => id);
    for (const { id } of head) {
      read.add(id);
      if (!confirmed.includes(id))
        await api.call('review.decideTyped', { id, text: words.get(id)?.analysis ?? '' });
    }
    if (confirmed.length > 0) await api.call('review.confirm', { ids: confirmed });
    await api.call('review.learn', {});
  }
}
