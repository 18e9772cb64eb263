import { formatDate, formatRate } from '../i18n/locale.ts';
import { isolate, plural, say, verbatim } from '../i18n/say.ts';
import { SENTENCES_PER_ANALYSIS } from '../overview/rows.ts';
import { joinFacts } from '../ui/facts.ts';
import type { BuildStatus, StepName } from './steps.ts';

/** A step's progress in one line, or nothing before the step has begun. */
export function describeStep(step: StepName, status: BuildStatus): string {
  const { mining, publishing, disputesLeft, isCurrent } = status;
  const { analyses, sample, ratio } = mining;
  const { found, labelled, confirmed } = mining.mined.all;
  const formatAnalysis = (digit: number): string =>
    isolate(analyses.find((analysis) => analysis.digit === digit)?.pointed ?? '');
  const hasLabels = analyses.some((analysis) => analysis.labelled > 0);
  const ready = publishing.publishable.reduce((sum, { sentences }) => sum + sentences, 0);
  const { batchesOut, blank } = publishing;
  const outstanding = joinFacts([
    batchesOut > 0 &&
      plural(batchesOut, say`one batch is still out`, say`${batchesOut} batches are still out`),
    blank > 0 &&
      plural(
        blank,
        say`one came back blank, and waits in the review`,
        say`${blank} came back blank, and wait in the review`,
      ),
  ]);

  switch (step) {
    case 'analyses':
      return joinFacts(analyses.map(({ digit }) => formatAnalysis(digit)));
    case 'sample':
      return sample.size > 0 ? plural(sample.size, say`One sentence`, say`${sample.size} sentences`) : '';
    case 'tagSample':
      if (sample.size === 0) return '';
      return joinFacts([say`${sample.labelled} of ${sample.size} labelled`, sample.open > 0 && outstanding]);
    case 'ratio':
      return joinFacts(
        ratio?.shares.map(({ digit, share }) => `${formatAnalysis(digit)} ${isolate(formatRate(share))}`) ??
          [],
      );
    case 'mine':
      if (!hasLabels && found === 0) return '';
      return joinFacts([
        found > 0 && plural(found, say`One candidate`, say`${found} candidates`),
        ...analyses
          .filter((analysis) => analysis.labelled < SENTENCES_PER_ANALYSIS)
          .map(
            ({ digit, labelled }) =>
              say`${verbatim(formatAnalysis(digit))} has ${labelled} of ${SENTENCES_PER_ANALYSIS}`,
          ),
      ]);
    case 'tagMined':
      if (found === 0) return '';
      return joinFacts([
        say`${labelled} of ${found} labelled`,
        labelled > 0 &&
          plural(confirmed, say`one had the reading sought`, say`${confirmed} had the reading sought`),
        labelled < found && outstanding,
      ]);
    case 'secondOpinion': {
      const alone = publishing.heldBack['one-voice'];
      return alone ? plural(alone, say`One needs a second source`, say`${alone} need a second source`) : '';
    }
    case 'audit':
      return publishing.audit
        ? say`Read blind: ${publishing.audit.size} · errors found: ${publishing.audit.errors}`
        : '';
    case 'review':
      return hasLabels && disputesLeft > 0
        ? plural(
            disputesLeft,
            say`One sentence waits for a decision`,
            say`${disputesLeft} sentences wait for a decision`,
          )
        : '';
    case 'caps':
      if (ready > 0 && publishing.dominant.length === 0) return say`No dominant neighbour lacks a cap.`;
      return joinFacts(
        publishing.dominant.map(({ digit, side, word, share }) => {
          const pair = side === 'before' ? [word, formatAnalysis(digit)] : [formatAnalysis(digit), word];
          return `${isolate(pair.join(' '))} ${isolate(formatRate(share))}`;
        }),
      );
    case 'publish': {
      const last = publishing.lastPublished;
      return joinFacts([
        hasLabels && say`${ready} ready`,
        last &&
          plural(
            last.sentences,
            say`one published on ${formatDate(last.at)}`,
            say`${last.sentences} published on ${formatDate(last.at)}`,
          ),
        last &&
          !isCurrent &&
          (isCurrent === false ? say`the folder is out of date` : say`comparing with the folder…`),
      ]);
    }
  }
}
