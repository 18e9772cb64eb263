// The keystrokes that a simulated expert needs to fix 90% of the errors planted in challenge-2023.
//
//   node bench/workbench/keystrokes.ts [--every N] [--model M]
//
// The expert judges rightly any sentence that a screen shows, knows nothing of the others, and is stopped on each
// homograph at the mark. Keys are those of the window's table of commands, and a chord counts each of its keys.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { program } from '@commander-js/extra-typings';
import { Api } from '../../src-main/api/api.ts';
import type { Digit, Input, Lookalikes, OccurrenceView } from '../../src-main/api/types.ts';
import { formatMarked } from '../../src-main/hebrew/sentence.ts';
import { sum } from '../../src-main/stats/vectors.ts';
import { report, round } from '../accuracy/measures.ts';
import { seededRandom } from '../accuracy/random.ts';
import { readChallengeSet, type ChallengeHomograph } from '../data.ts';
import { PLANTINGS } from '../models/plantings.ts';
import { benchFolder } from '../speed/support.ts';

const { every, model } = program
  .option('--every <n>', 'only every Nth homograph', Number, 1)
  .option('--model <name>', 'the classifier', 'context')
  .parse()
  .opts();

const GOAL = 0.9;
/** The lines that the concordance shows in a window of the default size. */
const PAGE = 13;

/** The window's code is typed for a browser, so only what is read of it is typed here. */
const fromWindow = async <Module>(path: string): Promise<Module> =>
  (await import(`../../src-renderer/${path}`)) as Module;
const { commands } = await fromWindow<{ commands: Record<string, { keys?: string[] }> }>(
  'commands/commands.ts',
);
const { DECISIONS_PER_REFIT } = await fromWindow<{ DECISIONS_PER_REFIT: number }>('models/runs.ts');
const { VISIBLE_AHEAD } = await fromWindow<{ VISIBLE_AHEAD: number }>('review/queue.ts');

const api = new Api('window');

/** One expert's work on one homograph. */
class Sitting {
  keys = 0;
  fixed = 0;
  readonly read = new Set<string>();
  readonly homograph: string;
  readonly planted: number;
  readonly #truth: (occurrence: OccurrenceView) => Digit;
  #unlearned = { decisions: 0, corrections: 0 };

  constructor(homograph: string, planted: number, truth: (occurrence: OccurrenceView) => Digit) {
    [this.homograph, this.planted, this.#truth] = [homograph, planted, truth];
  }

  get isDone(): boolean {
    return this.fixed >= GOAL * this.planted;
  }

  press(command: string, times = 1): void {
    const chord = command === 'digit' ? 'Digit1' : commands[command]?.keys?.[0];
    if (chord === undefined) throw new Error(`The command ${command} has no key.`);
    this.keys += times * chord.split('+').length;
  }

  judge(occurrence: OccurrenceView): Digit {
    this.read.add(occurrence.id);
    return this.#truth(occurrence);
  }

  async decide(occurrences: OccurrenceView[], reading: Digit): Promise<void> {
    const corrections = occurrences.filter(({ label }) => label !== reading).length;
    const decision = { kind: corrections > 0 ? 'choose' : 'confirm', reading } as const;
    if (occurrences.length > 0)
      await api.call('review.decide', { ids: occurrences.map(({ id }) => id), decision });
    this.fixed += corrections;
    this.#unlearned.decisions += occurrences.length;
    this.#unlearned.corrections += corrections;
  }

  /** As the window does, except where no label has changed and the fit would be the same. */
  async refitIfDue(): Promise<void> {
    const { decisions, corrections } = this.#unlearned;
    if (decisions < DECISIONS_PER_REFIT || this.isDone) return;
    this.#unlearned = { decisions: 0, corrections: 0 };
    if (corrections > 0) await api.call('refit', { homograph: this.homograph });
  }

  lines(
    filter: Input<'concordance.page'>['filter'],
    sort: 'risk' | 'before' | 'after' | 'arrival',
    offset: number,
  ): Promise<OccurrenceView[]> {
    return api.call('concordance.page', {
      filter: { ...filter, homograph: this.homograph },
      sort,
      offset,
      limit: PAGE,
    });
  }
}

/** The order does not depend on the decisions, so they are counted without being written. */
async function inFileOrder(sitting: Sitting): Promise<void> {
  sitting.press('concordance');
  sitting.press('sortArrival');
  for (let offset = 0; !sitting.isDone; offset += PAGE) {
    for (const line of await sitting.lines({}, 'arrival', offset)) {
      const isWrong = sitting.judge(line) !== line.label;
      sitting.press(isWrong ? 'digit' : 'confirm');
      sitting.fixed += Number(isWrong);
      if (sitting.fixed >= GOAL * sitting.planted) return;
    }
  }
}

/** The disputes and then the rest by risk, one key a sentence. */
async function byQueue(
  sitting: Sitting,
  afterCorrection?: (id: string, reading: Digit) => Promise<string[]>,
): Promise<void> {
  let only: 'disputed' | undefined = 'disputed';
  let run: OccurrenceView[] = [];
  while (!sitting.isDone) {
    const skip = run.map(({ id }) => id);
    const limit = VISIBLE_AHEAD + 1 - run.length;
    if (limit > 0)
      run.push(...(await api.call('review.queue', { homograph: sitting.homograph, only, skip, limit })));
    const current = run.shift();
    if (!current) {
      if (only === undefined) throw new Error(`The queue of ${sitting.homograph} ended with errors left.`);
      sitting.press('all');
      only = undefined;
      continue;
    }
    const reading = sitting.judge(current);
    sitting.press(reading === current.label ? 'confirm' : 'digit');
    await sitting.decide([current], reading);
    const settled = reading === current.label ? [] : ((await afterCorrection?.(current.id, reading)) ?? []);
    run = run.filter(({ id }) => !settled.includes(id));
    await sitting.refitIfDue();
  }
}

/** It opens with every line selected. If most of the first page is wrong, the expert reads on and spares the rest. */
async function takeOffer(
  sitting: Sitting,
  { side, word, label, count }: Lookalikes,
  reading: Digit,
): Promise<string[]> {
  const page = (offset: number): Promise<OccurrenceView[]> =>
    sitting.lines(
      { neighbour: { side, word }, label, states: ['undecided'] },
      side === 'before' ? 'after' : 'before',
      offset,
    );
  const lines = await page(0);
  if (lines.filter((line) => sitting.judge(line) === reading).length <= lines.length / 2) {
    sitting.press('back');
    return [];
  }
  while (lines.length < count) lines.push(...(await page(lines.length)));
  let cursor = 0;
  for (const [index, line] of lines.entries()) {
    if (sitting.judge(line) === reading) continue;
    sitting.press('nextPage', Math.floor((index - cursor) / PAGE));
    sitting.press('next', (index - cursor) % PAGE);
    sitting.press('select');
    cursor = index + 1;
  }
  if (count > PAGE) sitting.press('nextPage', Math.ceil((count - cursor) / PAGE));
  // The second key is the preview's Enter.
  for (const command of ['digit', 'confirm']) sitting.press(command);
  const wrong = lines.filter((line) => sitting.judge(line) === reading);
  await sitting.decide(wrong, reading);
  return wrong.map(({ id }) => id);
}

/** One error beside a word may be chance, so an offer is taken when it is made for the second time. */
function withOffers(sitting: Sitting): Promise<void> {
  const made: string[] = [];
  return byQueue(sitting, async (id, reading) => {
    const offers = await api.call('concordance.lookalikes', { id });
    const names = offers.map(({ side, word, label }) => `${side} ${word} ${label}`);
    const index = names.findIndex((name) => made.filter((earlier) => earlier === name).length === 1);
    made.push(...names);
    const offer = offers[index];
    if (!offer || sitting.isDone) return [];
    sitting.press(index === 0 ? 'moreLikeThis' : 'moreLikeThisToo');
    return takeOffer(sitting, offer, reading);
  });
}

/** The riskiest page of each analysis in turn: the odd lines are corrected, and Enter confirms the rest. */
async function byPages(sitting: Sitting, digits: Digit[]): Promise<void> {
  sitting.press('reading');
  sitting.press('sortRisk');
  for (let turn = 0; ; turn++) {
    const label = digits[turn % digits.length] ?? 0;
    const lines = await sitting.lines({ label, states: ['undecided'] }, 'risk', 0);
    let cursor = 0;
    for (const [index, line] of lines.entries()) {
      const reading = sitting.judge(line);
      if (reading === label) continue;
      sitting.press('next', index - cursor);
      sitting.press('digit');
      cursor = index + 1;
      await sitting.decide([line], reading);
      if (sitting.isDone) return;
    }
    if (lines.length > 0) sitting.press('confirmPage');
    await sitting.decide(
      lines.filter((line) => sitting.judge(line) === label),
      label,
    );
    sitting.press('nextLabel');
    await sitting.refitIfDue();
  }
}

const WAYS: Record<string, (sitting: Sitting, digits: Digit[]) => Promise<void>> = {
  'file order': inFileOrder,
  'the queue': (sitting) => byQueue(sitting),
  'the queue, with "more like this" in bulk': withOffers,
  'read-through by risk, a page at a time': byPages,
};

/** Without repeated sentences, and shuffled, so that a planted line has no telling place in its file. */
function tidied(homograph: ChallengeHomograph): ChallengeHomograph {
  const random = seededRandom(1);
  const distinct = new Map(
    homograph.examples.map((example) => [formatMarked(example.context), { example, lot: random() }]),
  );
  return {
    ...homograph,
    examples: [...distinct.values()].sort((a, b) => a.lot - b.lot).map(({ example }) => example),
  };
}

/** Leaves a closed corpus of one homograph with these labels and the classifier's votes. */
async function corpusWith(
  { form, pointed, examples }: ChallengeHomograph,
  labels: Digit[],
  path: string,
): Promise<void> {
  mkdirSync(join(`${path}.gold`, form), { recursive: true });
  pointed.forEach((name, index) => {
    const lines = examples
      .filter((_, at) => labels[at] === index + 1)
      .map(({ context }) => `${formatMarked(context)}\n`);
    writeFileSync(join(`${path}.gold`, form, `${name}.txt`), lines.join(''));
  });
  await api.call('corpus.create', { path });
  await api.call('import', { paths: [`${path}.gold`] });
  await api.call('classify', { model });
  await api.call('corpus.close', {});
}

const folder = benchFolder();
const homographs = readChallengeSet('challenge-2023')
  .filter((_, index) => index % every === 0)
  .map(tidied);

for (const planting of ['random', 'collocation'] as const) {
  const random = seededRandom(2023);
  const sittings: [way: string, Sitting][] = [];
  for (const homograph of homographs) {
    const { form, pointed, examples } = homograph;
    const labels = PLANTINGS[planting](homograph, random);
    const planted = examples.filter(({ label }, at) => label !== labels[at]).length;
    if (planted === 0) continue;
    const truths = new Map(examples.map(({ context, label }) => [formatMarked(context), pointed[label - 1]]));
    const [original, copy] = [join(folder, `${planting} ${form}.magiah`), join(folder, 'copy.magiah')];
    await corpusWith(homograph, labels, original);
    for (const [way, work] of Object.entries(WAYS)) {
      copyFileSync(original, copy);
      const analyses = (await api.call('corpus.open', { path: copy })).homographs[0]?.analyses ?? [];
      const sitting = new Sitting(form, planted, ({ sentence }) => {
        const truth = analyses.find((analysis) => analysis.pointed === truths.get(formatMarked(sentence)));
        if (!truth) throw new Error(`No truth is known for ${formatMarked(sentence)}`);
        return truth.digit;
      });
      await work(
        sitting,
        analyses.map(({ digit }) => digit),
      );
      await api.call('corpus.close', {});
      sittings.push([way, sitting]);
    }
  }
  const rows = Object.keys(WAYS).map((way) => {
    const total = (count: (sitting: Sitting) => number): number =>
      sum(sittings.filter(([name]) => name === way).map(([, sitting]) => count(sitting)));
    const [keystrokes, fixed] = [total(({ keys }) => keys), total(({ fixed }) => fixed)];
    return [
      way,
      {
        keystrokes,
        'sentences read': total(({ read }) => read.size),
        planted: total(({ planted }) => planted),
        fixed,
        'keys an error': round(keystrokes / fixed, 1),
      },
    ] as const;
  });
  const sentences = sum(homographs.map(({ examples }) => examples.length));
  report(
    `Planted: ${planting}. ${homographs.length} homographs, ${sentences} sentences, model ${model}`,
    Object.fromEntries(rows),
  );
}
await api.close();
