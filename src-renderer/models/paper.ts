// The choices among the paper's classifiers. Kept outside the dialog, since the six are tried in turn.
import { create } from 'zustand';
import type { Input } from '../../src-main/api/types.ts';

interface PaperState {
  reader: 'concat' | 'bilstm';
  encoding: 'word2vec' | 'lattice' | 'both';
  /** At most one file. */
  vectors: string[];
  lattices: string[];
}

export const usePaper = create<PaperState>(() => ({
  reader: 'concat',
  encoding: 'word2vec',
  vectors: [],
  lattices: [],
}));

/** Null if the chosen network needs lattices and none are given. */
export function toPaperRequest(paper: PaperState): Input<'classify'> | null {
  const { reader, encoding, vectors, lattices } = paper;
  if (encoding !== 'word2vec' && lattices.length === 0) return null;
  return { model: `${reader}-${encoding}`, vectors: vectors[0], lattices };
}
