// One kill, and the examination of what it left.
import { isDeepStrictEqual } from 'node:util';
import { Api } from '../../src-main/api/api.ts';
import { check } from '../../src-main/durability/check.ts';
import { seededRandom } from '../accuracy/random.ts';
import type { Fault } from './faults.ts';
import { stateOf, type Kind, type State } from './kinds.ts';
import { quietly, type Stage } from './stage.ts';
import type { Tripwire } from './tripwire.ts';
import { startVictim, type Ending } from './victim.ts';

const LONGEST_DELAY_MS = 2;

export interface Verdict {
  /** Whether the process died after the work's first change and before its answer. */
  isInside: boolean;
  /** The last step that it took. */
  step: string;
  /** Whether the corpus or the folder was left neither as it was nor as the finished work leaves it. */
  isHalfway: boolean;
  broken: string[];
}

export class Trials {
  readonly #stage: Stage;
  readonly #kind: Kind;
  #rehearsal: Promise<{ before: State; after: State; steps: number }> | undefined;

  constructor(stage: Stage, kind: Kind) {
    this.#stage = stage;
    this.#kind = kind;
  }

  /** The seed picks a step, and for every other kill a delay after it. */
  async kill(seed: number, fault?: Fault): Promise<Verdict> {
    const { before, after, steps } = await (this.#rehearsal ??= this.#rehearse());
    const random = seededRandom(seed);
    const step = 1 + Math.floor(random() * steps);
    const delayMs = random() < 0.5 ? 0 : random() * LONGEST_DELAY_MS;
    const { wasKilled, trail, acknowledged } = await this.#run({ step, delayMs, fault });
    const last = trail.at(-1) ?? 'answered';
    const landing = { isInside: wasKilled && last !== 'answered', step: last };
    try {
      const problems = this.#problems();
      const warnings = await this.#open();
      const now = this.#state();
      const promises = this.#kind.judge({ before, after, now, acknowledged, warnings });
      return {
        ...landing,
        isHalfway: ![before, after].some((state) => isDeepStrictEqual(state, now)),
        broken: [
          ...problems,
          ...Object.keys(promises).filter((name) => promises[name]),
          ...(await this.#recover(after)),
        ],
      };
    } catch (error) {
      return { ...landing, isHalfway: true, broken: [String(error)] };
    }
  }

  async #rehearse(): Promise<{ before: State; after: State; steps: number }> {
    this.#stage.reset();
    const before = this.#state();
    const { trail } = await this.#run({ step: 0, delayMs: 0 });
    const after = this.#state();
    if (isDeepStrictEqual(before, after)) throw new Error(`${this.#kind.operation} changed nothing.`);
    return { before, after, steps: trail.filter((step) => step !== 'answered').length };
  }

  async #run(tripwire: Omit<Tripwire, 'operation'>): Promise<Ending & { acknowledged: string[] }> {
    const { args, operation, drive } = this.#kind;
    this.#stage.reset();
    const victim = startVictim(args, { operation, ...tripwire }, this.#stage.scratch);
    const [ending, acknowledged = []] = await Promise.all([victim.ending, drive?.(victim)]);
    return { ...ending, acknowledged };
  }

  async #recover(after: State): Promise<string[]> {
    if (!this.#kind.repeat) return [];
    await this.#kind.repeat();
    const isAsMeant = isDeepStrictEqual(this.#state(), after);
    return [
      ...this.#problems(),
      ...(await this.#open()),
      ...(isAsMeant ? [] : ['doing the work again ends otherwise']),
    ];
  }

  /** Returns what the expert is told. */
  async #open(): Promise<string[]> {
    const api = new Api('window');
    try {
      await api.call('corpus.open', { path: this.#stage.corpus });
      return (await api.call('app.state', {})).warnings;
    } finally {
      await api.close();
    }
  }

  #problems(): string[] {
    return check({ path: this.#stage.corpus, mend: false }, quietly).problems.map(({ message }) => message);
  }

  #state(): State {
    return stateOf(this.#stage, this.#kind.folder);
  }
}
