// After a change that affects a whole homograph, a job reassesses its labels and risks. The change is saved by then,
// so nothing here may fail it.
import type { z } from 'zod';
import type { Corpus } from '../corpus/corpus.ts';
import { findTotals, loadHomographView } from '../review/overview.ts';
import { loadViewsById } from '../review/queue.ts';
import type { Change } from '../review/views.ts';
import { Cancelled } from '../util/errors.ts';
import { quick, type Parsed } from './operation.ts';
import type { Session } from './session.ts';

/** A quick operation that records one of the expert's acts. */
export function act<Fields extends z.ZodRawShape, Result extends Change | null>(
  fields: Fields,
  run: (session: Session, input: Parsed<Fields>) => Result,
): ReturnType<typeof quick<Fields, Promise<Result>>> {
  return quick(fields, async (session, parsed) => {
    const { corpus } = session;
    const change = await reassessAfter(session, run(session, parsed));
    const totals = change && !change.isStale && findTotals(corpus);
    return totals ? { ...change, totals } : change;
  });
}

/**
 * Returns the change once its homographs are reassessed. A window does not wait behind another job, since its next
 * decisions would wait too: it gets `isStale`, and the reassessment runs in the background.
 */
async function reassessAfter<Result extends Change | null>(
  session: Session,
  change: Result,
): Promise<Result> {
  if (!change?.affectsHomograph) return change;
  const isWindow = session.author.how === 'window';
  try {
    if (!(isWindow && session.corpus.isJobRunning())) {
      await session.runJob('reassess', {});
      return reload(session.corpus, change);
    }
  } catch {
    // The homographs stay marked as stale, so the next job or opening reassesses them.
  }
  // The window waits for the same work with `review.catchUp`, which reports any failure.
  if (isWindow) catchUp(session).catch(() => undefined);
  return { ...change, isStale: true };
}

function reload<Result extends Change>(corpus: Corpus, change: Result): Result {
  const ids = change.occurrences.map(({ id }) => id);
  return {
    ...change,
    occurrences: loadViewsById(corpus, ids),
    homographs: change.homographs.map(({ form }) => loadHomographView(corpus, form)),
  };
}

const running = new WeakMap<Corpus, Promise<void>>();

/** Answers once nothing is stale. A reassessment that is cancelled along with the job ahead of it starts again. */
export async function catchUp(session: Session): Promise<void> {
  const { corpus } = session;
  const reassess = async (): Promise<void> => {
    while (session.corpus === corpus && corpus.hasStale()) {
      await session.runJob('reassess', {}).catch((error: unknown) => {
        if (!(error instanceof Cancelled)) throw error;
      });
    }
  };
  const reassessment = running.get(corpus) ?? reassess().finally(() => running.delete(corpus));
  running.set(corpus, reassessment);
  await reassessment;
}
