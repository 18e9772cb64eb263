// Imports gold files that are only votes, and are never synced with: those in an archive, or a tagger's.
import { dirname } from 'node:path';
import { nameAnswer, type Analysis, type Digit, type Source, type Vote } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { identifyOccurrence, lookUpKey } from '../../corpus/occurrence-ids.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { AnnotatedSentence } from '../../formats/annotations/annotated-sentence.ts';
import type { LabelInterpretation } from '../../formats/annotations/interpretation.ts';
import { formatMeaning } from '../../formats/annotations/label-meanings.ts';
import { numberLines, readGoldFile } from '../../formats/gold-files/file.ts';
import { respellHomographs, toRelativeGoldPath, type GoldListing } from '../../formats/gold-files/folder.ts';
import { refuseStrayCopies } from '../../formats/gold-files/stray-copies.ts';
import type { InputFile } from '../../formats/input.ts';
import { awaitsMerge, stageCopyMerges } from '../../gold/folder/analysis-copies.ts';
import { findSimilarFolders } from '../../gold/folder/folder-similarity.ts';
import { matchFiles, warnOfNewFiles, type MatchedFiles } from '../../gold/folder/match-files.ts';
import { matchLines } from '../../gold/folder/match-lines.ts';
import type { LineIdentity, Scan } from '../../gold/folder/scan.ts';
import { findStrayAnalyses, isEstablishedAnalysis } from '../../gold/folder/stray-analyses.ts';
import { stageStrayHomographs } from '../../gold/folder/stray-homographs.ts';
import { toContext, type Sentence } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { estimateBytes, Spool } from '../../util/spool.ts';
import type { ImportContext } from '../context.ts';
import { stageAnnotatedSentences } from './annotations.ts';

export function importGoldFiles(
  context: ImportContext,
  asNamed: GoldListing,
  open: (path: string) => InputFile,
  source: Source,
  labels: LabelInterpretation[],
): void {
  const { corpus, report, warnings } = context;
  const listing = respellHomographs(asNamed, context.changeset.inventory.homographs);
  refuseStrayCopies(listing, open, (homograph, name) => isEstablishedAnalysis(corpus, homograph, name));
  const read = (path: string, homograph: string) => readGoldFile(path, homograph, open(path));
  const originals = source.kind === 'gold' ? findSimilarFolders(corpus, listing, read) : [];
  let [inTwoFiles, ownWrites, retyped] = [0, 0, 0];

  const spool = new Spool<AnnotatedSentence>();
  for (const [homograph, paths] of [...listing.files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    report('reading', 0, 1);
    const known = corpus.inventory.listRecords(homograph);
    const matched = matchFiles(
      corpus,
      homograph,
      paths.map((path) => read(path, homograph)),
    );
    const { analyses, matches: files } = matched;
    labels.push(...interpretGoldFiles(homograph, matched, known));
    warnings.push(...warnOfNewFiles(corpus, homograph, matched));
    const keys = corpus.occurrences.loadKeysById(homograph);
    const isOwnWrite = buildOwnWriteTest(corpus, homograph, originals);
    const edited = findEditedSentences(corpus, homograph, originals, files, keys);
    retyped += edited.size;
    const byIdentity = new Map<LineIdentity, AnnotatedSentence>();
    for (const [digit, { path, lines }] of files) {
      const answer = { pointed: nameAnswer(digit, analyses) };
      const file = toRelativeGoldPath(path);
      for (const [line, { sentence: written }] of numberLines(lines)) {
        if (!written) continue;
        const sentence =
          (edited.size > 0 && edited.get(identifyOccurrence(homograph, written).id)) || written;
        const arrival = identifyOccurrence(homograph, sentence);
        const key = lookUpKey(keys, arrival);
        const annotated = byIdentity.get(key ?? arrival.id) ?? { homograph, sentence, votes: [] };
        const [earlier] = annotated.votes;
        byIdentity.set(key ?? arrival.id, annotated);
        const positions = [...(earlier?.positions ?? []), { file, line }];
        if (key !== undefined && isOwnWrite(key, digit)) ownWrites++;
        else if (!earlier || formatMeaning(earlier.answer) === answer.pointed)
          annotated.votes = [{ source, answer, positions }];
        else {
          annotated.votes = [{ source, answer: 'unsure', positions }];
          if (earlier.answer !== 'unsure') inTwoFiles++;
        }
      }
    }
    for (const annotated of byIdentity.values())
      spool.add(homograph, annotated, estimateBytes(annotated.sentence));
  }

  if (retyped > 0)
    warnings.push(
      say`Lines that differ from a known sentence by a typo, and vote on that one: ${retyped}. To take their text, unpack the archive and import the folder.`,
    );
  if (ownWrites > 0) warnings.push(say`Lines that Magiah itself wrote, which are no votes: ${ownWrites}.`);
  const [[first = ''] = []] = listing.files.values();
  stageAnnotatedSentences(context, dirname(dirname(first)), spool.drain(), labels);
  warnOfGoldFiles(
    context,
    listing,
    inTwoFiles,
    stageStrayRemoval(context, source, [...listing.files.keys()]),
  );
}

/** Takes out what stray copies of these homographs' files once brought. Returns the copies' names. */
function stageStrayRemoval(
  { corpus, changeset }: ImportContext,
  source: Source,
  homographs: string[],
): string[] {
  const names = homographs.flatMap((homograph) => {
    const strays = findStrayAnalyses(corpus, homograph, corpus.inventory.listRecords(homograph));
    if (strays.length === 0) return [];
    const isStrayVote = (vote: Vote): boolean =>
      vote.source.name === source.name && strays.some(({ copy }) => copy.digit === vote.answer);
    changeset.stage(
      [...corpus.votes.load({ homograph })].filter(([, votes]) => votes.some(isStrayVote)),
      ([key]) => changeset.addVote(homograph, key, source, null, null),
    );
    stageCopyMerges(corpus, changeset, { source: source.name, homograph }, strays);
    return strays.filter(awaitsMerge).map(({ copy }) => copy.pointed);
  });
  return [...names, ...stageStrayHomographs(corpus, changeset, source, homographs)];
}

/** In the preview, each gold file's name is a label. `known` are the homograph's analyses before the import. */
export function interpretGoldFiles(
  homograph: string,
  { analyses, matches }: MatchedFiles,
  known: readonly Analysis[],
): LabelInterpretation[] {
  return [...matches].map(([digit, { pointed, lines }]) => ({
    homograph,
    label: pointed,
    count: lines.filter(({ sentence }) => sentence).length,
    meaning: nameAnswer(digit, analyses),
    isNew: !known.some((analysis) => analysis.digit === digit),
    problem: null,
    analyses: analyses.map(({ pointed, gloss }) => ({ pointed, gloss })),
  }));
}

export function warnOfGoldFiles(
  { warnings }: ImportContext,
  { ignored }: GoldListing,
  inTwoFiles: number,
  strayCopies: readonly string[],
): void {
  warnings.push(
    ...strayCopies.map(
      (name) =>
        say`${name} came from a stray copy, and leaves the corpus. Its decisions count for the original.`,
    ),
  );
  if (inTwoFiles > 0)
    warnings.push(say`Sentences that stand in two files, and so wait in the queue: ${inTwoFiles}.`);
  warnings.push(...ignored.map((file) => say`${file} was left out: its name is not a pointed form.`));
}

/** Where the files are a copy of a known folder, maps the id of each edited line to the corpus's sentence. */
function findEditedSentences(
  corpus: Corpus,
  homograph: string,
  originals: readonly string[],
  files: MatchedFiles['matches'],
  keys: Scan['keys'],
): Map<string, Sentence> {
  if (originals.length === 0) return new Map();
  const lines = [...files].flatMap(([digit, file]) =>
    file.lines.flatMap(({ sentence }) =>
      sentence ? { ...identifyOccurrence(homograph, sentence), digits: [digit], follows: null } : [],
    ),
  );
  const present = new Set(lines.map((line) => lookUpKey(keys, line)));
  const former = new Set(
    originals.flatMap((source) => [...corpus.goldLines.findFormerKeys(source, homograph)]),
  );
  const missing = corpus.occurrences.load({ keys: [...former.difference(present)] }).map(({ sentence }) => ({
    sentence,
    contexts: [toContext(sentence, homograph)],
    digits: [],
    hasJustGone: false,
  }));
  const matches = matchLines(
    missing,
    lines.filter((line) => lookUpKey(keys, line) === undefined),
  );
  return new Map(matches.map(({ old, line }) => [line.id, old.sentence]));
}

/** The files may be a copy of a folder that Magiah has written to, and its own writes are no votes. */
function buildOwnWriteTest(
  corpus: Corpus,
  homograph: string,
  originals: readonly string[],
): (key: OccurrenceKey, digit: Digit) => boolean {
  if (originals.length === 0) return () => false;
  const lineStates = corpus.goldLines.loadStates({ homograph });
  return (key, digit) =>
    originals.some((folder) =>
      lineStates
        .get(key)
        ?.get(folder)
        ?.added.some((line) => line.digit === digit),
    );
}
