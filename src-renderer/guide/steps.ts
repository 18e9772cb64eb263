// The steps from raw text to a published set, and which of them a homograph has done.
import type { MiningStatus, PublishingStatus } from '../../src-main/api/types.ts';
import { SENTENCES_PER_ANALYSIS } from '../overview/rows.ts';
import type { CommandName } from '../state/registry.ts';

/** The steps in order, each with its command. All but `runModels` open the screen of that name. */
export const STEP_COMMANDS = {
  analyses: 'inventory',
  sample: 'gather',
  tagSample: 'batches',
  ratio: 'ratio',
  mine: 'mine',
  tagMined: 'batches',
  secondOpinion: 'runModels',
  review: 'review',
  audit: 'stopping',
  caps: 'caps',
  publish: 'publish',
} as const satisfies Record<string, CommandName>;
export type StepName = keyof typeof STEP_COMMANDS;

/** `skipped`: the set does not need the step, as a set that was imported whole needs no sample. */
export type StepState = 'done' | 'skipped' | 'next' | 'later';

export interface BuildStatus {
  mining: MiningStatus;
  publishing: PublishingStatus;
  disputesLeft: number;
  /** Whether publishing again would leave the folder unchanged. Undefined until the comparison ends. */
  isCurrent?: boolean | undefined;
}

export function computeStepStates(status: BuildStatus): [StepName, StepState][] {
  const { mining, publishing, disputesLeft, isCurrent } = status;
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
    // Blank, unsure and tied answers are left to the review step.
    tagMined: mined.all.found > 0 && !isUnderTagging,
    secondOpinion: hasLabels && !publishing.heldBack['one-voice'],
    review: hasLabels && disputesLeft === 0,
    audit: publishing.audit !== null,
    caps: hasLabels && publishing.dominant.length === 0,
    publish: isCurrent === true,
  };
  const skippable: StepName[] = [
    ...(wasImportedWhole ? (['sample', 'tagSample', 'ratio'] as const) : []),
    ...(isBalanced && !isDone.mine ? (['mine', 'tagMined'] as const) : []),
    // Publishing without an audit or caps counts as choosing to skip them.
    ...(publishing.lastPublished ? (['audit', 'caps'] as const) : []),
  ];

  const names = Object.keys(STEP_COMMANDS) as StepName[];
  const next = names.findIndex((name) => !isDone[name] && !skippable.includes(name));
  return names.map((name, index) => {
    if (next >= 0 && index >= next) return [name, index === next ? 'next' : 'later'];
    return [name, isDone[name] ? 'done' : 'skipped'];
  });
}
