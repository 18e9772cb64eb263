import { z } from 'zod';
import type { Fetch } from '../jobs/fetch-relay.ts';
import { toFailure, UserError } from '../util/errors.ts';
import { requireOpening } from './opening.ts';
import { loadAllOperations, loadOperation, type Operation } from './operations.ts';
import { ReplyCache } from './reply-cache.ts';
import { resolveHomographs } from './resolve-homographs.ts';
import { Session, type Client } from './session.ts';
import type { Input, OperationName, Output, Reply } from './types.ts';

/** The entry point for every host: one user's session, behind the table of operations. */
export class Api {
  readonly #client: Client;
  readonly #session: Session;
  readonly #replies = new ReplyCache();
  /** Loading is chained, so that calls start in their order even if one must wait for its code. */
  #lastLoad: Promise<unknown>;

  /** `client` goes into the log with each act. Downloads use `fetch`, if given, in the place of Node's. */
  constructor(client: Client, fetch?: Fetch) {
    this.#client = client;
    this.#session = new Session(client, fetch);
    // No key must wait for code to load. A failure to load is met again, and reported, by the call that needs the code.
    this.#lastLoad = Promise.allSettled(client === 'window' ? [loadAllOperations()] : []);
  }

  /** For callers in this process. Throws what the operation throws. */
  async call<Name extends OperationName>(name: Name, input: Input<Name>): Promise<Output<Name>> {
    return (await this.#run(name, await this.#load(name), input)) as Output<Name>;
  }

  /** For a window's messages, which may hold anything. `opening` is the id of its `Opening`. Never throws. */
  async answer(name: unknown, input: unknown, opening?: string): Promise<Reply> {
    try {
      const operation = await this.#load(String(name));
      if (opening !== undefined) requireOpening(this.#session, opening, String(name));
      const value = await this.#replies.once(input, () => this.#run(String(name), operation, input));
      return { ok: true, value };
    } catch (error) {
      return { ok: false, failure: toFailure(error) };
    }
  }

  /** Stops any job, and leaves the corpus as one whole file. */
  async close(): Promise<void> {
    await this.#lastLoad;
    await this.#session.close();
  }

  #load(name: string): Promise<Operation> {
    const loading = this.#lastLoad.then(async () => {
      const operation = await loadOperation(name);
      if (!operation) throw new UserError(`There is no operation "${name}".`);
      return operation;
    });
    this.#lastLoad = Promise.allSettled([loading]);
    return loading;
  }

  async #run(name: string, operation: Operation, input: unknown): Promise<unknown> {
    const parsed = operation.input.safeParse(input);
    if (!parsed.success) throw new UserError(z.prettifyError(parsed.error));
    if ('needsSentences' in operation) this.#session.corpus.documents.requireSentences();
    const data = resolveHomographs(this.#session, parsed.data);
    const isSlow = (): boolean =>
      !('isSlow' in operation) || operation.isSlow(this.#session.corpus, data as never);
    const needsThread =
      operation.kind === 'job' || (operation.kind === 'query' && this.#client === 'window' && isSlow());
    if (needsThread) return this.#session.runJob(name, data);
    // The schema and the handler come from one row of the table, which the type of a union cannot say.
    const result: unknown = await operation.run(this.#session, data as never);
    this.#session.journalNewActs();
    return result;
  }
}
