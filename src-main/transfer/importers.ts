// From each kind of file into an intake.
import { globSync, statSync } from 'node:fs';
import { basename, join, parse, relative, resolve } from 'node:path';
import type { Reading, SourceKind } from '../concepts.ts';
import type { Key } from '../corpus/scope.ts';
import { InputError, UserError } from '../errors.ts';
import type { Ballot } from '../formats/ballot.ts';
import { homographFoldersIn, listGoldFiles, readGoldFile } from '../formats/gold-folder.ts';
import { alignPointedTexts } from '../formats/pointed-text.ts';
import { readSheet } from '../formats/sheet/read.ts';
import { locate } from '../sync/locate.ts';
import { mergeHomograph } from '../sync/merge.ts';
import { takeInFolder, takeInMerge } from '../sync/take-in.ts';
import { pathOf } from '../sync/write.ts';
import { say } from '../wording/say.ts';
import { stageByHomograph, type Importing } from './ledger.ts';

export function importGoldFolder(
  { corpus, intake, report, source, sources, goldFolders, warnings }: Importing,
  path: string,
): void {
  const site = locate(corpus, path, 'import', { source, staged: goldFolders });
  const { folder } = site;
  goldFolders.push(folder);
  takeInFolder(corpus, intake, folder);
  let inTwoFiles = 0;
  let withdrawn = 0;
  site.homographs.forEach((homograph, index) => {
    report('storing', index, site.homographs.length);
    const merge = mergeHomograph(corpus, site, homograph);
    takeInMerge(corpus, intake, folder, merge);
    inTwoFiles += merge.arrivals.filter(({ digits }) => digits.length > 1).length;
    withdrawn += merge.outsideEdits.filter(({ to }) => to.length === 0).length;
    for (const digit of merge.missing) {
      warnings.push(say`${relative(folder.path, pathOf(folder, merge, digit))} is missing. Its votes stand.`);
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

/** The votes of a sheet, as those of taggers or of another kind of source. */
export function importSheet(importing: Importing, path: string, kind: SourceKind): void {
  const { corpus, source, sources, warnings } = importing;
  importBallots(importing, readSheet(path, { inventory: corpus.inventory.all(), tagger: source }), kind);
  if (source !== undefined && !sources.has(source))
    warnings.push(say`${path} names its own sources, so "${source}" was not used.`);
}

/** A folder that is laid out like gold and is only someone's votes. It is never synced with. */
export function importFolderOfVotes(importing: Importing, path: string, kind: SourceKind): void {
  const { files } = listGoldFiles([path, ...homographFoldersIn(path)]);
  if (files.size === 0) throw new UserError(say`${path} is a folder. Name the sheets in it instead.`);
  const source = { name: importing.source ?? basename(resolve(path)), kind };
  const ballots = [...files].flatMap(([homograph, paths]) =>
    paths
      .map((file) => readGoldFile(file, homograph))
      .flatMap(({ pointed, lines }) =>
        lines.flatMap(({ sentence }) =>
          sentence ? [{ homograph, sentence, votes: [{ source, answer: { pointed } }] }] : [],
        ),
      ),
  );
  importBallots(importing, ballots, kind);
}

function importBallots(importing: Importing, ballots: readonly Ballot[], kind: SourceKind): void {
  stageByHomograph(importing, ballots, (ledger, { sentence, votes }) => {
    const key = ledger.keyOf(sentence);
    // From gold, "unsure" would mean a line in two files.
    for (const {
      source: { name },
      answer,
    } of votes.filter((vote) => kind !== 'gold' || vote.answer !== 'unsure')) {
      importing.sources.add(name);
      ledger.vote(key, {
        source: { name, kind },
        answer: typeof answer === 'string' ? answer : ledger.digitOf(answer.pointed),
        probabilities: null,
      });
    }
  });
}

export function importPointedTexts(importing: Importing, paths: readonly string[]): void {
  const { corpus, sources, warnings } = importing;
  const source = { name: importing.source ?? parse(paths[0] ?? '').name, kind: 'diacritizer' } as const;
  const occurrences = corpus.inventory.forms().flatMap((homograph) => corpus.occurrences.of({ homograph }));
  if (occurrences.length === 0) {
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
  const { answers, bare, unaligned } = alignPointedTexts<Key>(files, occurrences, corpus.inventory.all());
  if (answers.size + bare === 0)
    throw new InputError(paths.join(', '), null, say`none of the corpus's sentences is in this text`);

  const voted = occurrences.filter(({ key }) => answers.has(key));
  stageByHomograph(importing, voted, (ledger, { key }) =>
    ledger.vote(key, { source, answer: answers.get(key) as Reading, probabilities: null }),
  );
  sources.add(source.name);
  if (bare > 0) warnings.push(say`Targets with too few points to tell, and so no vote: ${bare}.`);
  if (unaligned > 0)
    warnings.push(say`Sentences of the corpus that the text lacks, or points in two ways: ${unaligned}.`);
}
