// Adds the words of documents that the corpus does not have yet, with their gold's votes.
import type { Digit, Source } from '../../concepts/index.ts';
import type { Changeset } from '../../corpus/changesets/changeset.ts';
import { buildWordIdentifier } from '../../corpus/occurrence-ids.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { ReadPassage, Word } from '../../formats/documents/format.ts';
import { splitTokens } from '../../hebrew/words.ts';
import type { Side } from '../../hebrew/sentence.ts';
import { countValues } from '../../util/count-values.ts';
import type { ReportProgress } from '../../util/progress.ts';

/** A passage whose row is about to be added. */
export interface NewPassage {
  id: number;
  /** What its new words' ids are made from. */
  name: string;
  read: ReadPassage;
  /** Each word's occurrence. `stageNewWords` fills in the zeros. */
  keys: OccurrenceKey[];
}

/** More than a passage has words. It packs a passage's index and a word's into one number, since there are millions. */
const STRIDE = 2 ** 16;

/** A homograph at a time, so that its rows lie together, as every later query of it wants them. */
export function stageNewWords(
  changeset: Changeset,
  source: Source,
  passages: readonly NewPassage[],
  report: ReportProgress,
): void {
  const byHomograph = new Map<string, number[]>();
  for (const [at, { read, keys }] of passages.entries()) {
    read.words.forEach(({ homograph }, index) => {
      if (keys[index] !== 0) return;
      const places = byHomograph.get(homograph);
      if (places) places.push(at * STRIDE + index);
      else byHomograph.set(homograph, [at * STRIDE + index]);
    });
  }
  const passageAt = (place: number) => passages[Math.floor(place / STRIDE)] as NewPassage;
  const analysisAt = (place: number) => (passageAt(place).read.words[place % STRIDE] as Word).analysis;

  const homographs = [...byHomograph.keys()]
    .sort()
    .values()
    .map((homograph, done) => {
      report('storing', done, byHomograph.size);
      return { homograph, places: byHomograph.get(homograph) as number[] };
    });
  changeset.stageEach(
    homographs,
    ({ places }) => places.length,
    ({ homograph, places }) => {
      // The commonest analysis gets the digit 1.
      const names = countValues(places.map(analysisAt)).map(([name]) => name);
      let digits: Digit[] = [];
      changeset.stage([names], () => (digits = changeset.inventory.addAnalyses(homograph, names)));
      const identify = buildWordIdentifier(homograph);
      changeset.stage(places, (place) => {
        const [{ id, name, read, keys }, index] = [passageAt(place), place % STRIDE];
        const word = { id: identify(name, index), homograph, passageId: id, index };
        const key = (keys[index] = changeset.insertWord(word, findWordNeighbours(read, index)));
        changeset.addVote(homograph, key, source, digits[names.indexOf(analysisAt(place))] as Digit, null);
      });
    },
  );
}

/** As `findNeighbours`, without unpointing the whole sentence for each of its words. */
export function findWordNeighbours({ text, spans, words }: ReadPassage, index: number): Record<Side, string> {
  const splitGap = (start?: number, end?: number): string[] => {
    const gap = text.slice(start, end);
    return gap === ' ' ? [] : splitTokens(gap);
  };
  return {
    before: splitGap(spans[2 * index - 1], spans[2 * index]).at(-1) ?? words[index - 1]?.homograph ?? '',
    after: splitGap(spans[2 * index + 1], spans[2 * index + 2])[0] ?? words[index + 1]?.homograph ?? '',
  };
}
