// The three-way merge of one homograph: the corpus, the folder, and the folder's base. It writes nothing.
import type { Digit } from '../concepts.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { NO_TRACE, type GoldFolder, type Trace } from '../corpus/gold.ts';
import { isNamed, newAnalysis, type AnalysisRecord } from '../corpus/inventory.ts';
import { identify, type Arrival } from '../corpus/occurrences.ts';
import type { Key } from '../corpus/scope.ts';
import { InputError } from '../errors.ts';
import { readGoldFile, type GoldFile } from '../formats/gold-folder.ts';
import { canEncode } from '../formats/text.ts';
import { isPointed } from '../hebrew/points.ts';
import { formatMarked } from '../hebrew/sentence.ts';
import { compareSpellings } from '../hebrew/spelling.ts';
import { casesOf, type Case } from '../review/dossier.ts';
import { afterMerges } from '../review/merges.ts';
import { say } from '../wording/say.ts';
import { baseOf, goldVote, isPending, ownDigits, sameDigits, settled, traceOf } from './base.ts';
import type { Site } from './locate.ts';
import { conflictsOf, placementOf } from './placement.ts';
import type { HoldReason } from './preview.ts';

/** A line's way between files. The case is as it stands once the outside edits are in. */
export interface Shift {
  found: Case;
  from: Digit[];
  to: Digit[];
}

interface FoundLine {
  arrival: Arrival;
  digits: Digit[];
}

export interface Merge {
  homograph: string;
  /** With those that the folder brings in. */
  analyses: AnalysisRecord[];
  files: Map<Digit, GoldFile>;
  /** Lines that are new to the corpus. */
  arrivals: FoundLine[];
  outsideEdits: Shift[];
  /** Occurrences whose write was interrupted, and is now known to have landed or not. */
  recovered: Case[];
  /** Lines that Magiah wrote in the folder that this one is a copy of. */
  inherited: Case[];
  writes: Shift[];
  /** Lines that stay in their files, and whose text the expert has edited. */
  rewrites: Shift[];
  conflicts: Case[];
  held: HoldReason[];
  /** How many sentences the folder holds once it is written. */
  sentences: number;
  missing: Set<Digit>;
}

export function mergeHomograph(corpus: Corpus, site: Site, homograph: string): Merge {
  const { source } = site.folder;
  const onDisk = readFiles(site.files.get(homograph) ?? [], homograph);
  const { analyses, files } = matchFiles(corpus.inventory.recordsOf(homograph), onDisk);
  const [cases, logPosition] = corpus.read(
    () => [casesOf(corpus, { homograph }), corpus.log.lastPosition()] as const,
  );
  const { linesByKey, arrivals } = findLines(homograph, files, corpus.occurrences.keysById(homograph));
  const merge: Merge = {
    ...{ homograph, analyses, files, arrivals },
    ...{
      outsideEdits: [],
      recovered: [],
      inherited: [],
      writes: [],
      rewrites: [],
      conflicts: [],
      held: [],
      sentences: arrivals.length,
      missing: new Set(),
    },
  };

  const states = cases.map((stored) => {
    const inFolder = linesByKey.get(stored.key)?.digits ?? [];
    let found = stored;
    // What Magiah once wrote at a new folder's place has gone.
    if (site.isNew) found = withSay(stored, source, [], NO_TRACE);
    else if (isPending(traceOf(stored, source))) {
      const trace = settled(traceOf(stored, source), (digit) => inFolder.includes(digit));
      merge.recovered.push((found = { ...stored, traces: new Map(stored.traces).set(source, trace) }));
    }
    if (site.original !== undefined && isOwnWriteIn(site.original, found, inFolder)) {
      const trace = settled(traceOf(found, site.original), (digit) => inFolder.includes(digit));
      merge.inherited.push((found = withSay(found, source, ownDigits(found, site.original), trace)));
    }
    const base = baseOf(found, source);
    const unseen = base.filter((digit) => !files.has(digit));
    unseen.forEach((digit) => merge.missing.add(digit));
    // A missing file still holds its lines, unless they have turned up in another.
    const now = inFolder.every((digit) => base.includes(digit)) ? [...inFolder, ...unseen] : inFolder;
    if (!sameDigits(now, base)) {
      found = editedOutside(found, source, now, logPosition);
      merge.outsideEdits.push({ found, from: base, to: now });
    }
    return { found, now };
  });

  for (const { found, now } of states) {
    if (conflictsOf(found).length > 0) merge.conflicts.push(found);
    const { digits, held } = placementOf(found, site.folder);
    const shift = { found, from: now, to: digits };
    const isMoving = !sameDigits(digits, now);
    const line = linesByKey.get(found.key)?.arrival;
    const isOutdated = digits.length > 0 && line !== undefined && lacksTextFix(line, found, site.folder);
    merge.sentences += Number(digits.length > 0);
    const obstacle = isMoving || isOutdated ? obstacleTo(shift, merge) : undefined;
    const reason = obstacle ?? (isMoving ? undefined : held);
    if (reason) merge.held.push(reason);
    if (isMoving && !obstacle) merge.writes.push(shift);
    if (isOutdated && !obstacle) merge.rewrites.push(shift);
  }
  return merge;
}

function readFiles(paths: readonly string[], homograph: string): GoldFile[] {
  const files = paths.map((path) => readGoldFile(path, homograph));
  // A file that a sync has emptied no longer shows its encoding.
  const isLegacy = files.some(({ encoding }) => encoding === 'windows-1255');
  return files.map((file) =>
    isLegacy && file.text === '' && !file.hasBom ? { ...file, encoding: 'windows-1255' } : file,
  );
}

/** A file is named for a known analysis, perhaps in another spelling, or else for a new one. */
function matchFiles(
  known: readonly AnalysisRecord[],
  onDisk: readonly GoldFile[],
): Pick<Merge, 'analyses' | 'files'> {
  const analyses = [...known];
  const files = new Map<Digit, GoldFile>();
  const namedBy = ({ pointed: name }: GoldFile): Digit | undefined =>
    (known.find(({ pointed }) => pointed === name) ?? known.find((record) => isNamed(record, name)))?.digit;
  const claimed = new Set(onDisk.map(namedBy));
  for (const file of onDisk) {
    const unclaimed = known.filter(({ digit }) => !claimed.has(digit) && !files.has(digit));
    let digit =
      namedBy(file) ??
      unclaimed.find(({ pointed }) => compareSpellings(file.pointed, pointed) === 'same')?.digit;
    if (digit === undefined) {
      digit = Math.max(0, ...analyses.map((analysis) => analysis.digit)) + 1;
      analyses.push(newAnalysis(digit, file.pointed));
    }
    const twin = files.get(digit);
    if (twin)
      throw new InputError(file.path, null, say`${twin.path} is named for the same analysis; join the two`);
    files.set(digit, file);
  }
  return { analyses, files };
}

function findLines(
  homograph: string,
  files: Merge['files'],
  keys: ReadonlyMap<string, Key>,
): { arrivals: FoundLine[]; linesByKey: Map<Key, FoundLine> } {
  const byIdentity = new Map<Key | string, FoundLine>();
  for (const [digit, { lines }] of files) {
    for (const { sentence } of lines) {
      if (!sentence) continue;
      const arrival = identify(homograph, sentence);
      const identity = keys.get(arrival.id) ?? arrival.id;
      const seen = byIdentity.get(identity);
      if (!seen) byIdentity.set(identity, { arrival, digits: [digit] });
      else if (!seen.digits.includes(digit)) seen.digits.push(digit);
    }
  }
  const linesByKey = new Map<Key, FoundLine>();
  const arrivals: FoundLine[] = [];
  for (const [identity, line] of byIdentity) {
    if (typeof identity === 'number') linesByKey.set(identity, line);
    else arrivals.push(line);
  }
  return { linesByKey, arrivals };
}

/** The folder's new say takes the place of its vote, and of all that Magiah did there. */
function editedOutside(found: Case, source: string, digits: Digit[], logPosition: number): Case {
  const isFirstSight = !found.traces.has(source) && baseOf(found, source).length === 0;
  // Another folder had said the same, so the expert decided in view of it.
  const isOldNews = found.votes.some(
    (other) => other.source.kind === 'gold' && other.answer === goldVote(source, digits)?.answer,
  );
  const editedAt = isFirstSight && (isOldNews || found.standing.decisions.length === 0) ? null : logPosition;
  return withSay(found, source, digits, { ...NO_TRACE, editedAt });
}

function withSay(found: Case, source: string, digits: Digit[], trace: Trace): Case {
  const vote = goldVote(source, digits);
  const cast = [...found.cast.filter((other) => other.source.name !== source), ...(vote ? [vote] : [])];
  return {
    ...found,
    cast,
    votes: afterMerges(cast, found.merges),
    traces: new Map(found.traces).set(source, trace),
  };
}

function isOwnWriteIn(source: string, found: Case, digits: Digit[]): boolean {
  const { added, removed } = traceOf(found, source);
  return added.length + removed.length > 0 && sameDigits(baseOf(found, source), digits);
}

/** A fix of spacing or points leaves the hash as it was, so until it is synced the text itself is compared. */
function lacksTextFix(
  line: Arrival,
  { homograph, sentence, standing }: Case,
  { syncedAt }: GoldFolder,
): boolean {
  if (standing.rewrittenAt === 0) return false;
  const isSameText = line.sentence.before === sentence.before && line.sentence.after === sentence.after;
  return standing.rewrittenAt > syncedAt ? !isSameText : line.id !== identify(homograph, sentence).id;
}

function obstacleTo({ found, from, to }: Shift, { files, missing }: Merge): HoldReason | undefined {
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
