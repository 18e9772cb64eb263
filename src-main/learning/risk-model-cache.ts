import { sum } from 'd3-array';
import type { PreparedRiskModel } from './learn.ts';

/** A sentence takes about 4 kB. */
const MAX_SENTENCES = 20_000;
/** After so many rounds of learning on other homographs, the expert has left this one. */
const IDLE_ROUNDS = 20;

/** An LRU cache of the risk models of the homographs under review. The latest is kept whatever its size. */
export class RiskModelCache {
  /** The least recently used first. */
  readonly #entries = new Map<string, { prepared: PreparedRiskModel; round: number }>();
  #round = 0;

  get(homograph: string): PreparedRiskModel | undefined {
    return this.#entries.get(homograph)?.prepared;
  }

  set(homograph: string, prepared: PreparedRiskModel | undefined): void {
    this.#round++;
    this.#entries.delete(homograph);
    if (!prepared) return;
    let sentences = prepared.keys.length + sum(this.#entries.values(), (entry) => entry.prepared.keys.length);
    for (const [oldest, entry] of this.#entries) {
      if (sentences <= MAX_SENTENCES && this.#round - entry.round < IDLE_ROUNDS) break;
      this.#entries.delete(oldest);
      sentences -= entry.prepared.keys.length;
    }
    this.#entries.set(homograph, { prepared, round: this.#round });
  }
}
