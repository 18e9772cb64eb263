// Imports sentences with people's answers: a sheet, or another annotation tool's export.
import { createCorpusLookup } from '../corpus-lookup.ts';
import type { Decision, SourceKind } from '../../concepts/index.ts';
import type { AnnotatedSentence, AnnotatedSentences } from '../../formats/annotations/annotated-sentence.ts';
import type { ReadOptions } from '../../formats/annotations/collector.ts';
import { listNewAnalyses, type LabelInterpretation } from '../../formats/annotations/interpretation.ts';
import type { ReadAnnotations } from '../../formats/recognize.ts';
import { say } from '../../i18n/say.ts';
import { mapGroups } from '../../util/spool.ts';
import type { ImportContext } from '../context.ts';
import { stageByHomograph } from './homograph-importer.ts';

export async function importAnnotationFile(
  context: ImportContext,
  path: string,
  read: ReadAnnotations,
  options: Pick<ReadOptions, 'tagger' | 'interpretation'>,
): Promise<void> {
  const { corpus, request, report, warnings } = context;
  const { as = 'tagger', source } = request;
  const sentences = await read({
    ...options,
    inventory: corpus.inventory.load(),
    lookup: createCorpusLookup(corpus, context.changeset.inventory.homographs),
    overrides: request,
    questions: context.questions,
    step: () => report('reading', 0, 1),
  });
  const voters = new Set<string>();
  const requested = mapGroups(sentences, (group) => {
    for (const { votes } of group) for (const vote of votes) voters.add(vote.source.name);
    return as === 'tagger' ? group : group.map((sentence) => withSourceKind(sentence, as));
  });
  stageAnnotatedSentences(context, requested, options.interpretation.labels);
  if (source !== undefined && voters.size > 0 && !voters.has(source))
    warnings.push(say`${path} names its own sources, so "${source}" was not used.`);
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
  sentences: AnnotatedSentences,
  labels: readonly LabelInterpretation[],
): void {
  const { changeset, sources } = context;
  changeset.stage(listNewAnalyses(labels), ({ homograph, ...analysis }) =>
    changeset.inventory.addAnalysis(homograph, analysis),
  );
  const groups = mapGroups(sentences, (group) => {
    if (group.some(({ decisions }) => decisions?.length)) context.beforeMergingCopy();
    return group;
  });
  stageByHomograph(context, groups, (importer, { homograph, sentence, votes, decisions = [] }) => {
    const key = importer.addOccurrence(sentence);
    for (const { source, answer, positions = [] } of votes) {
      sources.add(source.name);
      importer.addVote(
        key,
        source,
        typeof answer === 'string' ? answer : importer.addAnalysis(answer.pointed),
      );
      if (source.kind === 'gold') changeset.addPositions(key, source, positions);
    }
    for (const { act, ...entry } of decisions) {
      const decision =
        'reading' in act && act.reading !== 'other'
          ? { ...act, reading: importer.addAnalysis(act.reading) }
          : (act as Decision);
      changeset.addEntry({ ...entry, homograph, key, act: decision });
    }
  });
}
