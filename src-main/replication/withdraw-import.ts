// Withdraws an import whole, or restores it. Nothing is deleted: a source act says whether the import counts.
import { hash } from 'node:crypto';
import type { Corpus } from '../corpus/corpus.ts';
import type { ChangesetRecord } from '../corpus/stores/imports.ts';
import type { Author } from '../corpus/stores/log.ts';
import { say } from '../i18n/say.ts';
import { runExclusive } from '../review/reassess.ts';
import {
  computeTaggerSuccessors,
  computeWithdrawals,
  findDependentSyncs,
  recordSourceActs,
} from '../state/source-acts.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { ImportView, WithdrawalReport } from './views.ts';

/** Short enough to type. */
export const toShortId = (stamp: string): string => hash('sha256', stamp).slice(0, 8);

/** An import or a mining run that added anything, or a sample, whose draw counts even if it added nothing. */
function isWithdrawable({ kind, brought }: ChangesetRecord): boolean {
  const { analyses, occurrences, votes, repeats, sources } = brought;
  // An output that is kept until its gold comes has only its source.
  if (kind === 'import') return analyses + occurrences + votes + repeats + sources.length > 0;
  return kind === 'sample' || (kind === 'other' && occurrences > 0);
}

/** Newest first. */
export function listImports(corpus: Corpus): ImportView[] {
  return corpus.read(() => {
    const sourceActs = corpus.imports.listSourceActs();
    const [withdrawals, successors] = [computeWithdrawals(sourceActs), computeTaggerSuccessors(sourceActs)];
    const sources = corpus.votes.listSources();
    return corpus.imports
      .listChangesets()
      .filter(isWithdrawable)
      .reverse()
      .map(({ stamp, at, who, origin, brought }) => {
        const names = brought.sources.map((name) => successors.get(name) ?? name);
        const withdrawal = withdrawals.get(stamp);
        return {
          id: toShortId(stamp),
          at,
          who,
          what: origin.replace(/^import /, ''),
          ...brought,
          sources: [...new Set(names)].flatMap((own) => sources.filter(({ name }) => name === own)),
          withdrawn: withdrawal ? { who: withdrawal.who, at: withdrawal.at } : null,
        };
      });
  });
}

/** Withdraws an import, or with `restore` takes that back. */
export function withdrawImport(
  corpus: Corpus,
  author: Author,
  { id, restore }: { id: string; restore: boolean },
  report: ReportProgress,
): WithdrawalReport {
  return runExclusive(corpus, report, (reassess) => {
    const changesets = corpus.imports.listChangesets();
    const chosen = changesets.filter(isWithdrawable).find(({ stamp }) => toShortId(stamp) === id);
    if (!chosen) throw new UserError(say`The corpus has no import ${id}.`);
    const withdrawn = new Set(computeWithdrawals(corpus.imports.listSourceActs()).keys());
    if (withdrawn.has(chosen.stamp) !== restore)
      throw new UserError(
        restore ? say`Import ${id} is not withdrawn.` : say`Import ${id} is withdrawn already.`,
      );

    report('assessing', 0, 1);
    const affected = [chosen, ...findDependentSyncs(chosen, changesets, withdrawn)];
    const homographs = corpus.imports.listAffectedHomographs(affected.map(({ stamp }) => stamp));
    const before = corpus.counts.countContents(homographs);
    const act = restore ? 'restore' : 'withdraw';
    recordSourceActs(corpus, author, [{ act, subject: chosen.stamp, object: null }]);
    reassess();
    const after = corpus.counts.countContents(homographs);
    return {
      import: listImports(corpus).find((view) => view.id === id) as ImportView,
      homographs: after.homographs - before.homographs,
      analyses: after.analyses - before.analyses,
      occurrences: after.occurrences - before.occurrences,
      votes: after.votes - before.votes,
    };
  });
}
