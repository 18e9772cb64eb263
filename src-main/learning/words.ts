// Brings the risks of documents' words up to date with the decisions. The result follows from the standing decisions
// alone, so an undo restores it exactly.
import { descending } from 'd3-array';
import type { Corpus } from '../corpus/corpus.ts';
import { splitKinds, type Doubt, type KeyedWord } from '../corpus/stores/doubts.ts';
import type { LearningVersions } from '../corpus/stores/learning.ts';
import { toWordAssessment } from '../review/word-risks.ts';
import { learnKinds, learnSpelling, shiftRisk } from '../stats/pooled/decisions.ts';
import { logit } from '../stats/sparse-logistic.ts';
import { chunks } from '../util/chunks.ts';
import { memoize } from '../util/memoize.ts';

/** These bound the work at a pause in the keys, whatever the size of the text. */
const LIMITS = {
  /** The latest decisions that teach across spellings. */
  decisions: 20_000,
  /** The doubts that they move. */
  head: 10_000,
  /** The words of a spelling, or of one with a given neighbour, that a correction may cast doubt on. */
  alike: 300,
  /** The corrections of a frequent spelling whose neighbours are looked up. */
  corrections: 40,
};
/** So many of the head always stay above the doubts that were not moved. */
const KEPT_AHEAD = 300;
const ROWS_AT_A_TIME = 250;

/** Takes no job lock. What is reassessed meanwhile is left alone, and stays outdated. */
export function learnWords(corpus: Corpus): void {
  const learnt = new Map<string, LearningVersions>();
  const moves = corpus.learning.listOutdated().flatMap((homograph) =>
    corpus.read(() => {
      const versions = corpus.learning.loadVersions(homograph);
      if (!versions) return [];
      learnt.set(homograph, versions);
      return chunks(listSpellingMoves(corpus, homograph), ROWS_AT_A_TIME).map((some) => ({
        homograph,
        some,
      }));
    }),
  );
  if (learnt.size === 0) return;
  corpus.writeInChunks(moves, ({ homograph, some }) => {
    if (corpus.learning.loadVersions(homograph)?.inputs !== learnt.get(homograph)?.inputs) return;
    for (const word of some) corpus.doubts.saveSpellingRisk(word);
  });

  const changes = corpus.read(() => listChanges(corpus));
  corpus.writeInChunks(chunks(changes, ROWS_AT_A_TIME), (some) => {
    const rows = some
      .filter(([doubt, risk]) => corpus.doubts.markMoved(doubt, risk !== doubt.risk))
      .map(
        ([{ key, consensus, favoured, kinds }, risk]) =>
          [key, toWordAssessment(consensus, risk, favoured, splitKinds(kinds))] as const,
      );
    corpus.counts.updateProgressAround({ keys: rows.map(([key]) => key) }, () =>
      corpus.assessments.saveRisks(rows),
    );
  });
  corpus.write(() =>
    learnt.forEach((versions, homograph) => corpus.learning.markLearnt(homograph, versions)),
  );
}

/** The words whose risk changes by the decisions on their own spelling, as they are to be. */
function listSpellingMoves(corpus: Corpus, homograph: string): KeyedWord[] {
  const known = corpus.doubts.listWords(homograph);
  const alike = listAlike(
    corpus,
    homograph,
    known.filter(({ verdict, consensus }) => (verdict ?? consensus) !== consensus),
  );
  const assess = learnSpelling(known, corpus.counts.loadProgress(homograph).occurrences);
  const words = new Map([...known, ...alike.values()].map((word) => [word.key, word]));
  return [...words.values()].flatMap((word) => {
    // A word that an undone correction had raised still has its row, but is no longer moved.
    const { risk, favoured } =
      word.isDoubted || alike.has(word.key) ? assess(word) : { risk: word.prior, favoured: word.rival };
    return risk === word.risk && favoured === word.favoured ? [] : { ...word, risk, favoured };
  });
}

/** All of a rare spelling's words. Of a frequent one's, those that share a neighbour with a corrected word. */
function listAlike(
  corpus: Corpus,
  homograph: string,
  corrected: readonly KeyedWord[],
): Map<number, KeyedWord> {
  const list = (neighbours: { before?: string; after?: string }): KeyedWord[] =>
    corpus.doubts.listAlike(homograph, neighbours, LIMITS.alike);
  const all = corrected.length > 0 ? list({}) : [];
  const shared = corrected
    .slice(0, LIMITS.corrections)
    .flatMap(({ before, after }) => [{ before }, { after }, { before, after }]);
  return new Map((all.length > 0 ? all : shared.flatMap(list)).map((word) => [word.key, word]));
}

/** Each doubt whose assessment is to change, with its new risk. */
function listChanges(corpus: Corpus): [Doubt, number][] {
  const decided = corpus.doubts.listDecided(LIMITS.decisions);
  const head = decided.length > 0 ? corpus.doubts.listHead(LIMITS.head) : [];
  const readKinds = memoize(splitKinds);
  const computeShift = learnKinds(decided.map((doubt) => ({ ...doubt, kinds: readKinds(doubt.kinds) })));
  const shifts = head.map(({ risk, kinds }) => computeShift(risk, readKinds(kinds)));
  const lift = computeLift(head, shifts);

  const moved = new Set(corpus.doubts.listMovedKeys());
  const changes = head.flatMap((doubt, at): [Doubt, number][] => {
    const risk = shiftRisk(doubt.risk, (shifts[at] ?? 0) + lift);
    const wasMoved = moved.delete(doubt.key);
    const { suggestion } = toWordAssessment(doubt.consensus, risk, doubt.favoured, null);
    const isStored =
      risk === doubt.storedRisk &&
      suggestion === doubt.storedSuggestion &&
      wasMoved === (risk !== doubt.risk);
    return isStored ? [] : [[doubt, risk]];
  });
  return changes.concat(corpus.doubts.load([...moved]).map((doubt) => [doubt, doubt.risk]));
}

/** Where the decisions lower the whole head, the doubts beyond it would come first although they are no likelier. */
function computeLift(head: readonly Doubt[], shifts: readonly number[]): number {
  const last = head[LIMITS.head - 1];
  if (!last) return 0;
  const shifted = head.map(({ risk }, at) => logit(risk) + (shifts[at] ?? 0)).sort(descending);
  return Math.max(0, logit(last.risk) - (shifted[KEPT_AHEAD] ?? 0));
}
