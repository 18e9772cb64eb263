// A corpus holds homograph sentences, or pointed text, or treebanks, so only one of its own kind can be merged into it.
import type { DocumentFormatName } from '../concepts/documents.ts';
import type { Corpus } from '../corpus/corpus.ts';
import { say } from '../i18n/say.ts';
import { UserError } from '../util/errors.ts';

export type CorpusKind = DocumentFormatName | 'sentences';

/** Null for an empty corpus. What was withdrawn counts, since it can be restored. */
export function findCorpusKind(corpus: Corpus): CorpusKind | null {
  return (
    corpus.documents.findFormat() ?? (corpus.inventory.hasHomographsWithWithdrawn() ? 'sentences' : null)
  );
}

export function nameKind(kind: CorpusKind): string {
  if (kind === 'sentences') return say`homograph sentences`;
  return kind === 'treebank' ? say`a treebank` : say`pointed text`;
}

/** `theirs` is the kind of the copy at `path`. */
export function refuseOtherKind(corpus: Corpus, theirs: CorpusKind | null, path: string): void {
  const ours = findCorpusKind(corpus);
  if (ours === null || theirs === null || ours === theirs) return;
  throw new UserError(
    say`${path} holds ${nameKind(theirs)}, and this corpus holds ${nameKind(ours)}. Each kind of gold needs a corpus of its own.`,
  );
}
