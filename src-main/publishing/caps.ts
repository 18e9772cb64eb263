// Which neighbours dominate each analysis, and the expert's caps on them.
import type { Cap, Digit } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/stores/log.ts';
import { toBareWord } from '../hebrew/words.ts';
import { say } from '../i18n/say.ts';
import { requireAnalysis } from '../review/decisions.ts';
import { editTraits } from '../review/inventory.ts';
import type { Change } from '../review/views.ts';
import { countValues } from '../util/count-values.ts';
import { UserError } from '../util/errors.ts';
import { exceedsShare, applyCaps, type Cappable } from './apply-caps.ts';
import { selectSentences, type SelectedAnalysis, type Selection } from './selection.ts';
import type { AnalysisCaps, CapChange, CapsView, NeighbourShare } from './views.ts';

export interface CapRequest {
  homograph: string;
  changes: readonly CapChange[];
  /** Also caps every neighbour whose share exceeds `share`: in the analysis with that digit, or else in all. */
  all?: { share: number; digit?: Digit | undefined } | undefined;
}

const DOMINANT_SHARE = 0.2;
/** A neighbour in fewer sentences than this is no collocation, whatever its share. */
const MIN_SENTENCES = 5;
const NEIGHBOURS_SHOWN = 8;
const MAX_CAPS = 100;

type Neighbour = Omit<Cap, 'share'>;

const isSame = (a: Neighbour, b: Neighbour): boolean => a.side === b.side && a.word === b.word;

/** The neighbours that are words, the commonest first. */
function countNeighbours(items: readonly Cappable[]): (Neighbour & { count: number })[] {
  return (['before', 'after'] as const)
    .flatMap((side) => {
      const words = items.map(({ neighbours }) => neighbours[side]);
      return countValues(words).map(([word, count]) => ({ side, word, count }));
    })
    .filter(({ word }) => /\p{L}/u.test(word))
    .sort((a, b) => b.count - a.count || (a.word < b.word ? -1 : 1));
}

/** The uncapped neighbours that make up more than `share` of the kept sentences. */
function findOverShare(share: number, kept: readonly Cappable[], caps: readonly Cap[]): Neighbour[] {
  return countNeighbours(kept).filter(
    (neighbour) =>
      neighbour.count >= MIN_SENTENCES &&
      exceedsShare(neighbour.count, share, kept.length) &&
      !caps.some((cap) => isSame(cap, neighbour)),
  );
}

function applyCapChanges(analysis: SelectedAnalysis, { changes, all }: CapRequest): Cap[] {
  const { digit, pointed, traits, eligible } = analysis;
  let caps = traits.caps;
  for (const { side, word, share } of changes.filter((change) => change.digit === digit)) {
    const neighbour = { side, word: toBareWord(word) };
    const others = caps.filter((cap) => !isSame(cap, neighbour));
    const isKnown =
      others.length < caps.length || eligible.some((item) => item.neighbours[side] === neighbour.word);
    if (!isKnown)
      throw new UserError(say`No sentence of ${pointed} that may enter gold has "${word}" on that side.`);
    caps = share === null ? others : [...others, { ...neighbour, share }];
  }
  // Each cap raises the other neighbours' shares, which may push another over the limit.
  while (all && (all.digit ?? digit) === digit && caps.length <= MAX_CAPS) {
    const over = findOverShare(all.share, applyCaps(eligible, caps), caps);
    if (over.length === 0) break;
    caps = [...caps, ...over.map(({ side, word }) => ({ side, word, share: all.share }))];
  }
  if (caps.length > MAX_CAPS) throw new UserError(say`An analysis can have at most ${MAX_CAPS} caps.`);
  return caps;
}

function computeAnalysisCaps(analysis: SelectedAnalysis, caps = analysis.traits.caps): AnalysisCaps {
  const { digit, pointed, eligible } = analysis;
  const kept = applyCaps(eligible, caps);
  const dominant = findOverShare(DOMINANT_SHARE, kept, caps);
  const common = countNeighbours(eligible)
    .filter(({ count }) => count > 1)
    .slice(0, NEIGHBOURS_SHOWN);
  const neighbours = [...common, ...dominant, ...caps]
    .filter((neighbour, index, all) => all.findIndex((other) => isSame(other, neighbour)) === index)
    .map(({ side, word }): NeighbourShare => {
      const countAmong = (items: readonly Cappable[]): number =>
        items.filter((item) => item.neighbours[side] === word).length;
      return {
        side,
        word,
        sentences: countAmong(eligible),
        kept: countAmong(kept),
        cap: caps.find((cap) => isSame(cap, { side, word }))?.share ?? null,
        isDominant: dominant.some((other) => isSame(other, { side, word })),
      };
    })
    .sort((a, b) => b.sentences - a.sentences);
  return { digit, pointed, sentences: eligible.length, kept: kept.length, neighbours };
}

export function listDominantNeighbours(analysis: SelectedAnalysis): NeighbourShare[] {
  return computeAnalysisCaps(analysis).neighbours.filter(({ isDominant }) => isDominant);
}

function selectForRequest(corpus: Corpus, { homograph, changes }: CapRequest): Selection {
  const selection = selectSentences(corpus, homograph);
  for (const { digit } of changes) requireAnalysis(corpus, homograph, digit);
  return selection;
}

/** The caps as they would be after the request's changes. Nothing is saved. */
export function previewCaps(corpus: Corpus, request: CapRequest): CapsView {
  const { homograph, analyses, heldBack } = selectForRequest(corpus, request);
  return {
    homograph,
    analyses: analyses.map((analysis) => computeAnalysisCaps(analysis, applyCapChanges(analysis, request))),
    waiting: (heldBack['one-voice'] ?? 0) + (heldBack.disputed ?? 0) + (heldBack.flagged ?? 0),
  };
}

/** One act, and one step of undo. */
export function setCaps(corpus: Corpus, author: Author, request: CapRequest): Change {
  const edits = selectForRequest(corpus, request).analyses.flatMap((analysis): [Digit, { caps: Cap[] }][] => {
    const caps = applyCapChanges(analysis, request);
    return JSON.stringify(caps) === JSON.stringify(analysis.traits.caps) ? [] : [[analysis.digit, { caps }]];
  });
  return editTraits(corpus, author, request.homograph, new Map(edits));
}
