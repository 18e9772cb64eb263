// The six classifiers of Shmidman, Guedalia, Shmidman, Koppel and Tsarfaty (2020), by the names that users type.

export interface PaperArchitecture {
  /** How the network reads the context: the nearest words concatenated, or the whole sentence by a biLSTM. */
  reader: 'concat' | 'bilstm';
  /** How the network encodes a word of the context. */
  encoding: 'word2vec' | 'lattice' | 'both';
}

export const PAPER_MODELS: ReadonlyMap<string, PaperArchitecture> = new Map(
  (['concat', 'bilstm'] as const).flatMap((reader) =>
    (['word2vec', 'lattice', 'both'] as const).map((encoding) => [
      `${reader}-${encoding}`,
      { reader, encoding },
    ]),
  ),
);
