// The six classifiers of Shmidman, Guedalia, Shmidman, Koppel and Tsarfaty (2020), by the names that users type.

export interface PaperModel {
  /** How it reads the context: the nearest words side by side, or the whole sentence. */
  reader: 'concat' | 'bilstm';
  /** How it encodes a word of the context. */
  encoding: 'word2vec' | 'lattice' | 'both';
}

export const PAPER_MODELS: ReadonlyMap<string, PaperModel> = new Map(
  (['concat', 'bilstm'] as const).flatMap((reader) =>
    (['word2vec', 'lattice', 'both'] as const).map((encoding) => [
      `${reader}-${encoding}`,
      { reader, encoding },
    ]),
  ),
);
