// Wording that several commands share.
import type { Conflict, HoldReason, LabelChange, MergeEffects, MissingActs } from '../../api/types.ts';
import type { QueueRow } from './occurrence-rows.ts';
import { count, countNonzero, formatTime, warn } from './output.ts';

export const HOLD_REASONS: Record<HoldReason, string> = {
  'one-voice': 'only one source has voted',
  disputed: 'disputed and not yet decided',
  'no-label': 'no label',
  other: 'labelled "other"',
  flagged: 'flagged',
  'missing-file': 'a file that they need is missing',
  encoding: "their file's encoding cannot hold them",
  excluded: 'excluded, and a word cannot leave its text',
  segmentation: 'another segmentation would change the tree; see the errata',
  relation: 'the new parse would make the treebank invalid; see the errata',
};

const CONFLICTS: Record<Conflict, string> = {
  decisions: 'two decisions disagree',
  folders: 'two gold folders disagree',
  'two-files': 'the line is in two files',
  'outside-edit': 'edited outside against a decision',
  texts: 'the text was edited in two ways',
};

export function describeConflicts(
  kinds: Conflict[],
  sentence: string,
  rivals: QueueRow['rivalTexts'] = [],
): string {
  const texts = rivals.map((rival, index) => `${index + 1} (${rival.who}): ${rival.sentence}`);
  const heading = kinds.map((kind) => CONFLICTS[kind]).join('; ');
  return [heading, ...(texts.length > 0 ? texts : [sentence])].join('\n  ');
}

export function describeWaiting(conflicts: number): string[] {
  return conflicts > 0
    ? [`Waiting for your decision at the top of the queue: ${count(conflicts, 'conflict')}.`]
    : [];
}

/** A text has thousands of spellings. `--json` lists them all. */
const MOST_CHANGES_LISTED = 200;

export function describeLabelChanges(changes: readonly LabelChange[], lost = 'excluded'): string[] {
  const rest = changes.length - MOST_CHANGES_LISTED;
  const lines = changes
    .slice(0, MOST_CHANGES_LISTED)
    .map(
      ({ homograph, was, label, count: n }) =>
        `${String(n).padStart(6)}  ${homograph}  was ${was ?? 'unlabelled'}, now ${label ?? lost}`,
    );
  return rest > 0 ? [...lines, `        and ${rest} more`] : lines;
}

export function describeMergeEffects({
  changes,
  removed,
  newConflicts,
  countsWords,
}: MergeEffects & { countsWords?: true }): string[] {
  return [
    ...describeLabelChanges(changes, 'unlabelled'),
    ...(removed > 0
      ? [`${count(removed, countsWords ? 'word' : 'sentence')} would go with a withdrawn import.`]
      : []),
    ...(newConflicts > 0 ? [`That would make ${count(newConflicts, 'new conflict')}.`] : []),
  ];
}

export function describeMissingActs({ decisions, answers, others, people, from, to }: MissingActs): string {
  const counts = countNonzero({ decision: decisions, answer: answers, 'other act': others });
  return `${counts}, by ${people.join(', ')} (${[...new Set([from, to].map(formatTime))].join(' to ')})`;
}

export function describeRecoveryOffer(missing: MissingActs): string {
  return `This file lacks work that was done in it: ${describeMissingActs(missing)}. "magiah recover" brings it back; with --leave-out, it is no longer offered.`;
}

export function warnOfSkipped(homographs: readonly string[], why: string): void {
  warn(homographs.map((homograph) => `${homograph} ${why}`));
}
