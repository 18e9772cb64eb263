import type { PreparedRiskModel } from './learn.ts';

/** A sentence takes about 4 kB. */
const SENTENCES_KEPT = 20_000;
/** After so many rounds of learning on other homographs, the expert has left this one. */
const IDLE_ROUNDS = 20;

/** The learners of the homographs under review. The latest is kept whatever its size. */
export class RiskModelCache {
  /** The least recently used first. */
  readonly #kept = new Map<string, { prepared: PreparedRiskModel; round: number }>();
  #round = 0;

  get(homograph: string): PreparedRiskModel | undefined {
    return this.#kept.get(homograph)?.prepared;
  }

  set(homograph: string, prepared: PreparedRiskModel | undefined): void {
    this.#round++;
    this.#kept.delete(homograph);
    if (!prepared) return;
    let sentences = this.#kept
      .values()
      .reduce((sum, each) => sum + each.prepared.keys.length, prepared.keys.length);
    for (const [oldest, each] of this.#kept) {
      if (sentences <= SENTENCES_KEPT && this.#round - each.round < IDLE_ROUNDS) break;
      this.#kept.delete(oldest);
      sentences -= each.prepared.keys.length;
    }
    this.#kept.set(homograph, { prepared, round: this.#round });
  }
}
