// All browser tabs share one session. Each request names the opening that its tab shows, so that an outdated tab is
// refused.
import { randomUUID } from 'node:crypto';
import type { Corpus } from '../corpus/corpus.ts';
import { say } from '../i18n/say.ts';
import { toFailure, Superseded } from '../util/errors.ts';
import { loadBlindMode, saveBlindMode, type BlindMode } from './blind-mode.ts';
import type { Session } from './session.ts';

/** One corpus, from when it is opened until it is closed, restored, or handed to or back from a tagger. */
export interface Opening {
  id: string;
  path: string;
  blindMode: BlindMode | null;
}

/** Operations that neither read nor change whichever corpus is open. */
const INDEPENDENT = /^(app\.|files\.|corpus\.(open|create))/;

const ids = new WeakMap<Corpus, string>();

function ensureOpeningId(corpus: Corpus): string {
  const id = ids.get(corpus) ?? randomUUID();
  ids.set(corpus, id);
  return id;
}

function describeOpening(corpus: Corpus): Opening {
  return { id: ensureOpeningId(corpus), path: corpus.path, blindMode: loadBlindMode(corpus.path) };
}

export function findOpening(session: Session): Opening | null {
  return session.loadState().corpus === null ? null : describeOpening(session.corpus);
}

/** Starting or ending tagger mode makes a new opening, since keys then speak for someone else. */
export function setBlindMode({ corpus }: Session, mode: BlindMode | null): Opening {
  if ([loadBlindMode(corpus.path), mode].some((each) => each?.kind === 'tagging')) ids.delete(corpus);
  saveBlindMode(corpus.path, mode);
  return describeOpening(corpus);
}

/** Throws unless the operation may run for a window that shows the opening `id`. */
export function requireOpening(session: Session, id: string, operation: string): void {
  if (INDEPENDENT.test(operation)) return;
  try {
    if (ensureOpeningId(session.corpus) === id) return;
  } catch (error) {
    // A corpus whose file was taken away has its own explanation.
    if (toFailure(error).message !== say`No corpus is open.`) throw error;
  }
  throw new Superseded(say`Another tab has taken over, so nothing was done in this one.`);
}
