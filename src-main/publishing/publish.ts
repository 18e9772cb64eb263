import type { Corpus } from '../corpus/corpus.ts';
import { withFolderLock } from '../gold/merge/folder-lock.ts';
import { say } from '../i18n/say.ts';
import { runExclusive } from '../review/reassess.ts';
import { isDecided } from '../state/occurrence-state.ts';
import { UserError } from '../util/errors.ts';
import { toCanonicalPath } from '../util/file-system.ts';
import type { ReportProgress } from '../util/progress.ts';
import { buildReleaseFiles } from './data-card.ts';
import { findPublishedHomographs, replacePublication } from './folder.ts';
import { resolveGoldFolder, recordPublishedGold } from './published-gold.ts';
import { buildRelease, listReleaseWarnings, type DatasetRelease } from './release.ts';
import type { PublishReport, PublishSettings } from './views.ts';

export interface PublishRequest extends Optional<PublishSettings> {
  /** All of them by default. Homographs that the folder already has are published again too. */
  homographs?: readonly string[] | undefined;
  /** Takes the folder's other homographs out of it. */
  only?: boolean | undefined;
  folder?: string | undefined;
}

type Optional<Fields> = { [Name in keyof Fields]?: Fields[Name] | undefined };

const DEFAULT_SETTINGS: PublishSettings = { seed: '1', dev: 0.1, test: 0.1, description: '', licence: '' };

/** Omitted settings default to the folder's last publication, so that publishing again keeps the splits. */
function resolveSettings(request: PublishRequest, last = DEFAULT_SETTINGS): PublishSettings {
  const { seed = last.seed, dev = last.dev, test = last.test } = request;
  const { description = last.description, licence = last.licence } = request;
  return { seed, dev, test, description, licence };
}

function prepare(
  corpus: Corpus,
  folder: string | null,
  request: PublishRequest,
  report: ReportProgress,
): { release: DatasetRelease; result: PublishReport } {
  // Refuses an unsuitable folder before the long work.
  if (folder !== null) resolveGoldFolder(corpus, folder);
  const published = folder === null ? [] : findPublishedHomographs(corpus, folder);
  const forms = corpus.inventory.listForms();
  const asked = request.homographs ?? forms;
  const kept = request.only ? [] : published.filter((form) => forms.includes(form) && !asked.includes(form));
  const last = corpus.publications.list().find((earlier) => earlier.folder === folder);
  const homographs = [...new Set([...asked, ...kept])].sort();
  const release = buildRelease(corpus, homographs, resolveSettings(request, last?.settings), report);

  const dropped = published.filter((form) => !release.selections.some(({ homograph }) => homograph === form));
  if (dropped.length > 0 && !request.only && release.examples.length > 0) {
    throw new UserError(
      say`The folder holds ${dropped.join(', ')}, of which no sentence may be published now. Publish into another folder, or take that out with --only.`,
    );
  }
  const changesSplits =
    last && (['seed', 'dev', 'test'] as const).some((name) => last.settings[name] !== release.settings[name]);
  const warnings = [
    ...dropped.map((form) => say`${form} was in the folder's last publication, and is not in this one.`),
    ...kept.map((form) => say`${form} is in the folder too, and is published again as it stands now.`),
    ...(changesSplits && published.length > 0
      ? [say`The seed or the shares are not those of the folder's last publication, so its splits change.`]
      : []),
    ...listReleaseWarnings(corpus, release),
  ];
  const { settings, examples, analyses, heldBack } = release;
  const counts = { sentences: examples.length, reviewed: examples.filter(isDecided).length };
  return { release, result: { folder, settings, ...counts, analyses, heldBack, warnings } };
}

export function previewPublication(
  corpus: Corpus,
  request: PublishRequest,
  report: ReportProgress,
): PublishReport {
  const folder = request.folder === undefined ? null : toCanonicalPath(request.folder);
  return corpus.read(() => prepare(corpus, folder, request, report).result);
}

export function publish(
  corpus: Corpus,
  request: PublishRequest & { folder: string },
  report: ReportProgress,
): PublishReport {
  const folder = toCanonicalPath(request.folder);
  return runExclusive(corpus, report, (reassess) => {
    reassess();
    const { release, result, files, gold } = corpus.read(() => {
      const { release, result } = prepare(corpus, folder, request, report);
      if (result.sentences === 0) {
        throw new UserError(
          result.heldBack.capped
            ? say`The caps leave no sentence to publish. Raise or lift them.`
            : say`No sentence may be published yet. A label needs a decision, or two sources that agree on it.`,
        );
      }
      report('writing', 0, 2);
      const files = buildReleaseFiles(corpus, release);
      return { release, result, files, gold: resolveGoldFolder(corpus, folder) };
    });

    // Another corpus may be syncing with the last publication's gold folder.
    withFolderLock(gold.path, report, () =>
      replacePublication(corpus, folder, files, () => report('writing', 1, 2)),
    );
    recordPublishedGold(corpus, gold, release.examples);
    const byHomograph = Map.groupBy(release.examples, ({ homograph }) => homograph);
    const sentences = Object.fromEntries(Array.from(byHomograph, ([form, { length }]) => [form, length]));
    const publication = { at: new Date().toISOString(), folder, settings: release.settings, sentences };
    corpus.write(() => corpus.publications.add(publication));
    return result;
  });
}
