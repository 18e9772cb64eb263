// Gold files that are only votes: those in an archive, or a tagger's. They are never synced with.
import { dirname } from 'node:path';
import { nameAnswer, type Digit, type Source } from '../concepts/index.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { identifyOccurrence } from '../corpus/stores/occurrences.ts';
import type { ReadOptions } from '../formats/annotations/collector.ts';
import type { AnnotatedSentence, AnnotatedSentences } from '../formats/annotations/annotated-sentence.ts';
import { toRelativeGoldPath, groupGoldFiles, type GoldListing } from '../formats/gold-files/folder.ts';
import { numberLines, readGoldFile, type GoldFile } from '../formats/gold-files/file.ts';
import type { InputFile } from '../formats/input.ts';
import { toContext, type Sentence } from '../hebrew/sentence.ts';
import { estimateBytes, Spool } from '../util/spool.ts';
import { findSimilarFolders } from '../gold/sync/folder-similarity.ts';
import { matchLines } from '../gold/sync/match-lines.ts';
import { matchFiles } from '../gold/sync/scan.ts';
import { say } from '../i18n/say.ts';

/** The gold folders among some files, however deep they lie, each with its text files. */
export function goldFoldersIn(paths: readonly string[]): Map<string, string[]> {
  const { files, ignored } = groupGoldFiles(paths);
  return Map.groupBy([...files.values(), ignored].flat(), (path) => dirname(dirname(path)));
}

export function readGoldFiles(
  corpus: Corpus,
  listing: GoldListing,
  open: (path: string) => InputFile,
  source: Source,
  { interpretation, step }: Pick<ReadOptions, 'interpretation' | 'step'>,
): AnnotatedSentences {
  const read = (path: string, homograph: string) => readGoldFile(path, homograph, open(path));
  const originals = source.kind === 'gold' ? findSimilarFolders(corpus, listing, read) : [];
  let [inTwoFiles, echoes, retyped] = [0, 0, 0];

  const ballots = new Spool<AnnotatedSentence>();
  for (const [homograph, paths] of [...listing.files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    step?.();
    const known = corpus.inventory.listRecords(homograph);
    const { analyses, files } = matchFiles(
      known,
      paths.map((path) => read(path, homograph)),
    );
    const isWrittenByMagiah = ownWritesTest(corpus, homograph, originals);
    const edited = findEditedSentences(corpus, homograph, originals, files);
    retyped += edited.size;
    const byId = new Map<string, AnnotatedSentence>();
    for (const [digit, { path, pointed, lines }] of files) {
      const vote = { source, answer: { pointed: nameAnswer(digit, analyses) } };
      const sentences = lines.flatMap(({ sentence }) => sentence ?? []);
      interpretation.labels.push({
        homograph,
        label: pointed,
        count: sentences.length,
        meaning: vote.answer.pointed,
        isNew: !known.some((analysis) => analysis.digit === digit),
        problem: null,
        analyses: analyses.map(({ pointed, gloss }) => ({ pointed, gloss })),
      });
      const file = toRelativeGoldPath(path);
      for (const [line, { sentence: own }] of numberLines(lines)) {
        if (!own) continue;
        const sentence = (edited.size > 0 && edited.get(identifyOccurrence(homograph, own).id)) || own;
        const { id } = identifyOccurrence(homograph, sentence);
        const ballot = byId.get(id) ?? { homograph, sentence, votes: [] };
        const [earlier] = ballot.votes;
        byId.set(id, ballot);
        const positions = [...(earlier?.positions ?? []), { file, line }];
        if (isWrittenByMagiah(id, digit)) echoes++;
        else if (!earlier || earlier.answer === vote.answer) ballot.votes = [{ ...vote, positions }];
        else {
          ballot.votes = [{ source, answer: 'unsure', positions }];
          if (earlier.answer !== 'unsure') inTwoFiles++;
        }
      }
    }
    for (const ballot of byId.values()) ballots.add(homograph, ballot, estimateBytes(ballot.sentence));
  }

  const { warnings } = interpretation;
  if (inTwoFiles > 0)
    warnings.push(say`Sentences that stand in two files, and so wait in the queue: ${inTwoFiles}.`);
  if (retyped > 0)
    warnings.push(
      say`Lines that differ from a known sentence by a typo, and vote on that one: ${retyped}. To take their text, unpack the archive and import the folder.`,
    );
  if (echoes > 0) warnings.push(say`Lines that Magiah itself wrote, which are no votes: ${echoes}.`);
  warnings.push(...listing.ignored.map((file) => say`${file} was left out: its name is not a pointed form.`));
  return ballots.drain();
}

/** Where the archive is a copy of a known folder: from the id of each edited line to the sentence as it is known. */
function findEditedSentences(
  corpus: Corpus,
  homograph: string,
  originals: readonly string[],
  files: ReadonlyMap<Digit, GoldFile>,
): Map<string, Sentence> {
  if (originals.length === 0) return new Map();
  const keys = corpus.occurrences.loadKeysById(homograph);
  const lines = [...files].flatMap(([digit, file]) =>
    file.lines.flatMap(({ sentence }) =>
      sentence ? { ...identifyOccurrence(homograph, sentence), digits: [digit], follows: null } : [],
    ),
  );
  const present = new Set(lines.map(({ id }) => keys.get(id)));
  const former = new Set(
    originals.flatMap((source) => [...corpus.goldLines.findFormerKeys(source, homograph)]),
  );
  const olds = corpus.occurrences.load({ keys: [...former.difference(present)] }).map(({ sentence }) => ({
    sentence,
    contexts: [toContext(sentence, homograph)],
    digits: [],
    hasJustGone: false,
  }));
  const matches = matchLines(
    olds,
    lines.filter(({ id }) => !keys.has(id)),
  );
  return new Map(matches.map(({ old, line }) => [line.id, old.sentence]));
}

/** An archive may be a copy of a folder that Magiah has written to. */
function ownWritesTest(
  corpus: Corpus,
  homograph: string,
  originals: readonly string[],
): (id: string, digit: Digit) => boolean {
  if (originals.length === 0) return () => false;
  const keys = corpus.occurrences.loadKeysById(homograph);
  const traces = corpus.goldLines.loadStates({ homograph });
  return (id, digit) =>
    originals.some((folder) =>
      traces
        .get(keys.get(id) ?? -1)
        ?.get(folder)
        ?.added.some((line) => line.digit === digit),
    );
}
