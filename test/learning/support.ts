// A gold folder in which one collocation is mislabelled throughout, and another has a reading that no one listed.
import { learnHomograph } from '../../src-main/learning/learn.ts';
import { refitIfRetracted } from '../../src-main/learning/stale-classifier.ts';
import { ModelRun } from '../../src-main/models/run.ts';
import { storeModelVotes } from '../../src-main/models/store-votes.ts';
import { buildBestOfVoter } from '../../src-main/models/voters.ts';
import { computeHere } from '../../src-main/models/worker.ts';
import { decide } from '../../src-main/review/decisions.ts';
import { ALLOWED_FILE, Workspace, EXPERT, POSSIBLE_FILE, quietly } from '../support/workspace.ts';

export const [ALLOWED, POSSIBLE] = [1, 2];

const DEEDS = 'לנסוע לישון לכתוב לרוץ לאכול לשחק ללמוד לבנות לשיר לצייר לקרוא לטייל'.split(' ');
const PLACES = ['בבוקר', 'בחצר', 'בשקט', 'בעיר', 'בחורף'];
const sentences = (openings, after = '') =>
  openings.flatMap((opening, shift) =>
    DEEDS.map((deed, at) => `${opening} ‡אפשר‡ ${after}${deed} ${PLACES[(at + shift) % PLACES.length]}.`),
  );

export const LINES = {
  allowed: sentences(['השר', 'המורה', 'החוק', 'המנהל', 'האב'], 'להם '),
  possible: sentences(['אי', 'כאן', 'עכשיו', 'תמיד', 'היום']),
  habit: [...sentences(['וגם הגשר'], 'לתושבים '), ...sentences(['אמש הגשר'], 'לתושבים ')],
  unlisted: sentences(['סרטו של ג׳ון'], '(John Epsher) על '),
};
const file = (...groups) => `${groups.flat().join('\n')}\n`;
export const GOLD = {
  [ALLOWED_FILE]: file(LINES.allowed),
  [POSSIBLE_FILE]: file(LINES.possible, LINES.habit, LINES.unlisted),
};

async function withRun(work) {
  const run = new ModelRun(computeHere);
  try {
    return await work(run);
  } finally {
    await run.close();
  }
}

/** A workspace that learns as the window's thread does, keeping its risk model from one time to the next. */
export class LearningWorkspace extends Workspace {
  static async classified(files = GOLD) {
    const workspace = new LearningWorkspace();
    await workspace.import((await Workspace.withGold(files)).folder);
    await workspace.classify();
    await workspace.learn();
    return workspace;
  }

  classify() {
    return withRun(async (run) => {
      const votes = await buildBestOfVoter(() => ['built-in'])(run, this.corpus, 'אפשר');
      storeModelVotes(this.corpus, 'אפשר', votes, quietly);
    });
  }

  learn() {
    return withRun(async (run) => {
      for (const homograph of this.corpus.learning.listOutdated()) {
        await refitIfRetracted(this.corpus, run, homograph, quietly);
        this.prepared = await learnHomograph(this.corpus, run, homograph, this.prepared);
      }
    });
  }

  with(word) {
    return this.views().filter(({ sentence }) => (sentence.before + sentence.after).includes(word));
  }

  chooseAll(views, reading) {
    decide(
      this.corpus,
      EXPERT,
      views.map(({ id }) => id),
      { kind: 'choose', reading },
    );
  }

  /** All that the risk model stores, by id. */
  learnt() {
    const { reliability, progress } = this.overview().homographs[0];
    const views = this.views().map(({ id, risk, suggestion }) => [id, { risk, suggestion }]);
    return { views: Object.fromEntries(views), gold: reliability.gold, errorsLeft: progress.errorsLeft };
  }
}
