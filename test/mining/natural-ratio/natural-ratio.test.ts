// Simulations with a known ratio. MAGIAH_RATIO_RUNS sets how many seeds each one averages.
import { sum } from 'd3-array';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../bench/accuracy/random.ts';
import { identifyOccurrence } from '../../../src-main/corpus/occurrence-ids.ts';
import { formatMarked, parseMarked } from '../../../src-main/hebrew/sentence.ts';
import { computeNaturalRatio } from '../../../src-main/mining/natural-ratio/natural-ratio.ts';
import { listImports } from '../../../src-main/replication/withdraw-import.ts';
import { decide } from '../../../src-main/review/decisions.ts';
import { runExclusive } from '../../../src-main/review/reassess.ts';
import { copyWorkspace, mergeInto, withdraw } from '../../replication/support.ts';
import { scratchFile, writeTree } from '../../support/files.ts';
import {
  ALLOWED,
  ALLOWED_FILE,
  Workspace,
  EXPERT,
  POSSIBLE,
  POSSIBLE_FILE,
  quietly,
} from '../../support/workspace.ts';
import { commonSentences, run } from '../support.ts';

const RUNS = Number(process.env.MAGIAH_RATIO_RUNS ?? 4);
const homograph = 'אפשר';
const TRUTH = 0.3;

// The first half of the text has the rare reading five times as often as the second.
const TEXT = commonSentences(1000);
const numberOf = (line) => Number(/1\d{3}/.exec(line)[0]) - 1000;
const isRare = (line) => numberOf(line) % 10 < (numberOf(line) < 500 ? 5 : 1);
const marked = (line) => line.replace(homograph, '‡אפשר‡');
const RARE = TEXT.filter(isRare).map(marked);

class Study {
  constructor(seed, workspace = new Workspace()) {
    Object.assign(this, { seed, workspace, random: seededRandom(seed) });
  }

  copy = () => new Study(this.seed, copyWorkspace(this.workspace));
  merge = (other) => mergeInto(this.workspace, other.workspace);
  withdrawFirst = () => withdraw(this.workspace, listImports(this.workspace.corpus).at(-1).id);

  sample(size, { seed = '', text = TEXT } = {}) {
    const paths = [scratchFile('text.txt', text.join('\n'))];
    const request = { paths, homographs: [homograph], analyses: [ALLOWED, POSSIBLE], size };
    return run(this.workspace, 'sample', { ...request, seed: `${this.seed}${seed}` });
  }

  /** As a model would that finds every rare sentence which the corpus lacks, and ranks false alarms last. */
  mine() {
    const { corpus } = this.workspace;
    const alarms = TEXT.filter((line) => numberOf(line) % 10 === 9).map(marked);
    const arrivals = [...RARE, ...alarms].map((line) => identifyOccurrence(homograph, parseMarked(line)));
    const find = {
      method: 'diacritizer',
      document: 'text.txt',
      genre: null,
      spelling: null,
      sought: ALLOWED,
    };
    const known = new Set(corpus.occurrences.load({ homograph }).map(({ id }) => id));
    runExclusive(corpus, quietly, () => {
      corpus.stageAndPublish('mine text.txt', (changeset) => {
        changeset.stage([homograph], () => changeset.inventory.addHomograph(homograph));
        for (const pointed of [ALLOWED, POSSIBLE])
          changeset.stage([pointed], () => changeset.inventory.addAnalysis(homograph, { pointed }));
        const fresh = arrivals.filter(({ id }) => !known.has(id));
        changeset.stage(fresh, (arrival) =>
          corpus.textMatches.add(changeset, changeset.addOccurrence(arrival), find),
        );
      });
    });
  }

  /** In the order of the queue. */
  unlabelled() {
    const { corpus } = this.workspace;
    const flags = corpus.assessments.loadQueueFlags({ homograph });
    return corpus.occurrences
      .load({ homograph })
      .filter(({ key }) => flags.get(key).label === null)
      .map(({ id, sentence }) => ({ id, line: formatMarked(sentence) }));
  }

  decide(sentences) {
    for (const [rare, some] of Map.groupBy(sentences, ({ line }) => isRare(line))) {
      const ids = some.map(({ id }) => id);
      decide(this.workspace.corpus, EXPERT, ids, { kind: 'choose', reading: rare ? 1 : 2 });
    }
  }

  read = (count = Infinity) => this.decide(this.unlabelled().slice(0, count));
  pickRare = () => this.decide(this.unlabelled().filter(({ line }) => isRare(line)));
  assignBatch = (share) => this.unlabelled().flatMap(({ line }) => (this.random() < share ? [line] : []));

  async returnSheet(lines) {
    const rows = lines.map((line) => `${line},A,${isRare(line) ? ALLOWED : POSSIBLE}`);
    await this.workspace.import(scratchFile('votes.csv', ['sentence,tagger,label', ...rows].join('\n')));
  }

  tag = (share) => this.returnSheet(this.assignBatch(share));
  importGold = () =>
    this.workspace.import(writeTree({ [ALLOWED_FILE]: RARE.join('\n'), [POSSIBLE_FILE]: '' }));
}

/** Each step is a method's name and its arguments, or a function. */
const ORDERS = {
  'sample, mine, enlarge': [['sample', 150], ['read'], ['mine'], ['read'], ['sample', 500]],
  'and read some': [['sample', 150], ['read'], ['mine'], ['read'], ['sample', 500], ['read', 60]],
  'and tag some': [['sample', 150], ['tag', 1], ['mine'], ['tag', 1], ['sample', 500], ['tag', 0.3]],
  'and read all': [['sample', 150], ['read'], ['mine'], ['read'], ['sample', 500], ['read']],
  'with another seed': [['sample', 150], ['read'], ['mine'], ['read'], ['sample', 500, { seed: 'b' }]],
  'with the likeliest candidates alone read': [
    ...[['sample', 150], ['read'], ['mine'], ['read', 100], ['sample', 500]],
    (study) => study.decide(study.unlabelled().slice(-250)),
  ],
  'with no candidate read': [['sample', 150], ['read'], ['mine'], ['sample', 500], ['tag', 0.4]],
  'mine first': [['mine'], ['read'], ['sample', 150], ['read'], ['sample', 500], ['read', 30]],
  'withdraw the first sample': [
    ['sample', 150],
    ['read'],
    ['mine'],
    ['read'],
    ['withdrawFirst'],
    ['sample', 500],
  ],
  'mine while it is withdrawn': [
    ...[['sample', 400], ['read', 150], ['withdrawFirst'], ['mine'], ['read'], ['sample', 400]],
  ],
  'import gold after tagging': [['sample', 500], ['tag', 0.3], ['importGold']],
  'import gold, then enlarge': [['sample', 150], ['read'], ['importGold'], ['sample', 500]],
  "import another project's sheet": [
    ['sample', 500],
    ['returnSheet', RARE],
    ['tag', 0.3],
  ],
  'pick out the rare, then tag': [['sample', 500], ['pickRare'], ['tag', 0.3]],
  'tag, then pick out the rare': [['sample', 500], ['tag', 0.3], ['pickRare']],
  'pick between two rounds': [['sample', 500], ['tag', 0.2], ['pickRare'], ['tag', 0.2]],
  'pick while a batch is out': [
    ['sample', 500],
    async (study) => {
      const batch = study.assignBatch(0.3);
      study.pickRare();
      await study.returnSheet(batch);
    },
  ],
  'one copy mines and another enlarges': [
    ...[['sample', 150], ['read']],
    async (study) => {
      const other = study.copy();
      study.mine();
      await study.tag(1);
      await other.sample(500);
      await other.tag(0.2);
      study.merge(other);
    },
  ],
  'merge an unrelated, larger sample': [
    async (study) => {
      const other = new Study(study.seed);
      await other.sample(500);
      await study.sample(150);
      for (const step of ['read', 'mine', 'read']) study[step]();
      study.merge(other);
    },
  ],
  'the text grows': [
    ...[['sample', 100, { text: TEXT.slice(0, 500) }], ['read'], ['mine'], ['read']],
    ...[
      ['sample', 500],
      ['read', 100],
    ],
  ],
  'the text grows, with another seed': [
    ...[['sample', 200, { text: TEXT.slice(0, 500) }], ['read'], ['sample', 300, { seed: 'b' }], ['read']],
  ],
};

test.each(Object.entries(ORDERS))(
  'the ratio is unbiased: %s',
  async (name, steps) => {
    const ratios = [];
    for (let seed = 1; seed <= RUNS; seed++) {
      const study = new Study(seed);
      for (const step of steps)
        await (typeof step === 'function' ? step(study) : study[step[0]](...step.slice(1)));
      ratios.push(computeNaturalRatio(study.workspace.corpus, homograph).shares[0]);
    }
    const mean = sum(ratios.map(({ share }) => share)) / RUNS;
    const covered = ratios.filter(({ low, high }) => low <= TRUTH && TRUTH <= high).length;
    if (process.env.MAGIAH_RATIO_RUNS)
      console.log(`${name}: ${mean.toFixed(4)}, ${covered} of ${RUNS} covered`);
    // Three and a half standard errors of a sample of 150.
    expect(Math.abs(mean - TRUTH)).toBeLessThan(3.5 * Math.sqrt((TRUTH * (1 - TRUTH)) / (150 * RUNS)));
    expect(covered).toBeGreaterThanOrEqual(0.75 * RUNS);
  },
  RUNS * 10_000,
);
