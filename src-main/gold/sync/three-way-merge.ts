// The three-way merge of one homograph: the corpus, the folder, and the folder's base. It writes nothing.
import type { Digit } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { ExpectedWrite } from '../../corpus/stores/expected-writes.ts';
import type { GoldFolder, GoldStore } from '../../corpus/stores/gold.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { canEncode } from '../../formats/text.ts';
import { isPointed } from '../../hebrew/points.ts';
import { formatMarked } from '../../hebrew/sentence.ts';
import { loadOccurrencesWithState, type OccurrenceWithState } from '../../state/occurrence-state.ts';
import { baseOf, digitsOf, sameDigits, traceOf } from '../rules/base.ts';
import { lacksTextEdit } from '../rules/texts.ts';
import type { HoldReason } from '../../review/views.ts';
import type { LocatedFolder } from './locate.ts';
import { findEditedLines, mergeText, type EditedLine, type TextUpdate } from './outside-text.ts';
import { editedOutside, findExpectedWrite, isKnownEdit, withSoundBase, writtenElsewhere } from './outside.ts';
import { conflictsOf, placementOf } from '../rules/placement.ts';
import { findPositions, type Positions } from './positions.ts';
import { scanHomograph, withAliases, type FoundLine, type Scan } from './scan.ts';

/** A line's way between files. The case is as it stands once the outside edits are in. */
export interface Shift {
  found: OccurrenceWithState;
  from: Digit[];
  to: Digit[];
}

/** What the corpus takes from the folder. */
interface Incoming {
  outsideEdits: Shift[];
  textUpdates: (Shift & TextUpdate)[];
  /** Magiah's own writes that the base lacked: an interrupted sync's, or another copy's. */
  recovered: OccurrenceWithState[];
  inherited: OccurrenceWithState[];
  /** The files that the base has and the folder lacks. */
  missing: Set<Digit>;
}

/** What the folder takes from the corpus. */
interface Outgoing {
  writes: Shift[];
  /** Lines whose text the expert has fixed. */
  rewrites: Shift[];
  /** New lines in the file of an analysis that was merged away. They move on once the corpus has them. */
  strays: (FoundLine & { to: Digit[] })[];
  conflicts: OccurrenceWithState[];
  held: HoldReason[];
  /** How many sentences the folder holds once it is written. */
  sentences: number;
}

export type Merge = Omit<Scan, 'keys' | 'known' | 'identities'> &
  Incoming &
  Outgoing & { isKnown: boolean; positions: Positions };

interface Whereabouts {
  found: OccurrenceWithState;
  now: Digit[];
}

interface Circumstances {
  editedLines: ReadonlyMap<OccurrenceKey, EditedLine>;
  withdrawnVotes: ReturnType<GoldStore['loadWithdrawnVotes']>;
  expectedWrites: ReadonlyMap<OccurrenceKey, ExpectedWrite[]>;
  logPosition: number;
  hasMerged: boolean;
}

export function mergeHomograph(corpus: Corpus, site: LocatedFolder, homograph: string): Merge {
  const asRead = scanHomograph(corpus, homograph, site.files.get(homograph) ?? []);
  const [cases, withdrawn, logPosition] = corpus.read(
    () =>
      [
        // A twin's id means the occurrence that stands for it.
        loadOccurrencesWithState(corpus, { homograph, withWithdrawn: true }).filter(
          ({ id, key }) => asRead.keys.get(id) === key,
        ),
        new Set(corpus.occurrences.listWithdrawnKeys(homograph)),
        corpus.log.lastPosition(),
      ] as const,
  );
  const edited = findEditedLines(corpus, site, asRead, cases);
  const aliases = Array.from(edited, ([key, { id }]): [string, OccurrenceKey] => [id, key]);
  const scan = aliases.length > 0 ? withAliases(asRead, aliases) : asRead;
  // A withdrawn sentence matters only where the folder has its line, or Magiah put one there.
  const concerned = cases.filter(
    (found) =>
      !withdrawn.has(found.key) ||
      scan.known.has(found.key) ||
      traceOf(found, site.folder.source).added.length > 0,
  );
  const { whereabouts, ...incoming } = incomingOf(site, scan, concerned, {
    editedLines: edited,
    withdrawnVotes: corpus.gold.loadWithdrawnVotes(site.folder.source, homograph),
    expectedWrites: corpus.expectedWrites.load(site.folder.source, homograph),
    logPosition,
    hasMerged: corpus.imports.hasMerged(),
  });
  const { analyses, files, arrivals } = scan;
  return {
    homograph,
    analyses,
    files,
    arrivals,
    isKnown: scan.known.size > 0,
    positions: findPositions(
      scan,
      site.folder.source,
      whereabouts.map(({ found }) => found),
    ),
    ...incoming,
    ...outgoingOf(site.folder, scan, whereabouts, incoming.missing),
  };
}

function incomingOf(
  site: LocatedFolder,
  scan: Scan,
  cases: readonly OccurrenceWithState[],
  { editedLines, withdrawnVotes, expectedWrites, logPosition, hasMerged }: Circumstances,
): Incoming & { whereabouts: Whereabouts[] } {
  const { source } = site.folder;
  const incoming: Incoming = {
    outsideEdits: [],
    textUpdates: [],
    recovered: [],
    inherited: [],
    missing: new Set(),
  };
  const whereabouts = cases.map((stored) => {
    const line = scan.known.get(stored.key);
    const inFolder = line?.digits ?? [];
    const editedLine = editedLines.get(stored.key);
    const update = line && mergeText(stored, site, line, editedLine);
    if (update) incoming.textUpdates.push({ ...update, from: inFolder, to: inFolder });
    const { found, how } = withSoundBase(
      update?.found ?? stored,
      site,
      inFolder,
      digitsOf(withdrawnVotes.get(stored.key)),
    );
    if (how) incoming[how].push(found);
    const base = baseOf(found, source);
    const unseen = base.filter((digit) => !scan.files.has(digit));
    for (const digit of unseen) incoming.missing.add(digit);
    // A missing file still holds its lines, unless they have turned up in another.
    const now = inFolder.every((digit) => base.includes(digit)) ? [...inFolder, ...unseen] : inFolder;
    const isInPlace = (): boolean => sameDigits(now, placementOf(found, site.folder).digits);
    // A line that may be another sentence is not moved or removed by a decision on the old one. It is a conflict.
    const isInDoubt = editedLine?.isCertain === false && found.review.decisions.length > 0 && !isInPlace();
    if (sameDigits(now, base) && !isInDoubt) return { found, now };
    const expected = findExpectedWrite(found, source, now, expectedWrites.get(found.key));
    if (!isInDoubt && (expected || isKnownEdit(found, site.folder, now) || (hasMerged && isInPlace()))) {
      const write = expected ?? { digits: now, byDecision: found.review.decisions.length > 0 };
      const adopted = writtenElsewhere(found, site.folder, write);
      incoming.recovered.push(adopted);
      return { found: adopted, now };
    }
    const edited = editedOutside(found, source, now, logPosition);
    incoming.outsideEdits.push({ found: edited, from: base, to: now });
    return { found: edited, now };
  });
  return { ...incoming, whereabouts };
}

function outgoingOf(
  folder: GoldFolder,
  scan: Scan,
  whereabouts: readonly Whereabouts[],
  missing: ReadonlySet<Digit>,
): Outgoing {
  const outgoing: Outgoing = {
    writes: [],
    rewrites: [],
    strays: findStrays(scan, missing),
    conflicts: [],
    held: [],
    sentences: scan.arrivals.length,
  };
  for (const { found, now } of whereabouts) {
    if (conflictsOf(found).length > 0) outgoing.conflicts.push(found);
    const { digits, held } = placementOf(found, folder);
    if (digits.length > 0) outgoing.sentences++;

    const shift = { found, from: now, to: digits };
    const isMoving = !sameDigits(digits, now);
    const isOutdated = digits.length > 0 && scan.known.has(found.key) && lacksTextEdit(found, folder.source);
    const reason = isMoving || isOutdated ? obstacleTo(shift, scan.files, missing) : held;
    if (reason) outgoing.held.push(reason);
    if (isMoving && !reason) outgoing.writes.push(shift);
    if (isOutdated && !reason) outgoing.rewrites.push(shift);
  }
  return outgoing;
}

function findStrays({ analyses, arrivals }: Scan, missing: ReadonlySet<Digit>): Outgoing['strays'] {
  const successorOf = (digit: Digit): Digit =>
    analyses.find((record) => record.digit === digit)?.standsFor ?? digit;
  return arrivals.flatMap((line) => {
    const to = [...new Set(line.digits.map(successorOf))];
    return sameDigits(to, line.digits) || to.some((digit) => missing.has(digit)) ? [] : [{ ...line, to }];
  });
}

function obstacleTo(
  { found, from, to }: Shift,
  files: Scan['files'],
  missing: ReadonlySet<Digit>,
): HoldReason | undefined {
  // Making a missing file anew would make its other lines look deleted.
  if ([...from, ...to].some((digit) => missing.has(digit))) return 'missing-file';
  const isTooNarrow = (digit: Digit): boolean => {
    const file = files.get(digit);
    if (file?.encoding !== 'windows-1255') return false;
    const target = isPointed(found.sentence.target) ? file.pointed : found.homograph;
    return !canEncode(formatMarked({ ...found.sentence, target }), file.encoding);
  };
  return to.some(isTooNarrow) ? 'encoding' : undefined;
}
