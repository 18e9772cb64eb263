// Converts JSONL records, which name analyses by pointed form, to a replica, which uses digits.
import { mapAnalyses, type Act } from '../../concepts/acts.ts';
import type { DocumentFormatName } from '../../concepts/documents.ts';
import type { Answer, Digit } from '../../concepts/index.ts';
import type { GoldLineState } from '../../corpus/stores/gold-lines.ts';
import { buildAnalysisRecord } from '../../corpus/stores/inventory.ts';
import type { JsonlWord } from '../../formats/jsonl/documents.ts';
import type {
  JsonlAct,
  JsonlEntry,
  JsonlHistory,
  JsonlInventory,
  JsonlLineState,
  JsonlRecord,
  JsonlVote,
} from '../../formats/jsonl/schema.ts';
import { cleanForm } from '../../hebrew/forms.ts';
import { findAnalysis } from '../../hebrew/readings.ts';
import type { SpellingReplica } from '../documents/replica.ts';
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
  listed?: JsonlInventory,
  records: readonly JsonlRecord[] = [],
): HomographReplica {
  const { inventory, resolveDigit } = toInventoryReplica(null, listed);
  const sentences = records.map((record) => {
    const replica = { ...toHistory(record, resolveDigit), id: String(record.id), sentence: record.sentence };
    const { id, formerId } = identifyFirstText(homograph, replica);
    return { ...replica, id: record.id === formerId ? formerId : id };
  });
  return { homograph, inventory, occurrences: [sentences] };
}

export function toSpellingReplica(
  format: DocumentFormatName,
  homograph: string,
  listed: JsonlInventory | undefined,
  records: readonly JsonlWord[],
): SpellingReplica {
  const { inventory, resolveDigit } = toInventoryReplica(format, listed);
  const words = records.map((record) => {
    const { id, passage: passageId, index, neighbours } = record;
    return { ...toHistory(record, resolveDigit), id, passageId, index, neighbours };
  });
  return { homograph, inventory, words };
}

/** `resolveDigit` adds to the inventory, since a file may use analyses that it does not list. */
function toInventoryReplica(
  format: DocumentFormatName | null,
  { guideline, analyses: listed, log }: JsonlInventory = NO_INVENTORY,
): { inventory: InventoryReplica; resolveDigit: ResolveDigit } {
  const analyses: InventoryReplica['analyses'] = listed.map(({ bornAs, holders = [], ...analysis }) => ({
    ...analysis,
    bornAs: bornAs ?? findFirstForm(analysis.pointed, log),
    holders,
  }));
  const resolveDigit: ResolveDigit = (name) => {
    const known =
      (format && analyses.find(({ pointed }) => pointed === name)) ?? findAnalysis(format, name, analyses);
    if (known) return known.digit;
    const digit = Math.max(0, ...analyses.map((analysis) => analysis.digit)) + 1;
    analyses.push({ ...buildAnalysisRecord(digit, format ? name : cleanForm(name)), holders: [] });
    return digit;
  };
  return {
    inventory: { guideline, analyses, log: log.map((entry) => toEntry(entry, resolveDigit)) },
    resolveDigit,
  };
}

function findFirstForm(pointed: string, log: readonly JsonlEntry[]): string {
  for (const { act } of log)
    if (act.kind === 'analysis' && act.analysis === pointed) return (act.was ?? act.value).pointed;
  return pointed;
}

function toHistory(record: JsonlHistory, resolveDigit: ResolveDigit): Omit<OccurrenceReplica, 'id'> {
  const { votes, earlierVotes = [], log, gold = {}, holders = [], finds = [] } = record;
  return {
    holders,
    votes: [...votes, ...earlierVotes].map((vote) => toVote(vote, resolveDigit)),
    firstVote: record.firstVote && {
      answer: record.firstVote.answer === 'other' ? 'other' : resolveDigit(record.firstVote.answer),
      stamp: record.firstVote.intake,
    },
    log: log.map((entry) => toEntry(entry, resolveDigit)),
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
