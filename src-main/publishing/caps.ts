// Which neighbours dominate each analysis, and the expert's caps on them.
import type { Cap, Digit } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Author } from '../corpus/stores/log.ts';
import { UserError } from '../util/errors.ts';
import type { Side } from '../hebrew/sentence.ts';
import { toBareWord } from '../hebrew/words.ts';
import type { Change } from '../review/views.ts';
import { say } from '../i18n/say.ts';
import { editTraits } from '../review/inventory.ts';
import { exceedsShare, applyCaps, type Cappable } from './apply-caps.ts';
import { selectSentences, type Selection } from './selection.ts';
import type { AnalysisCaps, CapChange, CapsView, NeighbourShare } from './views.ts';

export interface CapRequest {
  homograph: string;
  changes: readonly CapChange[];
  /** Also caps, at this share, every neighbour that would make up more than it: in one analysis, or in each. */
  all?: { share: number; digit?: Digit | undefined } | undefined;
}

const DOMINANT_SHARE = 0.2;
/** Fewer than this are no collocation, whatever their share. */
const FEWEST_SENTENCES = 5;
const NEIGHBOURS_SHOWN = 8;
const MOST_CAPS = 100;

type Neighbour = Omit<Cap, 'share'>;
type Selected = Selection['analyses'][number];

const isSame = (a: Neighbour, b: Neighbour): boolean => a.side === b.side && a.word === b.word;

/** Words only, the commonest first. */
function tally(items: readonly Cappable[]): (Neighbour & { count: number })[] {
  return (['before', 'after'] satisfies Side[])
    .flatMap((side) =>
      Array.from(
        Map.groupBy(items, ({ neighbours }) => neighbours[side]),
        ([word, { length }]) => ({ side, word, count: length }),
      ),
    )
    .filter(({ word }) => /\p{L}/u.test(word))
    .sort((a, b) => b.count - a.count || (a.word < b.word ? -1 : 1));
}

function above(share: number, kept: readonly Cappable[], caps: readonly Cap[]): Neighbour[] {
  return tally(kept).filter(
    (neighbour) =>
      neighbour.count >= FEWEST_SENTENCES &&
      exceedsShare(neighbour.count, share, kept.length) &&
      !caps.some((cap) => isSame(cap, neighbour)),
  );
}

function capsAfter({ digit, pointed, traits, eligible }: Selected, { changes, all }: CapRequest): Cap[] {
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
  // Each cap raises the others' shares, which may bring a further neighbour over.
  while (all && (all.digit ?? digit) === digit && caps.length <= MOST_CAPS) {
    const over = above(all.share, applyCaps(eligible, caps), caps);
    if (over.length === 0) break;
    caps = [...caps, ...over.map(({ side, word }) => ({ side, word, share: all.share }))];
  }
  if (caps.length > MOST_CAPS) throw new UserError(say`An analysis can have at most ${MOST_CAPS} caps.`);
  return caps;
}

export function computeAnalysisCaps(
  { digit, pointed, eligible, traits }: Selected,
  caps = traits.caps,
): AnalysisCaps {
  const kept = applyCaps(eligible, caps);
  const dominant = above(DOMINANT_SHARE, kept, caps);
  const common = tally(eligible)
    .filter(({ count }) => count > 1)
    .slice(0, NEIGHBOURS_SHOWN);
  const neighbours = [...common, ...dominant, ...caps]
    .filter((neighbour, index, all) => all.findIndex((other) => isSame(other, neighbour)) === index)
    .map(({ side, word }): NeighbourShare => {
      const countIn = (items: readonly Cappable[]): number =>
        items.filter((item) => item.neighbours[side] === word).length;
      return {
        side,
        word,
        sentences: countIn(eligible),
        kept: countIn(kept),
        cap: caps.find((cap) => isSame(cap, { side, word }))?.share ?? null,
        isDominant: dominant.some((other) => isSame(other, { side, word })),
      };
    })
    .sort((a, b) => b.sentences - a.sentences);
  return { digit, pointed, sentences: eligible.length, kept: kept.length, neighbours };
}

function selectionFor(corpus: Corpus, { homograph, changes }: CapRequest): Selection {
  const selection = selectSentences(corpus, homograph);
  const stray = changes.find(({ digit }) => !selection.analyses.some((analysis) => analysis.digit === digit));
  if (stray) throw new UserError(say`${homograph} has no analysis ${stray.digit}.`);
  return selection;
}

/** As things would stand after the request's changes. It changes nothing. */
export function previewCaps(corpus: Corpus, request: CapRequest): CapsView {
  const { homograph, analyses, heldBack } = selectionFor(corpus, request);
  return {
    homograph,
    analyses: analyses.map((analysis) => computeAnalysisCaps(analysis, capsAfter(analysis, request))),
    waiting: (heldBack['one-voice'] ?? 0) + (heldBack.disputed ?? 0) + (heldBack.flagged ?? 0),
  };
}

/** One act, and one step of undo. */
export function setCaps(corpus: Corpus, author: Author, request: CapRequest): Change {
  const edits = selectionFor(corpus, request).analyses.flatMap((analysis): [Digit, { caps: Cap[] }][] => {
    const caps = capsAfter(analysis, request);
    return JSON.stringify(caps) === JSON.stringify(analysis.traits.caps) ? [] : [[analysis.digit, { caps }]];
  });
  return editTraits(corpus, author, request.homograph, new Map(edits));
}
