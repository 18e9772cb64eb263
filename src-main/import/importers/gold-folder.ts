// Imports a gold folder: the incoming half of a sync, which writes nothing to the folder.
import { relative } from 'node:path';
import type { LabelInterpretation } from '../../formats/annotations/interpretation.ts';
import { awaitsMerge } from '../../gold/folder/analysis-copies.ts';
import { withStableFolder } from '../../gold/folder/stable-folder.ts';
import { locateFolder, type LocatedFolder } from '../../gold/folder/locate.ts';
import { warnOfNewFiles, warnOfSpelling } from '../../gold/folder/match-files.ts';
import { findFilePath, findSuccessors } from '../../gold/folder/scan.ts';
import { countIncoming, stageIncomingChanges, stageReading } from '../../gold/folder/stage-incoming.ts';
import { stageStrayHomographs } from '../../gold/folder/stray-homographs.ts';
import { mergeHomograph } from '../../gold/folder/homograph-merge.ts';
import { say } from '../../i18n/say.ts';
import { isWithin, toCanonicalPath } from '../../util/file-system.ts';
import type { ImportContext } from '../context.ts';
import { stageCleanerNames } from './cleaner-names.ts';
import { refuseOtherKind } from './gold-documents.ts';
import { interpretGoldFiles, warnOfGoldFiles } from './gold-files.ts';

export function importGoldFolder(context: ImportContext, path: string, labels: LabelInterpretation[]): void {
  const { corpus, request, report, goldFolders } = context;
  withStableFolder(path, report, () => {
    const located = locateFolder(corpus, path, 'import', { source: request.source, staged: goldFolders });
    refuseOtherKind(corpus, path, null);
    if (isKnownFolder(context, toCanonicalPath(path), located)) context.beforeReadingKnownGold();
    goldFolders.push(located.folder);
    stageLocatedFolder(context, located, labels);
  });
}

/** Whether it is one of the corpus's gold folders: in its place, moved, or copied as by git. */
function isKnownFolder(
  { corpus, earlierSources }: ImportContext,
  path: string,
  { folder, original }: LocatedFolder,
): boolean {
  return (
    earlierSources.has(original ?? folder.source) ||
    corpus.goldFolders.list().some((known) => isWithin(path, known.path) || isWithin(known.path, path))
  );
}

function stageLocatedFolder(
  context: ImportContext,
  located: LocatedFolder,
  labels: LabelInterpretation[],
): void {
  const { corpus, changeset, request, report, warnings } = context;
  const { folder, homographs } = located;
  stageReading(corpus, changeset, located);
  let inTwoFiles = 0;
  let withdrawn = 0;
  const strayCopies: string[] = [];
  const merges = homographs.values().map((homograph, index) => {
    report('storing', index, homographs.length);
    const merge = mergeHomograph(corpus, located, homograph);
    const matched = { analyses: merge.analyses, matches: merge.files };
    labels.push(...interpretGoldFiles(homograph, matched, corpus.inventory.listRecords(homograph)));
    warnings.push(...warnOfNewFiles(corpus, homograph, matched), ...merge.spellings.map(warnOfSpelling));
    return merge;
  });
  changeset.stageEach(merges, countIncoming, (merge) => {
    stageIncomingChanges(corpus, changeset, folder, merge);
    inTwoFiles += merge.newLines.filter(({ digits }) => findSuccessors(merge, digits).length > 1).length;
    withdrawn += merge.outsideEdits.filter(({ to }) => to.length === 0).length;
    context.superseded += merge.outsideEdits.filter(({ from }) => from.length > 0).length;
    strayCopies.push(...merge.strays.filter(awaitsMerge).map(({ copy }) => copy.pointed));
    for (const digit of merge.missingFiles) {
      warnings.push(
        say`${relative(folder.path, findFilePath(folder, merge, digit))} is missing. Its votes stand.`,
      );
    }
  });
  strayCopies.push(
    ...stageStrayHomographs(corpus, changeset, { name: folder.source, kind: 'gold' }, homographs),
  );
  stageCleanerNames(context, labels);
  context.sources.add(folder.source);
  if (request.source !== undefined && request.source !== folder.source)
    warnings.push(say`${folder.path} votes as "${folder.source}", not "${request.source}".`);
  if (withdrawn > 0)
    warnings.push(say`Lines that the folder no longer has, whose votes are withdrawn: ${withdrawn}.`);
  warnOfGoldFiles(context, located, inTwoFiles, strayCopies);
}
