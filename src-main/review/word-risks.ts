// Assesses the words of documents by the pooled model, and fits that model anew when its sources have changed.
import { isDeepStrictEqual } from 'node:util';
import { sum } from 'd3-array';
import type { DocumentFormatName } from '../concepts/documents.ts';
import { PARSE_CHECK, type Reading, type Source } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import type { StoredAssessment } from '../corpus/stores/assessments.ts';
import type { FitBasis, WordContext } from '../corpus/stores/pooled-fit.ts';
import { resolveMergedVotes } from '../state/analysis-merges.ts';
import { computeConsensus } from '../stats/assess.ts';
import { fitPooledModel, WORDS_PER_SPELLING } from '../stats/pooled/fit.ts';
import { assessSpelling, OUTVOTED, type PooledModel, type WordRisk } from '../stats/pooled/model.ts';
import type { SpellingEvidence } from '../stats/pooled/spelling.ts';
import type { OccurrenceVotes } from '../stats/vote-table.ts';
import { shuffleWithSeed } from '../util/seeded-sample.ts';

/** Raise it when a stored model no longer fits the code. */
const VERSION = 2;
/** The fit takes spellings at random until it has so many words. */
const SAMPLE_WORDS = 50_000;
/** A corpus with more votes than this is not assessed anew for a change of so small a share of them. */
const SMALL_CHANGE = { votes: 250_000, share: 0.01 };
/** Edits of the gold call for a new fit only once they are more than both of these. */
const LARGE_EDIT = { votes: 1000, share: 0.2 };
/** From this risk up, a word is in the default queue. The expert wants to see where most sources object, even if they err. */
const SUSPECT_WORD_RISK = { any: 0.05, outvoted: 0.0005 };

type Word = OccurrenceVotes & { key: OccurrenceKey };

export function toWordAssessment(
  consensus: Reading | null,
  risk: number,
  rival: Reading | null,
  kinds: readonly string[] | null,
): StoredAssessment {
  const threshold = SUSPECT_WORD_RISK[kinds?.includes(OUTVOTED) ? 'outvoted' : 'any'];
  const suggestion = risk > 0.5 ? rival : consensus;
  return { consensus, suggestion, risk, isSuspected: consensus !== null && risk >= threshold };
}

/**
 * Undefined for a corpus of homograph sentences. A new fit makes every homograph stale, so call this before listing
 * the stale ones. Editing the gold causes none, short of rewriting much of it.
 */
export function updatePooledModel(corpus: Corpus): PooledModel | undefined {
  const format = corpus.documents.findFormat();
  if (format === null) return undefined;
  const changesets = corpus.pooledFit.listChangesets();
  const sources = corpus.votes.listSources();
  const isGold = (name: string): boolean => sources.some((one) => one.name === name && one.kind === 'gold');
  const { edits = [], others = [] } = Object.groupBy(changesets, ({ kind, hasDocuments, brought }) =>
    kind === 'sync' || (!hasDocuments && brought.sources.every(isGold)) ? 'edits' : 'others',
  );
  const basis: FitBasis = {
    version: VERSION,
    sources: sources.flatMap(({ name, kind }) => (kind === 'gold' ? [] : name)).sort(),
    votes: Object.fromEntries(others.map(({ stamp, brought }) => [stamp, brought.votes + brought.repeats])),
    editedVotes: sum(edits, ({ brought }) => brought.votes),
  };
  if (!isCloseTo(corpus.pooledFit.find('basis'), basis)) {
    const sample = corpus.read(() => loadSample(corpus));
    const voters = new Set(changesets.flatMap(({ brought }) => brought.sources));
    corpus.pooledFit.save({ basis, ...fitToSample(format, sources, voters, sample) });
  }
  return corpus.pooledFit.find('model');
}

function isCloseTo(fitted: FitBasis | undefined, basis: FitBasis): boolean {
  if (fitted?.version !== basis.version || !isDeepStrictEqual(fitted.sources, basis.sources)) return false;
  const changed = new Set(Object.keys(fitted.votes)).symmetricDifference(new Set(Object.keys(basis.votes)));
  const total = sum(Object.values(basis.votes));
  if (Math.abs(basis.editedVotes - fitted.editedVotes) > Math.max(LARGE_EDIT.votes, LARGE_EDIT.share * total))
    return false;
  const tolerance = total > SMALL_CHANGE.votes ? SMALL_CHANGE.share * total : 0;
  return sum(changed, (stamp) => basis.votes[stamp] ?? fitted.votes[stamp]) <= tolerance;
}

/** `named` are the sources that imports name. A tagger who was renamed since is known by the sample's votes. */
function fitToSample(
  format: DocumentFormatName,
  sources: readonly Source[],
  named: ReadonlySet<string>,
  sample: readonly SpellingEvidence[],
): ReturnType<typeof fitPooledModel> {
  const voters = new Set(named);
  for (const { words } of sample)
    for (const { votes } of words) for (const { source } of votes) voters.add(source.name);
  return fitPooledModel(
    format,
    sources.filter(({ name }) => voters.has(name)),
    sample,
  );
}

/** Spellings and words are in the order of their hashes, which is random and the same in every copy. */
function loadSample(corpus: Corpus): SpellingEvidence[] {
  const chosen = new Map<string, OccurrenceKey[]>();
  let size = 0;
  for (const { id: form } of shuffleWithSeed(
    corpus.inventory.listForms().map((id) => ({ id })),
    'risk',
  )) {
    if (size >= SAMPLE_WORDS) break;
    const keys = corpus.occurrences.listKeys(form);
    chosen.set(form, keys);
    size += Math.min(keys.length, WORDS_PER_SPELLING);
  }
  const keys = [...chosen.values()].flat();
  const [votes, merges] = [corpus.votes.load({ keys }), corpus.inventory.loadAnalysisMerges({ keys })];
  const contexts = corpus.pooledFit.loadContexts(keys);
  const idOf = (key: OccurrenceKey): string => contexts.get(key)?.id ?? '';
  return Array.from(chosen, ([form, own]) => {
    const words = own
      .sort((a, b) => (idOf(a) < idOf(b) ? -1 : 1))
      .map((key) => ({ key, votes: resolveMergedVotes(votes.get(key) ?? [], merges.get(key)) }));
    return loadEvidence(corpus, form, words, contexts);
  });
}

function loadEvidence(
  corpus: Corpus,
  homograph: string,
  words: readonly Word[],
  contexts: ReadonlyMap<OccurrenceKey, WordContext>,
): SpellingEvidence {
  const analyses = corpus.inventory.listAnalyses(homograph);
  const labels = computeConsensus(
    analyses.map(({ digit }) => digit),
    words,
  );
  return {
    analyses,
    words: words.map(({ key, votes }, at) => {
      const { before, after, document } = contexts.get(key) as WordContext;
      const check = votes.find(({ source }) => source.name === PARSE_CHECK.name);
      const others = check ? votes.filter((vote) => vote !== check) : votes;
      return { label: labels[at] ?? null, votes: others, check, before, after, document };
    }),
  };
}

/** Each spelling must come with all of its words. Sets their `assessment` in place, and returns the doubts to store. */
export function assessWords(
  corpus: Corpus,
  model: PooledModel,
  spellings: readonly { homograph: string; words: readonly (Word & { assessment: StoredAssessment })[] }[],
): [OccurrenceKey, WordRisk][] {
  const contexts = corpus.pooledFit.loadContexts(
    spellings.flatMap(({ words }) => words.map(({ key }) => key)),
  );
  const doubts: [OccurrenceKey, WordRisk][] = [];
  for (const { homograph, words } of spellings) {
    const evidence = loadEvidence(corpus, homograph, words, contexts);
    const risks = assessSpelling(model, evidence);
    words.forEach((word, at) => {
      const found = risks[at] as WordRisk;
      word.assessment = toWordAssessment(
        evidence.words[at]?.label ?? null,
        found.risk,
        found.rival,
        found.kinds,
      );
      if (found.kinds) doubts.push([word.key, found]);
    });
  }
  return doubts;
}
