import type { Session } from './session.ts';

/** Respells the homographs that an operation's input names, as the corpus spells them. */
export function resolveHomographs(session: Session, input: Record<string, unknown>): Record<string, unknown> {
  const { homograph, homographs } = input;
  if (Array.isArray(homographs)) {
    const index = session.corpus.inventory.indexHomographs();
    return { ...input, homographs: homographs.map((word: string) => index.resolve(word)) };
  }
  return typeof homograph === 'string'
    ? { ...input, homograph: session.corpus.inventory.resolveHomograph(homograph) }
    : input;
}
