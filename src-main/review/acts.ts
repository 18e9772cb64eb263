// What the expert does. Each act is one durable transaction and one step of undo.
import { randomUUID } from 'node:crypto';
import type { Decision } from '../concepts.ts';
import type { Corpus } from '../corpus/corpus.ts';
import type { Act, Author, Entry, NewEntry } from '../corpus/log.ts';
import type { Key } from '../corpus/scope.ts';
import { UserError } from '../errors.ts';
import { remark } from './marks.ts';
import { homographViewOf } from './overview.ts';
import { keysOf, viewsOf } from './queue.ts';
import { standingEntries, subjectOf } from './standing.ts';
import type { Change } from './views.ts';

export function decide(corpus: Corpus, author: Author, ids: readonly string[], decision: Decision): Change {
  if ('reading' in decision && decision.reading !== 'other') {
    for (const homograph of homographsOf(corpus, keysOf(corpus, ids))) {
      if (!corpus.inventory.analysesOf(homograph).some(({ digit }) => digit === decision.reading)) {
        throw new UserError(`${homograph} has no analysis ${decision.reading}.`);
      }
    }
  }
  return perform(corpus, author, ids, decision);
}

export function flag(corpus: Corpus, author: Author, id: string, flagged: boolean): Change {
  return perform(corpus, author, [id], { kind: flagged ? 'flag' : 'unflag' });
}

export function note(corpus: Corpus, author: Author, id: string, text: string): Change {
  return perform(corpus, author, [id], { kind: 'note', text: text.trim() });
}

/** Takes back the author's latest act that is still in effect. */
export function undo(corpus: Corpus, author: Author): Change | null {
  return takeBack(corpus, author, 'undo', (entries) =>
    firstBatch(entries.filter(({ entry, isLive }) => isLive && subjectOf(entry.act) !== 'history')),
  );
}

/** Takes back the author's latest undo, unless they have acted since. */
export function redo(corpus: Corpus, author: Author): Change | null {
  return takeBack(corpus, author, 'redo', (entries) =>
    firstBatch(
      entries.filter(
        ({ entry, isLive }) => (isLive && entry.act.kind === 'undo') || subjectOf(entry.act) !== 'history',
      ),
    ).filter(({ act }) => act.kind === 'undo'),
  );
}

function perform(corpus: Corpus, author: Author, ids: readonly string[], act: Act): Change {
  return corpus.write(() => {
    const keys = keysOf(corpus, ids);
    const history = corpus.log.of({ keys });
    const replacedBy = (key: Key): string[] =>
      standingEntries(history.get(key) ?? [])
        .filter((entry) => subjectOf(entry.act) === subjectOf(act))
        .map(({ id }) => id);
    return record(
      corpus,
      author,
      keys.map((key) => ({ key, act, supersedes: replacedBy(key) })),
    );
  });
}

interface Past {
  entry: Entry;
  isLive: boolean;
}
type History = IteratorObject<Past>;

function takeBack(
  corpus: Corpus,
  author: Author,
  kind: 'undo' | 'redo',
  pick: (history: History) => Entry[],
): Change | null {
  return corpus.write(() => {
    const entries = pick(historyOf(corpus, author.who)).reverse();
    if (entries.length === 0) return null;
    return record(
      corpus,
      author,
      entries.map(({ key, id }) => ({ key, act: { kind }, supersedes: [id] })),
    );
  });
}

/** One person's entries, newest first, each with whether it has escaped being taken back. */
function* historyOf(corpus: Corpus, who: string): Generator<Past> {
  const takenBack = new Set<string>();
  for (const entry of corpus.log.newestFirst()) {
    const isLive = !takenBack.has(entry.id);
    if (isLive && subjectOf(entry.act) === 'history') entry.supersedes.forEach((id) => takenBack.add(id));
    if (entry.who === who) yield { entry, isLive };
  }
}

function firstBatch(history: History): Entry[] {
  const batch: Entry[] = [];
  for (const { entry } of history) {
    if (batch[0] && entry.batch !== batch[0].batch) break;
    batch.push(entry);
  }
  return batch;
}

function record(
  corpus: Corpus,
  author: Author,
  acts: Pick<NewEntry, 'key' | 'act' | 'supersedes'>[],
): Change {
  const stamp = { ...author, batch: randomUUID(), at: new Date().toISOString() };
  for (const act of acts) corpus.log.append({ id: randomUUID(), ...stamp, ...act });
  const keys = acts.map(({ key }) => key);
  const homographs = homographsOf(corpus, keys);
  remark(corpus, keys, homographs);
  return {
    occurrences: viewsOf(corpus, keys),
    homographs: homographs.map((form) => homographViewOf(corpus, form)),
  };
}

function homographsOf(corpus: Corpus, keys: readonly Key[]): string[] {
  return [...new Set(corpus.occurrences.of({ keys }).map(({ homograph }) => homograph))];
}
