// Previews an import by running it on a copy of the corpus, which is then thrown away.
import type { Corpus } from '../corpus/corpus.ts';
import { runOnCopy, watchLabels } from '../replication/preview.ts';
import type { MergeEffects } from '../replication/views.ts';
import { reassessCorpus } from '../review/reassess.ts';
import { toFailure } from '../util/errors.ts';
import type { ReportProgress } from '../util/progress.ts';
import type { ImportRequest } from './context.ts';
import { describeOrigin, stageImport } from './import.ts';
import { describeOpenQuestions } from './refusal.ts';
import type { ImportPreview } from './views.ts';

/** Bad input does not fail a preview: it is listed under `problems`, beside all that was understood before it. */
export function previewImport(
  corpus: Corpus,
  request: ImportRequest,
  report: ReportProgress,
  beforeReadingKnownGold = (): void => undefined,
): Promise<ImportPreview> {
  return runOnCopy(corpus, report, async (copy) => {
    const problems: string[] = [];
    const seen: { knownGold?: true; computeEffects?: () => MergeEffects } = {};
    const changeset = copy.createPreviewChangeset(describeOrigin(request));
    const { counts, superseded, files, questions, listWarnings } = await stageImport(
      copy,
      changeset,
      request,
      report,
      {
        warnsOfSuperseded: false,
        beforeReadingKnownGold: () => (seen.knownGold = true),
        beforeMergingCopy: () => (seen.computeEffects = watchLabels(copy)),
        onError: (error) => {
          const { kind, message } = toFailure(error);
          if (kind !== 'user') throw error;
          problems.push(message);
        },
      },
    );
    // Called out here, where its refusal fails the preview and is not taken for a file's problem.
    if (seen.knownGold) beforeReadingKnownGold();
    problems.push(...describeOpenQuestions(questions, files));
    if (problems.length > 0)
      return { files, questions, counts: null, effects: null, problems, warnings: listWarnings() };

    // Reassessing costs more than staging, and only the effects of another copy's work need it.
    if (seen.computeEffects) {
      changeset.publish();
      reassessCorpus(copy, report);
    }
    const effects = seen.computeEffects?.() ?? null;
    return {
      files,
      questions,
      counts: { ...counts, superseded },
      effects,
      problems,
      warnings: listWarnings(),
    };
  });
}
