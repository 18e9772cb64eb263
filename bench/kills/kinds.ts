// The kinds of work that are killed, and what must hold of each afterwards.
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { sync } from '../../src-main/gold/sync/sync.ts';
import { mergeCopy } from '../../src-main/replication/merge-copy.ts';
import type { OccurrenceView } from '../../src-main/review/views.ts';
import type { Reply } from '../../src-main/util/errors.ts';
import type { Child } from './child.ts';
import { readFiles, importInto, quietly, loadViews, withCorpus, type Fixture } from './fixture.ts';

const DECISIONS_IN_STREAM = 20;

/** What the corpus says of each sentence, less the clock and the estimates, and what the gold folder holds. */
export interface State {
  sentences: Pick<OccurrenceView, 'id' | 'homograph'>[];
  gold: Map<string, string>;
}

export interface Outcome {
  before: State;
  /** As the work leaves things when it is not killed. */
  after: State;
  now: State;
  /** The sentences whose decision was acknowledged. */
  acknowledged: string[];
  /** What opening the corpus told the expert. */
  warnings: string[];
}

export interface Kind {
  operation: string;
  /** Of the command line: the command, the corpus, and the rest. */
  args: [string, string, ...string[]];
  folder: string;
  /** Plays the user. Returns the sentences whose decision was acknowledged. */
  drive?: (child: Child) => Promise<string[]>;
  /** Each way of breaking an invariant, and whether it happened. */
  judge: (outcome: Outcome) => Record<string, boolean>;
  /** The same work again, which must end as if nothing had happened. */
  repeat?: () => unknown;
}

export function loadState({ args: [, corpus], folder }: Kind): State {
  const sentences = withCorpus(corpus, loadViews).map(
    ({ id, homograph, sentence, votes, decisions, conflicts }) => ({
      id,
      homograph,
      sentence,
      conflicts,
      votes: votes.map(({ source, answer }) => `${source.name} ${answer}`).sort(),
      decisions: decisions.map(({ decision }) => decision),
    }),
  );
  return { sentences, gold: readFiles(folder) };
}

function isWholeOrAbsent(
  outcome: Outcome,
  isPart: (sentence: State['sentences'][number]) => boolean,
): boolean {
  const { before, after, now } = outcome;
  return [before, after].some(({ sentences }) =>
    isDeepStrictEqual(sentences.filter(isPart), now.sentences.filter(isPart)),
  );
}

const judgeChangeset: Kind['judge'] = (outcome) => ({
  'half of the work is seen': !isWholeOrAbsent(outcome, () => true),
});

const judgeVotes: Kind['judge'] = (outcome) => ({
  "half of a homograph's votes are seen": [
    ...new Set(outcome.after.sentences.map(({ homograph }) => homograph)),
  ].some((form) => !isWholeOrAbsent(outcome, ({ homograph }) => homograph === form)),
});

const judgeDecisions: Kind['judge'] = ({ before, after, now, acknowledged }) => {
  const isAs = ({ sentences }: State, index: number): boolean =>
    isDeepStrictEqual(sentences[index], now.sentences[index]);
  return {
    'an acknowledged decision is lost': after.sentences.some(
      ({ id }, index) => acknowledged.includes(id) && !isAs(after, index),
    ),
    'a sentence is neither as it was nor as decided': after.sentences.some(
      (_, index) => !isAs(before, index) && !isAs(after, index),
    ),
  };
};

/** A fixed text counts as the line that it replaces. */
function listGoldLines({ gold }: State): string[] {
  const texts = [...gold].flatMap(([name, text]) => (name.endsWith('.txt') ? text.split('\n') : []));
  return texts.filter(Boolean).map((line) => line.replace(/ \(us\)$/, ''));
}

/** The folder's lock stays until the next sync, after which the whole folder is compared. */
const hasDraft = ({ gold }: State): boolean =>
  gold.keys().some((name) => !name.endsWith('.txt') && !name.startsWith('.magiah-lock'));

const judgeSync: Kind['judge'] = ({ before, after, now, warnings }) => {
  const staying = new Set(listGoldLines(before)).intersection(new Set(listGoldLines(after)));
  const present = new Set(listGoldLines(now));
  return {
    'a gold sentence is in no file': !staying.isSubsetOf(present),
    'a sentence is in two files, and the expert is not told':
      present.size < listGoldLines(now).length && warnings.length === 0,
    'a draft outlasts the opening': hasDraft(now),
    "the corpus's votes or decisions have changed": !isDeepStrictEqual(now.sentences, before.sentences),
  };
};

const judgeTextSync: Kind['judge'] = ({ before, after, now }) => {
  // A word's sentence follows its file, and so may be either.
  const listOpinions = ({ sentences }: State) => sentences.map((word) => ({ ...word, sentence: null }));
  return {
    'a file is neither as it was nor as corrected': [...after.gold].some(
      ([name, text]) => ![before.gold.get(name), text].includes(now.gold.get(name)),
    ),
    'a draft outlasts the opening': hasDraft(now),
    'the votes and decisions are neither as before nor as after': ![before, after].some((state) =>
      isDeepStrictEqual(listOpinions(state), listOpinions(now)),
    ),
  };
};

/** Decides as the window does, one sentence after another, until the host dies or all are decided. */
async function decideInStream(child: Child, ids: readonly string[]): Promise<string[]> {
  const acknowledged: string[] = [];
  for await (const address of createInterface(child.output)) {
    const { origin, hash } = new URL(address);
    for (const id of ids) {
      const reply = await fetch(`${origin}/api/review.decide`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${hash.replace('#token=', '')}` },
        body: JSON.stringify({ ids: [id], decision: { kind: 'choose', reading: 2 } }),
      })
        .then((response) => response.json() as Promise<Reply>)
        .catch(() => null);
      if (!reply?.ok) break;
      acknowledged.push(id);
    }
    child.stop();
  }
  return acknowledged;
}

export function listKinds(fixture: Fixture): Record<string, Kind> {
  const { corpus, gold, sheet, otherCopy } = fixture;
  const undecided = withCorpus(corpus, loadViews).flatMap(({ id, decisions }) =>
    decisions.length === 0 ? [id] : [],
  );
  const [first = ''] = undecided;
  const syncWith = (folder: string, path = corpus, judge = judgeSync): Kind => ({
    operation: 'sync.apply',
    args: ['sync', path, folder],
    folder,
    judge,
    repeat: () => withCorpus(path, (opened) => sync(opened, { folder }, quietly)),
  });
  return {
    'decide in the window': {
      operation: 'review.decide',
      args: ['open', corpus, '--browser'],
      folder: gold,
      drive: (child) => decideInStream(child, undecided.slice(0, DECISIONS_IN_STREAM)),
      judge: judgeDecisions,
    },
    decide: {
      operation: 'review.decide',
      args: ['decide', corpus, first, '2'],
      folder: gold,
      drive: async ({ output }) => ((await output.toArray()).length > 0 ? [first] : []),
      judge: judgeDecisions,
    },
    import: {
      operation: 'import',
      args: ['import', corpus, sheet],
      folder: gold,
      judge: judgeChangeset,
      repeat: () => importInto(corpus, [sheet]),
    },
    classify: {
      operation: 'classify',
      args: ['classify', corpus, '--model', 'lexical'],
      folder: gold,
      judge: judgeVotes,
    },
    merge: {
      operation: 'merge',
      args: ['merge', corpus, otherCopy],
      folder: gold,
      judge: judgeChangeset,
      repeat: () => withCorpus(corpus, (opened) => mergeCopy(opened, otherCopy, quietly)),
    },
    sync: syncWith(gold),
    'sync to a new folder': syncWith(fixture.newGold),
    'sync of pointed text': syncWith(fixture.text, fixture.textCorpus, judgeTextSync),
  };
}
