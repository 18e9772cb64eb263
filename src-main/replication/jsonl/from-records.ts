// From JSONL, which names analyses by pointed form, to a bundle, which knows them by digit.
import { mapAnalyses } from '../../concepts/acts.ts';
import type { Answer, Digit } from '../../concepts/index.ts';
import type { GoldLineState } from '../../corpus/stores/gold-lines.ts';
import { buildAnalysisRecord } from '../../corpus/stores/inventory.ts';
import type { Act } from '../../concepts/acts.ts';
import { identifyOccurrence } from '../../corpus/stores/occurrences.ts';
import type {
  JsonlAct,
  JsonlEntry,
  JsonlInventory,
  JsonlRecord,
  JsonlLineState,
  JsonlVote,
} from '../../formats/jsonl/schema.ts';
import type {
  ReplicatedEntry,
  InventoryReplica,
  OccurrenceReplica,
  ReplicatedVote,
  HomographReplica,
} from '../replica.ts';

type DigitOf = (pointed: string) => Digit;

const NO_INVENTORY: JsonlInventory = { guideline: null, analyses: [], log: [] };

export function toHomographReplica(
  homograph: string,
  { guideline, analyses: listed, log }: JsonlInventory = NO_INVENTORY,
  records: readonly JsonlRecord[] = [],
): HomographReplica {
  const analyses: InventoryReplica['analyses'] = listed.map(({ bornAs, holders = [], ...analysis }) => ({
    ...analysis,
    bornAs: bornAs ?? firstFormOf(analysis.pointed, log),
    holders,
  }));
  // A file may use analyses that it does not list.
  const digitOf: DigitOf = (name) => {
    const known =
      analyses.find(({ pointed }) => pointed === name) ??
      analyses.find(({ formerly }) => formerly.includes(name));
    if (known) return known.digit;
    const digit = Math.max(0, ...analyses.map((analysis) => analysis.digit)) + 1;
    analyses.push({ ...buildAnalysisRecord(digit, name), holders: [] });
    return digit;
  };
  return {
    homograph,
    inventory: { guideline, analyses, log: log.map((entry) => entryOf(entry, digitOf)) },
    occurrences: [records.map((record) => occurrenceOf(record, digitOf))],
  };
}

function firstFormOf(pointed: string, log: readonly JsonlEntry[]): string {
  const [first] = log.flatMap(({ act }) =>
    act.kind === 'analysis' && act.analysis === pointed ? [act] : [],
  );
  return (first?.was ?? first?.value)?.pointed ?? pointed;
}

function occurrenceOf(record: JsonlRecord, digitOf: DigitOf): OccurrenceReplica {
  const { homograph, sentence, votes, earlierVotes = [], log, gold = {}, holders = [], finds = [] } = record;
  // The id comes from the text as it was first imported. Where twins were joined, the line says which that was.
  const texts = [...log.flatMap(({ act }) => (act.kind === 'text' ? [act.was, act.value] : [])), sentence];
  const ids = texts.map((text) => identifyOccurrence(homograph, text).id);
  return {
    id: ids.find((id) => id === record.id) ?? ids[0] ?? '',
    sentence,
    holders,
    votes: [...votes, ...earlierVotes].map((vote) => voteOf(vote, digitOf)),
    firstVote: record.firstVote && {
      answer: record.firstVote.answer === 'other' ? 'other' : digitOf(record.firstVote.answer),
      stamp: record.firstVote.intake,
    },
    log: log.map((entry) => entryOf(entry, digitOf)),
    goldLines: new Map(Object.entries(gold).map(([source, trace]) => [source, traceOf(trace, digitOf)])),
    finds,
    parsings: record.parses ?? [],
  };
}

function voteOf(vote: JsonlVote, digitOf: DigitOf): ReplicatedVote {
  const answerOf = (name: string): Answer => (name === 'unsure' || name === 'other' ? name : digitOf(name));
  const byDigit = Object.entries(vote.probabilities ?? {}).map(
    ([pointed, p]) => [digitOf(pointed), p] as const,
  );
  return {
    source: { name: vote.signed ?? vote.source, kind: vote.kind },
    stamp: vote.intake ?? null,
    revision: vote.revision ?? 0,
    answer: vote.answer === null ? null : answerOf(vote.answer),
    probabilities: vote.probabilities ? Object.fromEntries(byDigit) : null,
    isEcho: vote.echo ?? false,
    positions: vote.positions,
  };
}

function entryOf(entry: JsonlEntry, digitOf: DigitOf): ReplicatedEntry {
  return { ...entry, act: actOf(entry.act, digitOf) };
}

function actOf(act: JsonlAct, digitOf: DigitOf): Act {
  if (!('analysis' in act)) return mapAnalyses<string, Digit>(act, digitOf);
  const { kind, analysis, ...fields } = act;
  return mapAnalyses<string, Digit>({ kind, digit: analysis, ...fields }, digitOf);
}

function traceOf({ added, removed, editedAt, seen }: JsonlLineState, digitOf: DigitOf): GoldLineState {
  const line = <Line extends { pointed: string }>({ pointed, ...own }: Line) => ({
    ...own,
    digit: digitOf(pointed),
  });
  return { added: added.map(line), removed: removed.map(line), editedAt, seen: seen?.map(digitOf) ?? null };
}
