// How far one homograph is along the way from raw text to a published set.
import type { MiningStatus, PublishingStatus } from '../../src-main/api/types.ts';
import { SENTENCES_PER_ANALYSIS } from '../overview/rows.ts';
import type { CommandName } from '../state/registry.ts';

/** In their order, each with the command that does it. All but `check` open the screen of that name. */
export const STEP_COMMANDS = {
  analyses: 'inventory',
  sample: 'gather',
  tagSample: 'batches',
  ratio: 'ratio',
  mine: 'mine',
  tagMined: 'batches',
  check: 'check',
  review: 'review',
  audit: 'stopping',
  caps: 'caps',
  publish: 'publish',
} as const satisfies Record<string, CommandName>;
export type StepName = keyof typeof STEP_COMMANDS;

/** `skipped`: the set can do without it, as one that came whole does without a sample. */
export type StepState = 'done' | 'skipped' | 'next' | 'later';

export interface BuildStatus {
  mining: MiningStatus;
  publishing: PublishingStatus;
  disputesLeft: number;
  /** Whether the published folder is as it would be published now. Unknown until they have been compared. */
  isCurrent?: boolean | undefined;
}

export function computeStepStates({
  mining,
  publishing,
  disputesLeft,
  isCurrent,
}: BuildStatus): [StepName, StepState][] {
  const { analyses, sample, mined } = mining;
  const hasLabels = analyses.some(({ labelled }) => labelled > 0);
  const isBalanced = hasLabels && analyses.every(({ labelled }) => labelled >= SENTENCES_PER_ANALYSIS);
  const wasImportedWhole = hasLabels && sample.size === 0;
  const isUnderTagging = publishing.unsent > 0 || publishing.batchesOut > 0;
  const isSampleTagged = sample.size > 0 && (sample.open === 0 || (hasLabels && !isUnderTagging));
  const isDone: Record<StepName, boolean> = {
    analyses: analyses.length > 1,
    sample: sample.size > 0,
    tagSample: isSampleTagged || (sample.labelled > 0 && mined.all.found > 0),
    ratio: mining.ratio !== null,
    mine: mined.all.found > 0,
    // What the taggers left blank or unsure, or tied on, is for the review.
    tagMined: mined.all.found > 0 && !isUnderTagging,
    check: hasLabels && !publishing.heldBack['one-voice'],
    review: hasLabels && disputesLeft === 0,
    audit: publishing.audit !== null,
    caps: hasLabels && publishing.dominant.length === 0,
    publish: isCurrent === true,
  };
  const skippable: StepName[] = [
    ...(wasImportedWhole ? (['sample', 'tagSample', 'ratio'] as const) : []),
    ...(isBalanced && !isDone.mine ? (['mine', 'tagMined'] as const) : []),
    // Whoever has published without them has chosen to.
    ...(publishing.lastPublished ? (['audit', 'caps'] as const) : []),
  ];

  const names = Object.keys(STEP_COMMANDS) as StepName[];
  const next = names.findIndex((name) => !isDone[name] && !skippable.includes(name));
  return names.map((name, index) => {
    if (next >= 0 && index >= next) return [name, index === next ? 'next' : 'later'];
    return [name, isDone[name] ? 'done' : 'skipped'];
  });
}
