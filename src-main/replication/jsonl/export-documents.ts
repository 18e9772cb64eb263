// Writes the replicas of a corpus of documents as JSONL.
import type { DocumentFormatName } from '../../concepts/documents.ts';
import type { Corpus } from '../../corpus/corpus.ts';
import type { OccurrenceKey } from '../../corpus/scope.ts';
import type { JsonlHeader } from '../../formats/jsonl/documents.ts';
import { toJsonLine } from '../../formats/jsonl/write.ts';
import { loadOccurrenceStates } from '../../state/occurrence-state.ts';
import type { ReportProgress } from '../../util/progress.ts';
import { loadPassageReplicas, loadSpellingReplicas } from '../documents/replica.ts';
import { toJsonlHistory } from './export.ts';
import { toJsonlInventory } from './to-records.ts';

/**
 * Without `chosen`, all words. That includes withdrawn ones, with no label, since their sentences may have words that
 * remain. The sentences of chosen words have no position, since they make up no whole document.
 */
export function* serializeDocumentsAsJsonl(
  corpus: Corpus,
  chosen: readonly OccurrenceKey[] | undefined,
  report: ReportProgress,
): Generator<string> {
  yield toJsonLine({
    format: corpus.documents.findFormat() as DocumentFormatName,
    documents: corpus.documents.list().map(({ source, file }) => ({ source, file })),
    intakes: corpus.imports.listChangesets(),
    rulings: corpus.imports.listSourceActs(),
    parserRuns: corpus.parses.listAllRuns(),
  } satisfies JsonlHeader);

  const wanted = chosen && new Set(corpus.wordReplicas.load(chosen).map(({ passageId }) => passageId));
  for (const { id, ...passage } of loadPassageReplicas(corpus, (_, each) => wanted?.has(each) ?? true))
    yield toJsonLine({ passage: id, ...passage, position: chosen ? null : passage.position });

  const groups = corpus.wordReplicas.listByHomograph(chosen);
  let previous: string | undefined;
  for (const spellings of loadSpellingReplicas(corpus, groups, (done, total) =>
    report('writing', done, total),
  )) {
    const scope = { keys: spellings.flatMap(({ words }) => words.map(({ key }) => key)) };
    const [stateOf, signatures] = [loadOccurrenceStates(corpus, scope), corpus.votes.loadSignatures(scope)];
    const lines = spellings.flatMap(({ homograph, inventory, words }) =>
      words.map((word) => {
        const { key, id, passageId: passage, index, neighbours } = word;
        const history = toJsonlHistory(word, stateOf(key), signatures.get(key), inventory.analyses);
        const header = homograph === previous ? {} : { inventory: toJsonlInventory(inventory) };
        previous = homograph;
        return toJsonLine({ id, homograph, passage, index, neighbours, ...history, ...header });
      }),
    );
    yield lines.join('');
  }
}
