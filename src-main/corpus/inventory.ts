import type { Analysis, Inventory } from '../concepts.ts';
import { UserError } from '../errors.ts';
import type { Connection } from './connection.ts';
import { HOMOGRAPH_ID } from './scope.ts';

export interface Homograph {
  form: string;
  guideline: string | null;
}

export class InventoryStore {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** In alphabetical order. */
  homographs(): Homograph[] {
    return this.#db.all('SELECT form, guideline FROM homographs ORDER BY form');
  }

  forms(): string[] {
    return this.homographs().map(({ form }) => form);
  }

  homograph(form: string): Homograph {
    const [found] = this.#db.all<Homograph>('SELECT form, guideline FROM homographs WHERE form = ?', form);
    if (!found) throw new UserError(`The corpus has no homograph ${form}.`);
    return found;
  }

  analysesOf(homograph: string): Analysis[] {
    return this.#db.all(
      `SELECT digit, pointed, gloss FROM analyses WHERE homograph_id = ${HOMOGRAPH_ID} ORDER BY digit`,
      homograph,
    );
  }

  all(): Inventory {
    return new Map(this.forms().map((form) => [form, this.analysesOf(form)]));
  }
}
