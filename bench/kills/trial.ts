// One kill, and the examination of what it left.
import { isDeepStrictEqual } from 'node:util';
import { Api } from '../../src-main/api/api.ts';
import { check } from '../../src-main/durability/check.ts';
import { seededRandom } from '../accuracy/random.ts';
import { startChild, type Ending } from './child.ts';
import type { Fault } from './faults.ts';
import { quietly, type Fixture } from './fixture.ts';
import type { KillPoint } from './kill-hook.ts';
import { loadState, type Kind, type State } from './kinds.ts';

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
  readonly #fixture: Fixture;
  readonly #kind: Kind;
  #baseline: Promise<{ before: State; after: State; steps: number }> | undefined;

  constructor(fixture: Fixture, kind: Kind) {
    this.#fixture = fixture;
    this.#kind = kind;
  }

  /** The seed picks a step, and for every other kill a delay after it. */
  async kill(seed: number, fault?: Fault): Promise<Verdict> {
    const { before, after, steps } = await (this.#baseline ??= this.#runBaseline());
    const random = seededRandom(seed);
    const step = 1 + Math.floor(random() * steps);
    const delayMs = random() < 0.5 ? 0 : random() * LONGEST_DELAY_MS;
    const { wasKilled, stepLog, acknowledged } = await this.#run({ step, delayMs, fault });
    const last = stepLog.at(-1) ?? 'answered';
    const timing = { isInside: wasKilled && last !== 'answered', step: last };
    try {
      const problems = this.#findProblems();
      const warnings = await this.#open();
      const now = this.#loadState();
      const violations = this.#kind.judge({ before, after, now, acknowledged, warnings });
      return {
        ...timing,
        isHalfway: ![before, after].some((state) => isDeepStrictEqual(state, now)),
        broken: [
          ...problems,
          ...Object.keys(violations).filter((name) => violations[name]),
          ...(await this.#recover(after)),
        ],
      };
    } catch (error) {
      return { ...timing, isHalfway: true, broken: [String(error)] };
    }
  }

  async #runBaseline(): Promise<{ before: State; after: State; steps: number }> {
    this.#fixture.reset();
    const before = this.#loadState();
    const { stepLog } = await this.#run({ step: 0, delayMs: 0 });
    const after = this.#loadState();
    if (isDeepStrictEqual(before, after)) throw new Error(`${this.#kind.operation} changed nothing.`);
    return { before, after, steps: stepLog.filter((step) => step !== 'answered').length };
  }

  async #run(killPoint: Omit<KillPoint, 'operation'>): Promise<Ending & { acknowledged: string[] }> {
    const { args, operation, drive } = this.#kind;
    this.#fixture.reset();
    const child = startChild(args, { operation, ...killPoint }, this.#fixture.scratch);
    const [ending, acknowledged = []] = await Promise.all([child.ending, drive?.(child)]);
    return { ...ending, acknowledged };
  }

  async #recover(after: State): Promise<string[]> {
    if (!this.#kind.repeat) return [];
    await this.#kind.repeat();
    const isAsMeant = isDeepStrictEqual(this.#loadState(), after);
    return [
      ...this.#findProblems(),
      ...(await this.#open()),
      ...(isAsMeant ? [] : ['doing the work again ends otherwise']),
    ];
  }

  /** Returns what the expert is told. */
  async #open(): Promise<string[]> {
    const api = new Api('window');
    try {
      await api.call('corpus.open', { path: this.#kind.args[1] });
      return (await api.call('app.state', {})).warnings;
    } finally {
      await api.close();
    }
  }

  #findProblems(): string[] {
    return check({ path: this.#kind.args[1], mend: false }, quietly).problems.map(({ message }) => message);
  }

  #loadState(): State {
    return loadState(this.#kind);
  }
}
