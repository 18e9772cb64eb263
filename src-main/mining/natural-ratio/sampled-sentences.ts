// What the natural ratio needs to know of each sampled sentence: which samples drew it, and how it got its label.
import type { Reading } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { StampedTextMatch } from '../../corpus/stores/text-matches.ts';
import type { ChangesetRecord } from '../../corpus/stores/imports.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import { loadOccurrenceStates } from '../../state/occurrence-state.ts';
import { computeLabel, computeVerdict } from '../../state/review-state.ts';

/** A sheet with more new sentences than this was not dealt from this corpus. */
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
  /** Withdrawn ones too, since what was in the corpus could not be mined. */
  samples: Sample[];
  /** Names what brought or labelled it apart from the samples. Null where it came by lot alone. */
  selectedBy: string | null;
  /** When a tagger who was dealt it by chance answered. */
  taggedAt: string | null;
  /** When it was first settled in any other way, which may have depended on its reading. */
  pickedAt: string | null;
}

const earliest = (times: readonly string[]): string | null => times.toSorted()[0] ?? null;
const stampOf = ({ intake: changeset = '' }: StampedTextMatch): string => changeset;

/** In the order of their arrival. */
export function loadSampledSentences(corpus: Corpus, homograph: string): SampledSentence[] {
  return corpus.read(() => {
    const history = corpus.textMatches.loadHistory({ homograph, withWithdrawn: true });
    const samples = collectSamples(history, corpus.textMatches.loadWithdrawnStamps());
    if (samples.size === 0) return [];
    const samplesOf = (key: OccurrenceKey): Sample[] =>
      [...samples.values()].filter(({ keys }) => keys.has(key));
    const keys = corpus.occurrences.listKeys(homograph).filter((key) => samplesOf(key).length > 0);
    const stateOf = loadOccurrenceStates(corpus, { keys });
    const signatures = corpus.votes.loadSignatures({ keys });
    const changesets = new Map(
      corpus.imports.listChangesets().map((changeset) => [changeset.stamp, changeset]),
    );
    const withdrawals = corpus.imports.listSourceActs().filter(({ act }) => act === 'withdraw');

    return keys.map((key) => {
      const { review: standing, assessment, votes } = stateOf(key);
      const textMatches = (history.get(key) ?? []).toSorted((a, b) => (stampOf(a) < stampOf(b) ? -1 : 1));
      const [first] = textMatches;
      const mined = textMatches.find(({ method }) => method !== 'sample');
      // Mined while its sample was withdrawn, it came back to its random place in the queue.
      const keptItsPlace =
        first?.method === 'sample' &&
        !first.wasKnown &&
        mined !== undefined &&
        withdrawals.some(({ subject, stamp }) => subject === first.intake && stamp < stampOf(mined));
      const wasKnown = textMatches.some((find) => find.method === 'sample' && find.wasKnown);
      const lastFoundAt = textMatches.map(stampOf).at(-1) ?? '';

      const answers = (signatures.get(key) ?? []).flatMap(({ source, stamp }) => {
        const kind = votes.find((vote) => vote.source.name === source)?.source.kind;
        if (kind !== 'tagger' && kind !== 'gold') return [];
        const changeset = changesets.get(stamp);
        const isOutside = kind === 'gold' ? changeset?.kind !== 'sync' : bringsOwnSentences(changeset);
        const isDealt = kind === 'tagger' && !isOutside && !(keptItsPlace && stamp < lastFoundAt);
        return [{ stamp, isOutside, isDealt }];
      });
      const arrival = keptItsPlace ? null : mined ? stampOf(mined) : wasKnown ? 'known' : null;
      return {
        label: computeLabel(standing, assessment.consensus),
        isExcluded: computeVerdict(standing) === 'excluded',
        samples: samplesOf(key),
        selectedBy: answers.some(({ isOutside }) => isOutside) ? 'outside labels' : arrival,
        taggedAt: earliest(answers.flatMap(({ stamp, isDealt }) => (isDealt ? [stamp] : []))),
        pickedAt: earliest([
          ...standing.decisions.map(({ at }) => at),
          ...answers.flatMap(({ stamp, isDealt }) => (isDealt ? [] : [stamp])),
        ]),
      };
    });
  });
}

function bringsOwnSentences(changeset: ChangesetRecord | undefined): boolean {
  return (
    changeset !== undefined && changeset.brought.occurrences > NEW_SENTENCE_SHARE * changeset.brought.votes
  );
}

function collectSamples(
  history: ReadonlyMap<OccurrenceKey, readonly StampedTextMatch[]>,
  withdrawn: ReadonlySet<string>,
): Map<string, Sample> {
  const samples = new Map<string, Sample>();
  for (const [key, textMatches] of history)
    for (const find of textMatches) {
      if (find.method !== 'sample') continue;
      const stamp = stampOf(find);
      const name = `${stamp} ${find.rate}`;
      const sample = samples.get(name) ?? {
        stamp,
        rate: find.rate,
        isWithdrawn: withdrawn.has(stamp),
        keys: new Set(),
        documents: new Set(),
      };
      sample.keys.add(key);
      sample.documents.add(find.document);
      samples.set(name, sample);
    }
  return samples;
}
