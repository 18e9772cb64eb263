// Checks that a corpus's passages and its words point to each other.
import type { Corpus } from '../corpus/corpus.ts';
import { MISSING_WORD, type StoredPassage } from '../corpus/stores/documents.ts';
import type { StoredWord } from '../corpus/stores/word-replicas.ts';
import { isSameWord } from '../hebrew/words.ts';
import { say } from '../i18n/say.ts';
import { chunks } from '../util/chunks.ts';
import type { ReportProgress } from '../util/progress.ts';

const PASSAGES_AT_A_TIME = 200;

/** Describes each passage whose words are not its occurrences, and the words that their own passages do not list. */
export function findBrokenPassages(corpus: Corpus, report: ReportProgress): string[] {
  const { documents, wordReplicas, integrity } = corpus;
  const messages: string[] = [];
  const all = documents.list();
  for (const [done, { id, file }] of all.entries()) {
    for (const some of chunks(wordReplicas.listPassageIds(id), PASSAGES_AT_A_TIME)) {
      report('checking', done, all.length);
      const passages = [...documents.loadPassagesById(some).values()];
      const words = new Map(
        wordReplicas.load(passages.flatMap(({ keys }) => keys)).map((one) => [one.key, one]),
      );
      for (const { line } of passages.filter((passage) => !matchesWords(passage, words)))
        messages.push(say`${file}, line ${line}: the stored sentence and its words do not match.`);
    }
  }
  const misplaced = all.length > 0 ? integrity.countMisplacedWords() : 0;
  if (misplaced > 0) messages.push(say`Words that their own sentence does not have: ${misplaced}.`);
  return messages;
}

function matchesWords(
  { text, spans, keys, position }: StoredPassage,
  words: ReadonlyMap<number, StoredWord>,
): boolean {
  const matches = (key: number, index: number): boolean => {
    const homograph = words.get(key)?.homograph;
    if (homograph === undefined) return key === MISSING_WORD && position === null;
    return isSameWord(text.slice(spans[2 * index], spans[2 * index + 1]), homograph);
  };
  return spans.length === 2 * keys.length && keys.every(matches);
}
