// Imports sentences with people's answers: a sheet, or another annotation tool's export.
import { say } from '../../i18n/say.ts';
import { createCorpusLookup, createWordLookup } from '../corpus-lookup.ts';
import { toTaggerOfRival, type Decision, type SourceKind } from '../../concepts/index.ts';
import type { AnnotatedSentence, AnnotatedSentences } from '../../formats/annotations/annotated-sentence.ts';
import {
  listNewAnalyses,
  type Interpretation,
  type LabelInterpretation,
} from '../../formats/annotations/interpretation.ts';
import type { ReadAnnotations } from '../../formats/recognize.ts';
import { mapGroups } from '../../util/spool.ts';
import type { ImportContext } from '../context.ts';
import { stageCleanerNames } from './cleaner-names.ts';
import { EarlierVotes } from './earlier-votes.ts';
import { stageByHomograph } from './homograph-importer.ts';

export async function importAnnotationFile(
  context: ImportContext,
  path: string,
  read: ReadAnnotations,
  interpretation: Interpretation,
): Promise<void> {
  const { corpus, request, report, questions, taggers } = context;
  const { as: kind = 'tagger' } = request;
  if (kind === 'gold') corpus.documents.requireSentences();
  const format = corpus.documents.findFormat();
  let repeats = 0;
  const sentences = await read({
    ...(format === null
      ? {
          inventory: corpus.inventory.load(),
          lookup: createCorpusLookup(corpus, context.changeset.inventory.homographs),
        }
      : { inventory: new Map(), words: createWordLookup(corpus, format, () => repeats++) }),
    kind,
    taggers,
    overrides: request,
    interpretation,
    questions,
    step: () => report('reading', 0, 1),
  });
  if (repeats > 0)
    context.warnings.push(
      say`Rows of ${path} whose sentence the text has in several places, and which vote in each: ${repeats}. To vote in one place, give the word's id, or its file and line.`,
    );
  const requested = mapGroups(sentences, (group) =>
    kind === 'tagger' ? group : group.map((sentence) => withSourceKind(sentence, kind)),
  );
  stageAnnotatedSentences(context, path, requested, interpretation.labels);
}

/** Makes the taggers' answers the votes of another kind of source. */
function withSourceKind(sentence: AnnotatedSentence, kind: SourceKind): AnnotatedSentence {
  const votes = sentence.votes
    // From gold, "unsure" would mean a line in two files.
    .filter(({ answer }) => kind !== 'gold' || answer !== 'unsure')
    .map((vote) =>
      vote.source.kind === 'tagger' ? { ...vote, source: { name: vote.source.name, kind } } : vote,
    );
  return { ...sentence, votes };
}

/** Stages the analyses that the labels bring, and then the sentences with their votes and decisions. */
export function stageAnnotatedSentences(
  context: ImportContext,
  path: string,
  sentences: AnnotatedSentences,
  labels: readonly LabelInterpretation[],
): void {
  const { changeset, sources } = context;
  changeset.stage(listNewAnalyses(labels), ({ homograph, ...analysis }) =>
    changeset.inventory.addAnalysis(homograph, analysis),
  );
  const hasDocuments = context.corpus.documents.findFormat() !== null;
  if (!hasDocuments) stageCleanerNames(context, labels);
  const groups = mapGroups(sentences, (group) => {
    if (group.some(({ decisions }) => decisions?.length)) context.beforeMergingCopy();
    return group;
  });
  const earlierVotes = new EarlierVotes(context, path);
  stageByHomograph(context, groups, (importer, annotated) => {
    const { homograph, sentence, votes, decisions = [] } = annotated;
    const key = annotated.key ?? importer.addOccurrence(sentence);
    const earlier = importer.listEarlierVotes(key);
    // Labels that a tagger gave at once come in, and go, with that tagger's answer.
    const leftOut: string[] = [];
    for (const vote of votes) {
      const { source, positions = [] } = vote;
      // A document's gold votes only through its file.
      if (hasDocuments && source.kind === 'gold') continue;
      if (leftOut.length > 0 && leftOut.includes(toTaggerOfRival(source.name))) continue;
      const answer =
        typeof vote.answer === 'string' ? vote.answer : importer.addAnalysis(vote.answer.pointed);
      if (!earlierVotes.admit({ homograph, sentence, key, vote, answer, earlier })) {
        leftOut.push(source.name);
        continue;
      }
      sources.add(source.name);
      importer.addVote(key, source, answer);
      if (source.kind === 'gold') changeset.addPositions(key, source, positions);
    }
    const isAnswering = (name: string) => votes.some(({ source }) => source.name === name);
    for (const { source } of earlier) {
      const tagger = toTaggerOfRival(source.name);
      const isReplaced = tagger !== source.name && isAnswering(tagger) && !leftOut.includes(tagger);
      if (isReplaced && source.kind === 'tagger' && !isAnswering(source.name))
        importer.withdrawVote(key, source);
    }
    for (const { act, ...entry } of decisions) {
      const decision =
        'reading' in act && act.reading !== 'other'
          ? { ...act, reading: importer.addAnalysis(act.reading) }
          : (act as Decision);
      changeset.addEntry({ ...entry, homograph, key, act: decision });
    }
  });
  earlierVotes.finish();
}
