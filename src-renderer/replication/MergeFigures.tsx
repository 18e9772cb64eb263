import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MergeReport } from '../../src-main/api/types.ts';
import { Figures } from '../ui/Figures.tsx';

export function MergeFigures({ report, title }: { report: MergeReport; title: string }): ReactNode {
  const { t } = useTranslation();
  const figures: [string, number][] = [
    [t('copies.figures.logEntries'), report.logEntries],
    [t('copies.figures.votes'), report.votes],
    [t('copies.figures.occurrences'), report.occurrences],
    [t('copies.figures.analyses'), report.analyses],
    [t('copies.figures.rulings'), report.rulings],
    [t('copies.figures.audits'), report.audits],
  ];
  const isNews = report.warnings.length > 0 || figures.some(([, count]) => count > 0);
  return (
    <section className="merged">
      <h3>{isNews ? title : t('copies.nothingNew')}</h3>
      {isNews && <Figures figures={figures} />}
    </section>
  );
}
