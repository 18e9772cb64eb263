// From each kind of file into an intake.
import { globSync, statSync } from 'node:fs';
import { join, parse, relative } from 'node:path';
import type { Reading } from '../concepts.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Intake } from '../corpus/intake.ts';
import type { Act, NewEntry } from '../corpus/log.ts';
import type { Key } from '../corpus/scope.ts';
import { InputError, UserError } from '../errors.ts';
import { readJsonl, type JsonlRecord } from '../formats/jsonl.ts';
import { alignPointedTexts } from '../formats/pointed-text.ts';
import { readSheet } from '../formats/sheet/read.ts';
import { isWord } from '../hebrew/points.ts';
import type { ReportProgress } from '../progress.ts';
import { locate } from '../sync/locate.ts';
import { mergeHomograph } from '../sync/merge.ts';
import { takeInFolder, takeInMerge } from '../sync/take-in.ts';
import { pathOf } from '../sync/write.ts';
import { Ledger } from './ledger.ts';

export interface Importing {
  corpus: Corpus;
  intake: Intake;
  report: ReportProgress;
  /** The name that the user gave the source. */
  source: string | undefined;
  /** The names that the votes came in under. */
  sources: Set<string>;
  warnings: string[];
}

export function importGoldFolder(
  { corpus, intake, report, source, sources, warnings }: Importing,
  path: string,
): void {
  const site = locate(corpus, path, 'import', source);
  const { folder } = site;
  takeInFolder(corpus, intake, folder);
  let inTwoFiles = 0;
  site.homographs.forEach((homograph, index) => {
    report('storing', index, site.homographs.length);
    const merge = mergeHomograph(corpus, site, homograph);
    takeInMerge(corpus, intake, folder, merge);
    inTwoFiles += merge.arrivals.filter(({ digits }) => digits.length > 1).length;
    for (const digit of merge.missing) {
      warnings.push(`${relative(folder.path, pathOf(folder, merge, digit))} is missing. Its votes stand.`);
    }
  });
  sources.add(folder.source);
  if (source !== undefined && source !== folder.source)
    warnings.push(`${folder.path} votes as "${folder.source}", not "${source}".`);
  if (inTwoFiles > 0)
    warnings.push(`Sentences that stand in two files, and so wait in the queue: ${inTwoFiles}.`);
  warnings.push(...site.ignored.map((file) => `${file} was left out: its name is not a pointed form.`));
}

export function importSheet(importing: Importing, path: string): void {
  const { corpus, source, sources } = importing;
  const ballots = readSheet(path, { inventory: corpus.inventory.all(), tagger: source });
  const stranger = ballots.find(({ homograph }) => !isWord(homograph));
  if (stranger) throw new InputError(path, null, `the target "${stranger.homograph}" is not one word`);
  stageByHomograph(importing, ballots, (ledger, { sentence, votes }) => {
    const key = ledger.keyOf(sentence);
    for (const { source: voter, answer } of votes) {
      sources.add(voter.name);
      ledger.vote(key, {
        source: voter,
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
      "A diacritizer votes on the corpus's sentences, and it has none yet. Import those first.",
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
    throw new InputError(paths.join(', '), null, "none of the corpus's sentences is in this text");

  const voted = occurrences.filter(({ key }) => answers.has(key));
  stageByHomograph(importing, voted, (ledger, { key }) =>
    ledger.vote(key, { source, answer: answers.get(key) as Reading, probabilities: null }),
  );
  sources.add(source.name);
  if (bare > 0) warnings.push(`Targets that the text leaves unpointed, and so gives no vote: ${bare}.`);
  if (unaligned > 0) warnings.push(`Sentences of the corpus that are not in the text: ${unaligned}.`);
}

export function importJsonl(importing: Importing, path: string): void {
  const { intake, sources } = importing;
  const records = readJsonl(path);
  if (records.length === 0) throw new InputError(path, null, 'the file is empty');
  intake.stage(
    records.filter(({ analyses }) => analyses),
    ({ homograph, guideline = null, analyses = [] }) => {
      intake.addHomograph(homograph, guideline);
      for (const analysis of analyses) intake.addAnalysis(homograph, analysis);
    },
  );

  const entries: (NewEntry & { homograph: string; position: number })[] = [];
  stageByHomograph(importing, records, (ledger, { homograph, sentence, votes, log }) => {
    const key = ledger.keyOf(sentence);
    const readingOf = (spelled: string): Reading => (spelled === 'other' ? spelled : ledger.digitOf(spelled));
    const actOf = (act: JsonlRecord['log'][number]['act']): Act =>
      'reading' in act ? { ...act, reading: readingOf(act.reading) } : act;
    for (const { source: name, kind, answer, probabilities } of votes) {
      sources.add(name);
      // An export may be older than what the corpus has heard from that source since.
      if (ledger.answerOf(key, name) !== undefined) continue;
      const byDigit = Object.entries(probabilities ?? {}).map(
        ([pointed, p]) => [ledger.digitOf(pointed), p] as const,
      );
      ledger.vote(key, {
        source: { name, kind },
        answer: answer === 'unsure' ? answer : readingOf(answer),
        probabilities: probabilities ? Object.fromEntries(byDigit) : null,
      });
    }
    entries.push(...log.map((entry) => ({ ...entry, homograph, key, act: actOf(entry.act) })));
  });
  // In their first order, so that undo goes on from where it was.
  intake.stage(
    entries.sort((a, b) => a.position - b.position),
    (entry) => intake.addEntry(entry.homograph, entry),
  );
}

function stageByHomograph<Item extends { homograph: string }>(
  { corpus, intake, report }: Importing,
  items: readonly Item[],
  add: (ledger: Ledger, item: Item) => void,
): void {
  let done = 0;
  for (const [homograph, group] of Map.groupBy(items, (item) => item.homograph)) {
    report('storing', done, items.length);
    const ledger = new Ledger(corpus, intake, homograph);
    intake.stage(group, (item) => add(ledger, item));
    done += group.length;
  }
}
