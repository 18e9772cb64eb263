import { backUp } from '../corpus/backups/backups.ts';
import type { Changeset } from '../corpus/changesets/changeset.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { listUnusedOverrides } from '../formats/annotations/interpretation.ts';
import { Questions, type Question } from '../formats/annotations/questions.ts';
import { TaggerNames } from '../formats/annotations/tagger-names.ts';
import { watchReplacedEdits } from '../replication/replaced-edits.ts';
import { runExclusive } from '../review/reassess.ts';
import { listTaggerNames } from '../state/source-acts.ts';
import { UserError } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { ImportContext, ImportRequest, StagingOptions } from './context.ts';
import { diagnoseFailure, stageOrDiagnose } from './diagnosis.ts';
import { voteKeptOutputs } from './importers/model-output.ts';
import { describeOpenQuestions, describeRemembered } from './refusal.ts';
import { openSources } from './sources.ts';
import type { FilePreview, ImportCounts, ImportReport } from './views.ts';

/** Imports all of the paths, or nothing. `beforeReadingKnownGold` may throw, to refuse the import. */
export async function importPaths(
  corpus: Corpus,
  request: ImportRequest,
  report: ReportProgress,
  beforeReadingKnownGold = (): void => undefined,
): Promise<ImportReport> {
  let backup: string | null = null;
  const { counts, questions, listWarnings } = await runExclusive(corpus, report, () => {
    const isEmpty = !corpus.inventory.hasHomographsWithWithdrawn();
    return corpus.stageAndPublish(describeOrigin(request), async (changeset) => {
      const staged = await stageImport(corpus, changeset, request, report, {
        warnsOfSuperseded: true,
        beforeReadingKnownGold,
        // Another copy's work cannot be withdrawn, so only a backup can take it out again.
        beforeMergingCopy: () => (backup = isEmpty ? null : backUp(corpus.path, 'merge').path),
        onError: (error) => {
          throw error;
        },
      });
      const open = describeOpenQuestions(staged.questions, staged.files);
      if (open.length > 0) throw new UserError(open.join('\n'));
      return staged;
    });
  });
  return { ...counts, warnings: [...describeRemembered(questions), ...listWarnings()], backup };
}

export const describeOrigin = ({ paths }: ImportRequest): string => `import ${paths.join(', ')}`;

interface StagedImport {
  counts: ImportCounts;
  superseded: number;
  files: FilePreview[];
  questions: Question[];
  /** Call it after publishing: only then is it known which local edits the other copy's edits have replaced. */
  listWarnings: () => string[];
}

/** Reads the paths into the changeset. A preview runs this on a scratch copy of the corpus. */
export async function stageImport(
  corpus: Corpus,
  changeset: Changeset,
  request: ImportRequest,
  report: ReportProgress,
  options: StagingOptions,
): Promise<StagedImport> {
  let listReplacedEdits: (() => string[]) | undefined;
  const questions = new Questions((subject) => corpus.importAnswers.find(subject));
  const names = { known: listTaggerNames(corpus), withdrawn: corpus.imports.listWithdrawnSources() };
  const context: ImportContext = {
    ...options,
    corpus,
    changeset,
    request,
    report,
    earlierSources: new Set(corpus.votes.listSources().map(({ name }) => name)),
    sources: new Set(),
    goldFolders: [],
    superseded: 0,
    sourceActs: 0,
    keptFiles: 0,
    questions,
    taggers: new TaggerNames({ ...names, source: request.source, overrides: request, questions }),
    warnings: [],
    onError: (error) => options.onError(diagnoseFailure(request, error)),
    beforeMergingCopy() {
      if (listReplacedEdits) return;
      options.beforeMergingCopy();
      listReplacedEdits = watchReplacedEdits(corpus);
    },
  };
  const { warnings } = context;
  const files: FilePreview[] = [];
  let hasFailed = false;
  report('reading', 0, 1);
  for (const { path, format, stage } of openSources(context)) {
    const file: FilePreview = { path, format, sheets: [], labels: [] };
    files.push(file);
    // The rest are still listed, since the number of files decides how an option is printed.
    if (hasFailed) continue;
    try {
      await stageOrDiagnose(context, file, () =>
        stage({ sheets: file.sheets, labels: file.labels, warnings }),
      );
    } catch (error) {
      // The error may follow from an answer that was only assumed, so the question comes first.
      if (error instanceof UserError && questions.isAnyOpen) hasFailed = true;
      else options.onError(error);
    }
  }
  if (changeset.counts.occurrences > 0) voteKeptOutputs(context);
  const overridable = files.filter(({ format }) => !format.startsWith('gold'));
  warnings.push(...listUnusedOverrides(request, overridable));
  changeset.stage(questions.answers, (answer) => corpus.importAnswers.add(changeset.id, ...answer));
  // The last chance to cancel.
  report('assessing', 0, 1);
  return {
    counts: {
      ...changeset.counts,
      sources: [...context.sources],
      rulings: context.sourceActs || undefined,
      keptFiles: context.keptFiles || undefined,
    },
    superseded: context.superseded,
    files,
    questions: questions.list(),
    listWarnings: () => [...warnings, ...(listReplacedEdits?.() ?? [])],
  };
}
