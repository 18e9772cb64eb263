import { nameAnswer } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { JsonlOutput } from '../../formats/jsonl/schema.ts';
import { formatJsonlLine } from '../../formats/jsonl/write.ts';
import type { OccurrenceWithState } from '../../state/occurrence-state.ts';
import { computeLabel } from '../../state/review-state.ts';
import { loadInventoryReplica, loadOccurrenceReplicas, type LocalReplica } from '../replica.ts';
import { spelledAct, toJsonlEntry, toJsonlInventory, toJsonlLineState, toJsonlVote } from './to-records.ts';

export function serializeAsJsonl(
  corpus: Corpus,
  homograph: string,
  cases: readonly OccurrenceWithState[],
): string {
  const scope = { keys: cases.map(({ key }) => key) };
  const held = new Map(loadOccurrenceReplicas(corpus, scope).map((carried) => [carried.key, carried]));
  const inForce = corpus.votes.loadSignatures(scope);
  const analyses = corpus.inventory.listRecords(homograph);
  const heading = headingOf(corpus, homograph, [...held.values()]);

  const lines = cases.map(
    ({ key, id, sentence, originalVotes: cast, review: standing, assessment }, index) => {
      const { votes, firstVote, log, goldLines, holders, finds, parsings } = held.get(key) as LocalReplica;
      const counting = cast.flatMap(({ source: { name } }) => {
        const signature = inForce.get(key)?.find(({ source }) => source === name);
        const vote = votes.find(
          ({ source, stamp }) => source.name === signature?.signed && stamp === signature.stamp,
        );
        return vote ? [{ name, vote }] : [];
      });
      const earlier = votes.filter((vote) => !counting.some((own) => own.vote === vote));
      const label = computeLabel(standing, assessment.consensus);
      return formatJsonlLine({
        id,
        homograph,
        sentence,
        label: label === null ? null : nameAnswer(label, analyses),
        reviewed: standing.decisions.length > 0,
        hard: standing.isHard,
        risk: assessment.risk,
        votes: counting.map(({ name, vote }) => ({
          ...toJsonlVote(vote, analyses),
          source: name,
          signed: vote.source.name === name ? undefined : vote.source.name,
        })),
        earlierVotes: unlessEmpty(earlier.map((vote) => toJsonlVote(vote, analyses))),
        firstVote: firstVote && { answer: nameAnswer(firstVote.answer, analyses), intake: firstVote.stamp },
        decisions: standing.decisions.map(({ act, who, at }) => ({
          decision: spelledAct(act, analyses),
          who,
          at,
        })),
        log: log.map((entry) => toJsonlEntry(entry, analyses)),
        gold:
          goldLines.size > 0
            ? Object.fromEntries(
                [...goldLines].map(([source, trace]) => [source, toJsonlLineState(trace, analyses)]),
              )
            : undefined,
        finds: unlessEmpty(finds),
        parses: unlessEmpty(parsings),
        holders,
        ...(index === 0 ? heading : {}),
      });
    },
  );
  return lines.join('');
}

const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

/** What a homograph's first line has besides. Homographs with no line of their own ride with the first that has. */
function headingOf(
  corpus: Corpus,
  homograph: string,
  occurrences: readonly LocalReplica[],
): Pick<JsonlOutput, 'inventory' | 'emptyHomographs' | 'intakes' | 'rulings' | 'parserRuns'> {
  const isEmpty = (form: string): boolean => corpus.counts.loadProgress(form).occurrences === 0;
  const empty =
    corpus.counts.findFirstWithSentences() === homograph ? corpus.inventory.listForms().filter(isEmpty) : [];
  const inventory = toJsonlInventory(loadInventoryReplica(corpus, homograph));
  const riders = empty.map((form) => ({
    homograph: form,
    ...toJsonlInventory(loadInventoryReplica(corpus, form)),
  }));
  const stamps = new Set([
    ...occurrences.flatMap(({ holders, votes, parsings }) => [
      ...holders,
      ...votes.map(({ stamp }) => stamp),
      ...parsings.map(({ intake: changeset }) => changeset),
    ]),
    ...[inventory, ...riders].flatMap(({ analyses }) => analyses.flatMap(({ holders = [] }) => holders)),
  ]);
  return {
    inventory,
    emptyHomographs: unlessEmpty(riders),
    intakes: corpus.imports.findAll(stamps),
    rulings: unlessEmpty(corpus.imports.listSourceActs()),
    parserRuns: unlessEmpty(
      corpus.parses.listAllRuns().filter(({ intake: changeset }) => stamps.has(changeset)),
    ),
  };
}
