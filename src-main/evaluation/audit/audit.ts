// The queue is biased by design, so the remaining error rate comes from a blind random sample.
import { randomInt } from 'node:crypto';
import type { Answer } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { Audit, AuditItem } from '../../corpus/stores/audits.ts';
import { toContext } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { requireAnalysis } from '../../review/decisions.ts';
import { loadOccurrenceViews } from '../../review/queue.ts';
import { findMismatches, finishAudits } from '../../state/audit-judging.ts';
import { hypergeometricInterval, findSampleSize } from '../../stats/intervals.ts';
import { UserError } from '../../util/errors.ts';
import { sampleWithSeed } from '../../util/seeded-sample.ts';
import type { AuditPlan, AuditResult, AuditSummary, AuditView } from './views.ts';

const ERROR_RATE_BOUNDS = [0.05, 0.02, 0.01, 0.005, 0.002];

export function planAudit(corpus: Corpus, homograph: string | undefined): AuditPlan {
  const population = corpus.counts.countLabelled(homograph);
  return {
    population,
    options: ERROR_RATE_BOUNDS.map((bound) => ({
      bound,
      sizes: [0, 1, 2].map((errors) => findSampleSize(bound, population, errors)),
    })),
  };
}

/** Returns the new audit's id. Earlier audits stay on record, finished or not. */
export function startAudit(
  corpus: Corpus,
  request: { who: string; homograph?: string | undefined; size: number; seed?: string | undefined },
): number {
  const { who, homograph, size, seed = String(randomInt(1e9)) } = request;
  const { sample, population } = corpus.read(() => ({
    sample: sampleWithSeed(corpus.concordance.iterateLabelled(homograph), size, seed),
    population: corpus.counts.countLabelled(homograph),
  }));
  if (size > population)
    throw new UserError(say`There are only ${population} labelled sentences to draw ${size} from.`);
  const audit = { who, at: new Date().toISOString(), homograph: homograph ?? null, seed, population };
  return corpus.audits.add(audit, sample);
}

/** An answer can be changed for as long as the audit is blind. */
export function answerAudit(corpus: Corpus, id: number, place: number, answer: Answer): void {
  corpus.write(() => {
    if (requireAudit(corpus, id).isOpened)
      throw new UserError(say`The labels have been shown, so the blind answers are final.`);
    const item = corpus.audits.listItems(id)[place];
    const [occurrence] = corpus.occurrences.load({ keys: item ? [item.key] : [] });
    if (!item || !occurrence) throw new UserError(say`The audit has no sentence ${place + 1}.`);
    requireAnalysis(corpus, occurrence.homograph, answer);
    corpus.audits.saveAnswer(id, { ...item, blindAnswer: answer, revision: item.revision + 1 });
  });
}

/** Shows the labels. Every sentence must be answered first, since optional stopping would invalidate the interval. */
export function unblindAudit(corpus: Corpus, id: number): AuditView {
  return corpus.write(() => {
    const left = corpus.audits.listItems(id).filter(({ blindAnswer }) => blindAnswer === null).length;
    if (left > 0) throw new UserError(say`The audit's size is fixed. Sentences still to read: ${left}.`);
    corpus.audits.markOpened(id);
    finishAudits(corpus);
    return loadAuditView(corpus, id);
  });
}

export function loadAuditView(corpus: Corpus, id: number): AuditView {
  return corpus.read(() => {
    const audit = requireAudit(corpus, id);
    const items = corpus.audits.listItems(id);
    return {
      ...summarize(audit, items),
      blind: audit.isOpened ? [] : loadBlindSentences(corpus, items),
      mismatches: audit.isOpened ? loadMismatchViews(corpus, audit) : [],
    };
  });
}

function loadBlindSentences(corpus: Corpus, items: readonly AuditItem[]): AuditView['blind'] {
  const occurrences = corpus.occurrences.load({ keys: items.map(({ key }) => key) });
  const byKey = new Map(occurrences.map((occurrence) => [occurrence.key, occurrence]));
  return items.flatMap(({ place, key, blindAnswer: answer }) => {
    const occurrence = byKey.get(key);
    if (!occurrence) return [];
    const { homograph, sentence } = occurrence;
    return { place, homograph, context: toContext(sentence, homograph), answer };
  });
}

function loadMismatchViews(corpus: Corpus, audit: Audit): AuditView['mismatches'] {
  const mismatches = findMismatches(corpus, audit);
  const keys = mismatches.map(({ key }) => key);
  const views = loadOccurrenceViews(corpus, keys);
  return mismatches.flatMap(({ frozenLabel, blindAnswer, isJudged }, index) => {
    const occurrence = views[index];
    return occurrence ? [{ occurrence, frozenLabel, blindAnswer, isJudged }] : [];
  });
}

export function listAudits(corpus: Corpus): AuditSummary[] {
  return corpus.read(() =>
    corpus.audits.list().map((audit) => summarize(audit, corpus.audits.listItems(audit.id))),
  );
}

function requireAudit(corpus: Corpus, id: number): Audit {
  const audit = corpus.audits.list().find((candidate) => candidate.id === id);
  if (!audit) throw new UserError(say`The corpus has no audit ${id}.`);
  return audit;
}

function summarize({ isOpened, errors, ...audit }: Audit, items: readonly AuditItem[]): AuditSummary {
  const unfinishedStage = isOpened ? 'judging' : 'blind';
  return {
    ...audit,
    size: items.length,
    answered: items.filter(({ blindAnswer }) => blindAnswer !== null).length,
    stage: errors === null ? unfinishedStage : 'done',
    result: errors === null ? null : computeResult(errors, items.length, audit.population),
  };
}

function computeResult(errors: number, size: number, population: number): AuditResult {
  const { low, high } = hypergeometricInterval(errors, size, population);
  return {
    errors,
    rate: { estimate: errors / size, low: low / population, high: high / population },
    errorsLeft: { low: low - errors, high: high - errors },
  };
}
