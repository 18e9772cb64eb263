import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MergeReport } from '../../src-main/api/types.ts';
import { Figures } from '../ui/Figures.tsx';

const FIGURES = ['logEntries', 'votes', 'occurrences', 'analyses', 'rulings', 'audits'] as const;

export function MergeFigures({ report, title }: { report: MergeReport; title: string }): ReactNode {
  const { t } = useTranslation();
  const isNews = report.warnings.length > 0 || FIGURES.some((name) => report[name] > 0);
  return (
    <section className="merged">
      <h3>{isNews ? title : t('copies.nothingNew')}</h3>
      {isNews && <Figures figures={FIGURES.map((name) => [t(`copies.figures.${name}`), report[name]])} />}
    </section>
  );
}
