import { nameAnswer, type Answer, type Reading, type Vote } from '../../concepts/index.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import { writeExport, type ExportTarget } from '../../formats/export-file.ts';
import { formatCsv } from '../../formats/sheet/write.ts';
import { formatMarked } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { loadOccurrenceViews } from '../../review/queue.ts';
import { answerOf } from '../../state/occurrence-state.ts';
import { UserError } from '../../util/errors.ts';
import { memoize } from '../../util/memoize.ts';

/** Names what overruled a vote. Where the taggers split evenly, their estimated reliability broke the tie. */
function describeConsensus(votes: readonly Vote[], label: Reading | null, overruled: Answer): string {
  if (votes.some(({ source, answer }) => source.kind === 'gold' && answer === label))
    return 'the gold folder';
  const countTaggers = (side: Answer | null): number =>
    votes.filter(({ source, answer }) => source.kind === 'tagger' && answer === side).length;
  const [winners, losers] = [countTaggers(label), countTaggers(overruled)];
  return winners > losers
    ? 'the other taggers'
    : `Magiah's estimate of reliability (taggers ${winners} to ${losers})`;
}

/** Writes a CSV file of the tagger's votes that differ from the label, and returns their number. */
export function writeTaggerReport(corpus: Corpus, source: string, target: ExportTarget): number {
  if (!/\.csv$/i.test(target.path)) throw new UserError(say`A tagger's report is a .csv file.`);
  if (!corpus.votes.listSources().some(({ name }) => name === source))
    throw new UserError(say`The corpus has no source "${source}".`);
  const rows = corpus.read(() => {
    const listAnalyses = memoize((homograph) => corpus.inventory.listRecords(homograph), 1);
    const keys = corpus.concordance.listKeys({ votes: [{ source, answer: 'against' }] }, 'before');
    return loadOccurrenceViews(corpus, keys).map(({ homograph, sentence, votes, label, decisions, note }) => {
      const analyses = listAnalyses(homograph);
      const answer = answerOf({ votes }, source) ?? 'unsure';
      return [
        homograph,
        formatMarked(sentence),
        nameAnswer(answer, analyses),
        nameAnswer(label ?? 'unsure', analyses),
        decisions[0]?.who ?? describeConsensus(votes, label, answer),
        note,
      ];
    });
  });
  const header = ['homograph', 'sentence', 'your answer', 'label', 'settled by', 'note'];
  writeExport(corpus.path, target, [formatCsv(header, rows)]);
  return rows.length;
}
