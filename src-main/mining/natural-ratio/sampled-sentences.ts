// What the natural ratio needs to know of each sampled sentence: which samples drew it, and how it got its label.
import { index, min } from 'd3-array';
import type { Reading } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { ChangesetRecord } from '../../corpus/stores/imports.ts';
import type { StampedTextMatch } from '../../corpus/stores/text-matches.ts';
import { loadOccurrenceStates } from '../../state/occurrence-state.ts';
import { computeLabel, computeVerdict } from '../../state/review-state.ts';

/** A sheet with a larger share of new sentences is not a returned tagger batch of this corpus. */
const NEW_SENTENCE_SHARE = 0.1;

/** One run of `sample`, for one homograph. */
export interface Sample {
  stamp: string;
  rate: number;
  isWithdrawn: boolean;
  keys: Set<OccurrenceKey>;
  documents: Set<string>;
}

export interface SampledSentence {
  label: Reading | null;
  isExcluded: boolean;
  /** Includes withdrawn samples, since a sentence that was in the corpus could not be mined. */
  samples: Sample[];
  /** What added or labelled the sentence, other than a sample. Null where only a sample chose it. */
  selectedBy: string | null;
  /** When the first tagger answered, of those who were assigned the sentence at random. */
  taggedAt: string | null;
  /** When the sentence was first decided or voted on in any other way, which may have depended on its reading. */
  pickedAt: string | null;
}

const stampOf = ({ intake = '' }: StampedTextMatch): string => intake;

/** In the order of their arrival. */
export function loadSampledSentences(corpus: Corpus, homograph: string): SampledSentence[] {
  return corpus.read(() => {
    const history = corpus.textMatches.loadHistory({ homograph, withWithdrawn: true });
    const samples = collectSamples(history, corpus.textMatches.loadWithdrawnStamps());
    if (samples.size === 0) return [];
    const findSamples = (key: OccurrenceKey): Sample[] =>
      [...samples.values()].filter(({ keys }) => keys.has(key));
    const keys = corpus.occurrences.listKeys(homograph).filter((key) => findSamples(key).length > 0);
    const stateOf = loadOccurrenceStates(corpus, { keys });
    const signatures = corpus.votes.loadSignatures({ keys });
    const changesets = index(corpus.imports.listChangesets(), ({ stamp }) => stamp);
    const withdrawals = corpus.imports.listSourceActs().filter(({ act }) => act === 'withdraw');

    return keys.map((key) => {
      const { review, assessment, votes } = stateOf(key);
      const textMatches = (history.get(key) ?? []).toSorted((a, b) => (stampOf(a) < stampOf(b) ? -1 : 1));
      const [first] = textMatches;
      const mined = textMatches.find(({ method }) => method !== 'sample');
      // A sentence that was mined while its sample was withdrawn returned to its random place in the queue.
      const keptItsPlace =
        first?.method === 'sample' &&
        !first.wasKnown &&
        mined !== undefined &&
        withdrawals.some(({ subject, stamp }) => subject === first.intake && stamp < stampOf(mined));
      const wasKnown = textMatches.some((match) => match.method === 'sample' && match.wasKnown);
      const lastFoundAt = textMatches.map(stampOf).at(-1) ?? '';

      const answers = (signatures.get(key) ?? []).flatMap(({ source, stamp }) => {
        const kind = votes.find((vote) => vote.source.name === source)?.source.kind;
        if (kind !== 'tagger' && kind !== 'gold') return [];
        const changeset = changesets.get(stamp);
        const isOutside = kind === 'gold' ? changeset?.kind !== 'sync' : bringsOwnSentences(changeset);
        const isAssigned = kind === 'tagger' && !isOutside && !(keptItsPlace && stamp < lastFoundAt);
        return [{ stamp, isOutside, isAssigned }];
      });
      const addedBy = keptItsPlace ? null : mined ? stampOf(mined) : wasKnown ? 'known' : null;
      const pickedStamps = answers.flatMap(({ stamp, isAssigned }) => (isAssigned ? [] : [stamp]));
      return {
        label: computeLabel(review, assessment.consensus),
        isExcluded: computeVerdict(review) === 'excluded',
        samples: findSamples(key),
        selectedBy: answers.some(({ isOutside }) => isOutside) ? 'outside labels' : addedBy,
        taggedAt: min(answers, ({ stamp, isAssigned }) => (isAssigned ? stamp : null)) ?? null,
        pickedAt: min([...review.decisions.map(({ at }) => at), ...pickedStamps]) ?? null,
      };
    });
  });
}

function bringsOwnSentences(changeset: ChangesetRecord | undefined): boolean {
  const { occurrences = 0, votes = 0 } = changeset?.brought ?? {};
  return occurrences > NEW_SENTENCE_SHARE * votes;
}

function collectSamples(
  history: ReadonlyMap<OccurrenceKey, readonly StampedTextMatch[]>,
  withdrawn: ReadonlySet<string>,
): Map<string, Sample> {
  const samples = new Map<string, Sample>();
  for (const [key, textMatches] of history)
    for (const match of textMatches) {
      if (match.method !== 'sample') continue;
      const stamp = stampOf(match);
      const name = `${stamp} ${match.rate}`;
      const sample = samples.get(name) ?? {
        stamp,
        rate: match.rate,
        isWithdrawn: withdrawn.has(stamp),
        keys: new Set(),
        documents: new Set(),
      };
      sample.keys.add(key);
      sample.documents.add(match.document);
      samples.set(name, sample);
    }
  return samples;
}
