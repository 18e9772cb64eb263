// From each kind of file into an intake.
import { globSync, statSync } from 'node:fs';
import { join, parse, relative } from 'node:path';
import type { Decision, Reading } from '../concepts/index.ts';
import type { OccurrenceKey } from '../corpus/scope.ts';
import { InputError, UserError } from '../util/errors.ts';
import { createInterpretation, listNewAnalyses } from '../formats/annotations/interpretation.ts';
import { alignPointedTexts } from '../formats/pointed-text/read.ts';
import { mapGroups } from '../util/spool.ts';
import { locateFolder } from '../gold/sync/locate.ts';
import { computeThreeWayMerge } from '../gold/sync/three-way-merge.ts';
import { countIncoming, stageFolder, stageIncomingChanges } from '../gold/sync/stage-incoming.ts';
import { findFilePath } from '../gold/sync/scan.ts';
import { say } from '../i18n/say.ts';
import { stageByHomograph, type Importing } from './ledger.ts';
import type { BallotParcel } from './parcels.ts';

export function importGoldFolder(
  { corpus, intake: changeset, report, source, sources, goldFolders, warnings }: Importing,
  path: string,
): void {
  const site = locateFolder(corpus, path, 'import', { source, staged: goldFolders });
  const { folder } = site;
  goldFolders.push(folder);
  stageFolder(corpus, changeset, folder, site.homographs);
  let inTwoFiles = 0;
  let withdrawn = 0;
  const merges = site.homographs.values().map((homograph, index) => {
    report('storing', index, site.homographs.length);
    return computeThreeWayMerge(corpus, site, homograph);
  });
  changeset.stageEach(merges, countIncoming, (merge) => {
    stageIncomingChanges(corpus, changeset, folder, merge);
    inTwoFiles += merge.newLines.filter(({ digits }) => digits.length > 1).length;
    withdrawn += merge.outsideEdits.filter(({ to }) => to.length === 0).length;
    for (const digit of merge.missingFiles) {
      warnings.push(
        say`${relative(folder.path, findFilePath(folder, merge, digit))} is missing. Its votes stand.`,
      );
    }
  });
  sources.add(folder.source);
  if (source !== undefined && source !== folder.source)
    warnings.push(say`${folder.path} votes as "${folder.source}", not "${source}".`);
  if (withdrawn > 0)
    warnings.push(say`Lines that the folder no longer has, whose votes are withdrawn: ${withdrawn}.`);
  if (inTwoFiles > 0)
    warnings.push(say`Sentences that stand in two files, and so wait in the queue: ${inTwoFiles}.`);
  warnings.push(...site.ignored.map((file) => say`${file} was left out: its name is not a pointed form.`));
}

/** A sheet, another tool's export, or gold files that are only votes. */
export function importBallots(importing: Importing, parcel: BallotParcel): void {
  const { corpus, intake: changeset, report, sources, warnings } = importing;
  const interpretation = { ...createInterpretation(), warnings };
  const ballots = parcel.read({
    inventory: corpus.inventory.load(),
    interpretation,
    step: () => report('reading', 0, 1),
  });
  changeset.stage(listNewAnalyses(interpretation.labels), ({ homograph, ...analysis }) =>
    changeset.inventory.addAnalysis(homograph, analysis),
  );
  const watched = mapGroups(ballots, (group) => {
    if (group.some(({ decisions }) => decisions?.length)) importing.beforeMerging();
    return group;
  });
  stageByHomograph(importing, watched, (ledger, { homograph, sentence, votes, decisions = [] }) => {
    const key = ledger.keyOf(sentence);
    for (const { source, answer, positions = [] } of votes) {
      sources.add(source.name);
      ledger.vote(key, {
        source,
        answer: typeof answer === 'string' ? answer : ledger.digitOf(answer.pointed),
        probabilities: null,
      });
      if (source.kind === 'gold') changeset.addPositions(key, source, positions);
    }
    for (const { act, ...entry } of decisions) {
      const local =
        'reading' in act && act.reading !== 'other'
          ? { ...act, reading: ledger.digitOf(act.reading) }
          : (act as Decision);
      changeset.addEntry({ ...entry, homograph, key, act: local });
    }
  });
}

export function importPointedTexts(importing: Importing, paths: readonly string[]): void {
  const { corpus, report, sources, warnings } = importing;
  const source = { name: importing.source ?? parse(paths[0] ?? '').name, kind: 'diacritizer' } as const;
  const keys = new Map(corpus.inventory.listForms().map((form) => [form, corpus.occurrences.listKeys(form)]));
  if (keys.values().every(({ length }) => length === 0)) {
    throw new UserError(
      say`A diacritizer votes on the corpus's sentences, and it has none yet. Import those first.`,
    );
  }
  const files = paths.flatMap((path) =>
    statSync(path).isDirectory()
      ? globSync('**/*.[tT][xX][tT]', { cwd: path })
          .sort()
          .map((name) => join(path, name))
      : [path],
  );
  const occurrences = keys.keys().flatMap((homograph, index) => {
    report('reading', index, keys.size);
    return corpus.occurrences.load({ homograph });
  });
  const { answers, bare, unaligned } = alignPointedTexts<OccurrenceKey>(
    files,
    occurrences,
    corpus.inventory.load(),
  );
  if (answers.size + bare === 0)
    throw new InputError(paths.join(', '), null, say`none of the corpus's sentences is in this text`);

  const voted = mapGroups(keys, (some) => some.filter((key) => answers.has(key)));
  stageByHomograph(importing, voted, (ledger, key) =>
    ledger.vote(key, { source, answer: answers.get(key) as Reading, probabilities: null }),
  );
  sources.add(source.name);
  if (bare > 0) warnings.push(say`Targets with too few points to tell, and so no vote: ${bare}.`);
  if (unaligned > 0)
    warnings.push(say`Sentences of the corpus that the text lacks, or points in two ways: ${unaligned}.`);
}
