import { isolate, rate, t } from '../i18n/i18n.ts';
import { GOAL } from '../overview/rows.ts';
import type { ReviewState, StepName } from './steps.ts';

const listed = (items: string[]): string => items.join(' · ');

/** What a step has come to so far, in one line. Empty before it has begun. */
export function factsOf(
  step: StepName,
  { mining, publishing, disputesLeft, isCurrent }: ReviewState,
): string {
  const { analyses, sample, ratio } = mining;
  const { found, labelled, confirmed } = mining.mined.all;
  const formOf = (digit: number): string =>
    isolate(analyses.find((analysis) => analysis.digit === digit)?.pointed ?? '');
  const hasLabels = analyses.some((analysis) => analysis.labelled > 0);
  const ready = publishing.publishable.reduce((sum, { sentences }) => sum + sentences, 0);
  const out = [
    ...(publishing.batchesOut > 0 ? [t('guide.facts.out', { count: publishing.batchesOut })] : []),
    ...(publishing.blank > 0 ? [t('guide.facts.blank', { count: publishing.blank })] : []),
  ];

  switch (step) {
    case 'analyses':
      return listed(analyses.map(({ digit }) => formOf(digit)));
    case 'sample':
      return sample.size > 0 ? t('guide.facts.sentences', { count: sample.size }) : '';
    case 'tagSample':
      if (sample.size === 0) return '';
      return listed([
        t('guide.facts.labelled', { labelled: sample.labelled, all: sample.size }),
        ...(sample.open > 0 ? out : []),
      ]);
    case 'ratio':
      return listed(
        ratio?.shares.map(({ digit, share }) => `${formOf(digit)} ${isolate(rate(share))}`) ?? [],
      );
    case 'mine':
      if (!hasLabels && found === 0) return '';
      return listed([
        ...(found > 0 ? [t('guide.facts.candidates', { count: found })] : []),
        ...analyses
          .filter((analysis) => analysis.labelled < GOAL)
          .map(({ digit, labelled }) =>
            t('guide.facts.short', { form: formOf(digit), labelled, goal: GOAL }),
          ),
      ]);
    case 'tagMined':
      if (found === 0) return '';
      return listed([
        t('guide.facts.labelled', { labelled, all: found }),
        ...(labelled > 0 ? [t('guide.facts.confirmed', { count: confirmed })] : []),
        ...(labelled < found ? out : []),
      ]);
    case 'check': {
      const alone = publishing.heldBack['one-voice'];
      return alone ? t('guide.facts.oneVoice', { count: alone }) : '';
    }
    case 'audit':
      return publishing.audit ? t('guide.facts.audited', publishing.audit) : '';
    case 'review':
      return hasLabels && disputesLeft > 0 ? t('guide.facts.disputes', { count: disputesLeft }) : '';
    case 'caps':
      if (ready > 0 && publishing.dominant.length === 0) return t('guide.facts.noneDominant');
      return listed(
        publishing.dominant.map(({ digit, side, word, share }) => {
          const pair = side === 'before' ? [word, formOf(digit)] : [formOf(digit), word];
          return `${isolate(pair.join(' '))} ${isolate(rate(share))}`;
        }),
      );
    case 'publish': {
      const last = publishing.lastPublished;
      return listed([
        ...(hasLabels ? [t('guide.facts.ready', { ready })] : []),
        ...(last ? [t('guide.facts.published', { at: new Date(last.at), count: last.sentences })] : []),
        ...(last && !isCurrent
          ? [t(isCurrent === false ? 'guide.facts.outdated' : 'guide.facts.comparing')]
          : []),
      ]);
    }
  }
}
