import type { ReactNode } from 'react';
import type { MergeReport } from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { Figures } from '../ui/Figures.tsx';

export function MergeFigures({ report, title }: { report: MergeReport; title: string }): ReactNode {
  const figures: [string, number][] = [
    [say`Decisions and edits`, report.logEntries],
    [say`Votes`, report.votes],
    [report.countsWords ? say`Words` : say`Sentences`, report.occurrences],
    [say`Analyses`, report.analyses],
    [say`Withdrawals and renames`, report.rulings],
    [say`Audits`, report.audits],
  ];
  const hasChanges = report.warnings.length > 0 || figures.some(([, count]) => count > 0);
  return (
    <section className="merged">
      <h3>{hasChanges ? title : say`Nothing new: this corpus has all of it`}</h3>
      {hasChanges && <Figures figures={figures} />}
    </section>
  );
}
