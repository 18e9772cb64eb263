import type {
  BlindMode,
  DesktopBridge,
  Failure,
  Input,
  OperationName,
  Output,
  Reply,
} from '../../src-main/api/types.ts';
import { say } from '../i18n/say.ts';
import { setOpening, useOpening } from './opening.ts';

declare global {
  interface Window {
    /** Electron's preload sets it. A browser has none. */
    magiah?: DesktopBridge;
  }
}

export class HostError extends Error {
  readonly kind: Failure['kind'];

  constructor({ kind, message }: Failure) {
    super(message);
    this.kind = kind;
  }
}

export async function call<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
): Promise<Output<Name>> {
  const { shown } = useOpening.getState();
  const reply = await (window.magiah ? window.magiah.call(name, input) : post(name, input, shown?.id));
  if (reply.ok) return reply.value as Output<Name>;
  if (reply.failure.kind === 'superseded' && useOpening.getState().shown?.id === shown?.id)
    useOpening.setState({ isSuperseded: true });
  throw new HostError(reply.failure);
}

/** Returns the function that sends the request. The host carries it out once, however often it is sent. */
export function prepareCall<Name extends OperationName>(
  name: Name,
  input: Input<Name>,
): () => Promise<Output<Name>> {
  const identified = { ...input, requestId: crypto.randomUUID() };
  return () => call(name, identified);
}

export async function setBlindMode(mode: BlindMode | null): Promise<void> {
  setOpening(await call('corpus.setBlindMode', { mode }));
}

async function post(name: OperationName, input: unknown, opening: string | undefined): Promise<Reply> {
  const token = new URLSearchParams(location.hash.slice(1)).get('token') ?? '';
  try {
    const response = await fetch(`api/${name}`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        ...(opening && { 'magiah-opening': opening }),
      },
      body: JSON.stringify(input),
    });
    return (await response.json()) as Reply;
  } catch {
    const message = say`Magiah is not answering. If it has stopped, start it again and open the address that it prints.`;
    return { ok: false, failure: { kind: 'user', message } };
  }
}

export function wasCancelled(error: unknown): boolean {
  return error instanceof HostError && error.kind === 'cancelled';
}

export function wasSuperseded(error: unknown): boolean {
  return error instanceof HostError && error.kind === 'superseded';
}

export function messageOf(error: unknown): string {
  if (wasCancelled(error)) return say`Cancelled.`;
  if (error instanceof HostError && error.kind !== 'fault') return error.message;
  return say`Something went wrong inside Magiah: ${error instanceof Error ? error.message : String(error)}`;
}
