import type { Conflict } from '../../api/types.ts';
import { count } from './output.ts';
import type { QueueRow } from './occurrence-rows.ts';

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
  return [kinds.map((kind) => CONFLICTS[kind]).join('; '), ...(texts.length > 0 ? texts : [sentence])].join(
    '\n  ',
  );
}

export function describeWaiting(conflicts: number): string[] {
  return conflicts > 0
    ? [`Waiting for your decision at the top of the queue: ${count(conflicts, 'conflict')}.`]
    : [];
}
