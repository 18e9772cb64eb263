// Converts JSONL records, which name analyses by pointed form, to a replica, which uses digits.
import { mapAnalyses, type Act } from '../../concepts/acts.ts';
import type { Answer, Digit } from '../../concepts/index.ts';
import type { GoldLineState } from '../../corpus/stores/gold-lines.ts';
import { buildAnalysisRecord } from '../../corpus/stores/inventory.ts';
import type {
  JsonlAct,
  JsonlEntry,
  JsonlInventory,
  JsonlLineState,
  JsonlRecord,
  JsonlVote,
} from '../../formats/jsonl/schema.ts';
import { cleanForm } from '../../hebrew/forms.ts';
import { findByForm } from '../../hebrew/readings.ts';
import {
  identifyFirstText,
  type HomographReplica,
  type InventoryReplica,
  type OccurrenceReplica,
  type ReplicatedEntry,
  type ReplicatedVote,
} from '../replica.ts';

type ResolveDigit = (pointed: string) => Digit;

const NO_INVENTORY: JsonlInventory = { guideline: null, analyses: [], log: [] };

export function toHomographReplica(
  homograph: string,
  { guideline, analyses: listed, log }: JsonlInventory = NO_INVENTORY,
  records: readonly JsonlRecord[] = [],
): HomographReplica {
  const analyses: InventoryReplica['analyses'] = listed.map(({ bornAs, holders = [], ...analysis }) => ({
    ...analysis,
    bornAs: bornAs ?? findFirstForm(analysis.pointed, log),
    holders,
  }));
  // A file may use analyses that it does not list.
  const resolveDigit: ResolveDigit = (name) => {
    const known = findByForm(name, analyses);
    if (known) return known.digit;
    const digit = Math.max(0, ...analyses.map((analysis) => analysis.digit)) + 1;
    analyses.push({ ...buildAnalysisRecord(digit, cleanForm(name)), holders: [] });
    return digit;
  };
  return {
    homograph,
    inventory: { guideline, analyses, log: log.map((entry) => toEntry(entry, resolveDigit)) },
    occurrences: [records.map((record) => toOccurrenceReplica(record, resolveDigit))],
  };
}

function findFirstForm(pointed: string, log: readonly JsonlEntry[]): string {
  for (const { act } of log)
    if (act.kind === 'analysis' && act.analysis === pointed) return (act.was ?? act.value).pointed;
  return pointed;
}

function toOccurrenceReplica(record: JsonlRecord, resolveDigit: ResolveDigit): OccurrenceReplica {
  const { homograph, sentence, votes, earlierVotes = [], log, gold = {}, holders = [], finds = [] } = record;
  const entries = log.map((entry) => toEntry(entry, resolveDigit));
  const { id, formerId } = identifyFirstText(homograph, { id: String(record.id), sentence, log: entries });
  return {
    id: record.id === formerId ? formerId : id,
    sentence,
    holders,
    votes: [...votes, ...earlierVotes].map((vote) => toVote(vote, resolveDigit)),
    firstVote: record.firstVote && {
      answer: record.firstVote.answer === 'other' ? 'other' : resolveDigit(record.firstVote.answer),
      stamp: record.firstVote.intake,
    },
    log: entries,
    goldLines: new Map(
      Object.entries(gold).map(([source, state]) => [source, toLineState(state, resolveDigit)]),
    ),
    finds,
    parsings: record.parses ?? [],
  };
}

function toVote(vote: JsonlVote, resolveDigit: ResolveDigit): ReplicatedVote {
  const toAnswer = (name: string): Answer =>
    name === 'unsure' || name === 'other' ? name : resolveDigit(name);
  const byDigit = Object.entries(vote.probabilities ?? {}).map(
    ([pointed, p]) => [resolveDigit(pointed), p] as const,
  );
  return {
    source: { name: vote.signed ?? vote.source, kind: vote.kind },
    stamp: vote.intake ?? null,
    revision: vote.revision ?? 0,
    answer: vote.answer === null ? null : toAnswer(vote.answer),
    probabilities: vote.probabilities ? Object.fromEntries(byDigit) : null,
    isEcho: vote.echo ?? false,
    positions: vote.positions,
  };
}

function toEntry(entry: JsonlEntry, resolveDigit: ResolveDigit): ReplicatedEntry {
  return { ...entry, act: toAct(entry.act, resolveDigit) };
}

function toAct(act: JsonlAct, resolveDigit: ResolveDigit): Act {
  if (!('analysis' in act)) return mapAnalyses<string, Digit>(act, resolveDigit);
  const { kind, analysis, ...fields } = act;
  return mapAnalyses<string, Digit>({ kind, digit: analysis, ...fields }, resolveDigit);
}

function toLineState(state: JsonlLineState, resolveDigit: ResolveDigit): GoldLineState {
  return {
    added: state.added.map(({ pointed, ...line }) => ({ ...line, digit: resolveDigit(pointed) })),
    removed: state.removed.map(({ pointed, ...line }) => ({ ...line, digit: resolveDigit(pointed) })),
    editedAt: state.editedAt,
    seen: state.seen?.map(resolveDigit) ?? null,
  };
}
