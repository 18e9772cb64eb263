// Writes a homograph's replica as JSONL, with each occurrence's label and risk for other programs.
import { nameAnswer, type Analysis } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { VoteSignature } from '../../corpus/stores/votes.ts';
import type { JsonlHistoryOutput, JsonlOutput } from '../../formats/jsonl/schema.ts';
import { formatJsonlLine } from '../../formats/jsonl/write.ts';
import type { OccurrenceState, OccurrenceWithState } from '../../state/occurrence-state.ts';
import { computeLabel } from '../../state/review-state.ts';
import { loadInventoryReplica, loadSentenceReplicas, type LocalReplica } from '../replica.ts';
import { toJsonlAct, toJsonlEntry, toJsonlInventory, toJsonlLineState, toJsonlVote } from './to-records.ts';

export function serializeAsJsonl(
  corpus: Corpus,
  homograph: string,
  occurrences: readonly OccurrenceWithState[],
): string {
  const scope = { keys: occurrences.map(({ key }) => key) };
  const replicas = new Map(loadSentenceReplicas(corpus, scope).map((replica) => [replica.key, replica]));
  const signatures = corpus.votes.loadSignatures(scope);
  const analyses = corpus.inventory.listRecords(homograph);
  const header = buildHeader(corpus, homograph, [...replicas.values()]);

  const lines = occurrences.map((occurrence, index) => {
    const { key, id, sentence } = occurrence;
    const history = toJsonlHistory(
      replicas.get(key) as LocalReplica,
      occurrence,
      signatures.get(key),
      analyses,
    );
    return formatJsonlLine({ id, homograph, sentence, ...history, ...(index === 0 ? header : {}) });
  });
  return lines.join('');
}

export function toJsonlHistory(
  { votes, firstVote, log, goldLines, holders, finds, parsings }: LocalReplica,
  { originalVotes, review, assessment }: OccurrenceState,
  signatures: readonly VoteSignature[] | undefined,
  analyses: readonly Analysis[],
): JsonlHistoryOutput {
  const inForce = originalVotes.flatMap(({ source: { name } }) => {
    const signature = signatures?.find(({ source }) => source === name);
    const vote = votes.find(
      ({ source, stamp }) => source.name === signature?.signed && stamp === signature.stamp,
    );
    return vote ? [{ name, vote }] : [];
  });
  const earlier = votes.filter((vote) => !inForce.some((own) => own.vote === vote));
  const label = computeLabel(review, assessment.consensus);
  const lineStates = [...goldLines].map(([name, one]) => [name, toJsonlLineState(one, analyses)] as const);
  return {
    label: label === null ? null : nameAnswer(label, analyses),
    reviewed: review.decisions.length > 0,
    hard: review.isHard,
    risk: assessment.risk,
    votes: inForce.map(({ name, vote }) => ({
      ...toJsonlVote(vote, analyses),
      source: name,
      signed: vote.source.name === name ? undefined : vote.source.name,
    })),
    earlierVotes: omitIfEmpty(earlier.map((vote) => toJsonlVote(vote, analyses))),
    firstVote: firstVote && { answer: nameAnswer(firstVote.answer, analyses), intake: firstVote.stamp },
    decisions: review.decisions.map(({ act, who, at }) => ({
      decision: toJsonlAct(act, analyses),
      who,
      at,
    })),
    log: log.map((entry) => toJsonlEntry(entry, analyses)),
    gold: lineStates.length > 0 ? Object.fromEntries(lineStates) : undefined,
    finds: omitIfEmpty(finds),
    parses: omitIfEmpty(parsings),
    holders,
  };
}

const omitIfEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

/**
 * The extra fields of a homograph's first line. Homographs without sentences are listed with the first that has some.
 */
function buildHeader(
  corpus: Corpus,
  homograph: string,
  occurrences: readonly LocalReplica[],
): Pick<JsonlOutput, 'inventory' | 'emptyHomographs' | 'intakes' | 'rulings' | 'parserRuns'> {
  const isEmpty = (form: string): boolean => corpus.counts.loadProgress(form).occurrences === 0;
  const emptyForms =
    corpus.counts.findFirstWithSentences() === homograph ? corpus.inventory.listForms().filter(isEmpty) : [];
  const loadInventory = (form: string) => toJsonlInventory(loadInventoryReplica(corpus, form));
  const inventory = loadInventory(homograph);
  const emptyHomographs = emptyForms.map((form) => ({ homograph: form, ...loadInventory(form) }));
  const stamps = new Set([
    ...occurrences.flatMap(({ holders, votes, parsings }) => [
      ...holders,
      ...votes.map(({ stamp }) => stamp),
      ...parsings.map(({ intake }) => intake),
    ]),
    ...[inventory, ...emptyHomographs].flatMap(({ analyses }) =>
      analyses.flatMap(({ holders = [] }) => holders),
    ),
  ]);
  return {
    inventory,
    emptyHomographs: omitIfEmpty(emptyHomographs),
    intakes: corpus.imports.findAll(stamps),
    rulings: omitIfEmpty(corpus.imports.listSourceActs()),
    parserRuns: omitIfEmpty(corpus.parses.listAllRuns().filter(({ intake }) => stamps.has(intake))),
  };
}
