// Stages a diacritizer's or a parser's votes on the words of documents, and the analyses that it is first to offer.
import type { OutputFile, Source } from '../../concepts/index.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { Word } from '../../formats/documents/format.ts';
import { say } from '../../i18n/say.ts';
import type { InputError } from '../../util/errors.ts';
import type { ImportContext } from '../context.ts';

/** Has the occurrence's homograph, and the analysis that the output gives it. */
interface VotedWord extends Word {
  /** The analyses that the output cannot tell from that one. They share the vote. */
  rivals?: readonly string[];
}

export type WordVote = [OccurrenceKey, VotedWord];

/** Gives at most one vote for an occurrence. It passes over a file of another text, if `onMisfit` returns. */
export type OutputAligner = (
  context: ImportContext,
  files: readonly OutputFile[],
  onMisfit: (error: InputError) => void,
) => Iterable<WordVote>;

export function stageWordVotes(context: ImportContext, source: Source, votes: Iterable<WordVote>): void {
  const { corpus, changeset, report, warnings } = context;
  // Keys and words in turn, since there are millions.
  const byHomograph = new Map<string, (OccurrenceKey | VotedWord)[]>();
  for (const [key, word] of votes) {
    const own = byHomograph.get(word.homograph);
    if (own) own.push(key, word);
    else byHomograph.set(word.homograph, [key, word]);
  }
  let [done, superseded] = [0, 0];
  changeset.stageEach(
    // The order in which the words' rows lie.
    [...byHomograph].sort(([a], [b]) => (a < b ? -1 : 1)),
    ([, own]) => own.length / 2,
    ([homograph, own]) => {
      report('storing', done++, byHomograph.size);
      const keys = own.filter((item) => typeof item === 'number');
      const earlier = context.earlierSources.has(source.name) ? corpus.votes.load({ keys }) : undefined;
      changeset.stage(keys.entries(), ([at, key]) => {
        const { analysis, rivals = [] } = own[2 * at + 1] as VotedWord;
        const findDigit = (pointed: string) => changeset.inventory.addAnalysis(homograph, { pointed });
        const digit = findDigit(analysis);
        const shares = [digit, ...rivals.map(findDigit)].map(
          (each) => [each, 1 / (1 + rivals.length)] as const,
        );
        if (earlier?.get(key)?.some((vote) => vote.source.name === source.name && vote.answer !== digit))
          superseded++;
        changeset.addVote(
          homograph,
          key,
          source,
          digit,
          rivals.length > 0 ? Object.fromEntries(shares) : null,
        );
      });
    },
  );
  if (byHomograph.size > 0) context.sources.add(source.name);
  context.superseded += superseded;
  if (superseded > 0 && context.warnsOfSuperseded)
    warnings.push(say`Earlier votes of the same source that these supersede: ${superseded}.`);
}
