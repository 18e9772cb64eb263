// Converts the parts of a replica, which uses digits, to JSONL records, which name analyses by pointed form.
import { mapAnalyses, type Act } from '../../concepts/acts.ts';
import { nameAnswer, type Analysis } from '../../concepts/index.ts';
import type { GoldLineState } from '../../corpus/stores/gold-lines.ts';
import type { VoteRecord } from '../../corpus/stores/votes.ts';
import type {
  JsonlAct,
  JsonlEntry,
  JsonlInventory,
  JsonlLineState,
  JsonlVote,
} from '../../formats/jsonl/schema.ts';
import type { InventoryReplica, ReplicatedEntry } from '../replica.ts';

export function toJsonlAct(act: Act, analyses: readonly Analysis[]): JsonlAct {
  const named = mapAnalyses(act, (digit) => nameAnswer(digit, analyses));
  if (!('digit' in named)) return named;
  const { kind, digit, ...fields } = named;
  return { kind, analysis: digit, ...fields };
}

export function toJsonlEntry(entry: ReplicatedEntry, analyses: readonly Analysis[]): JsonlEntry {
  const { id, position, batch, who, whoId, at, how, supersedes, act } = entry;
  return { id, position, batch, who, whoId, at, how, supersedes, act: toJsonlAct(act, analyses) };
}

export function toJsonlInventory({ guideline, analyses, log }: InventoryReplica): JsonlInventory {
  return {
    guideline,
    analyses: analyses.map(
      ({ digit, pointed, gloss, naturalShare, traits, bornAs, formerly, isRetired, holders }) => ({
        ...{ digit, pointed, gloss, naturalShare, traits },
        ...{ bornAs, formerly, isRetired, holders },
      }),
    ),
    log: log.map((entry) => toJsonlEntry(entry, analyses)),
  };
}

export function toJsonlVote(
  { source, answer, probabilities, stamp, revision, isEcho, positions }: VoteRecord,
  analyses: readonly Analysis[],
): JsonlVote {
  const byForm = Object.entries(probabilities ?? {}).map(
    ([digit, p]) => [nameAnswer(Number(digit), analyses), p] as const,
  );
  return {
    source: source.name,
    kind: source.kind,
    answer: answer === null ? null : nameAnswer(answer, analyses),
    probabilities: probabilities ? Object.fromEntries(byForm) : undefined,
    intake: stamp,
    revision: revision || undefined,
    echo: isEcho || undefined,
    positions,
  };
}

export function toJsonlLineState(state: GoldLineState, analyses: readonly Analysis[]): JsonlLineState {
  return {
    added: state.added.map(({ digit, ...line }) => ({ ...line, pointed: nameAnswer(digit, analyses) })),
    removed: state.removed.map(({ digit, ...line }) => ({ ...line, pointed: nameAnswer(digit, analyses) })),
    editedAt: state.editedAt,
    seen: state.seen?.map((digit) => nameAnswer(digit, analyses)),
  };
}
