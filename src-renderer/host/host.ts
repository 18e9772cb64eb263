import type {
  DesktopBridge,
  Failure,
  Input,
  OperationName,
  Output,
  Reply,
} from '../../src-main/api/types.ts';
import { t } from '../i18n/i18n.ts';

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
  const reply = await (window.magiah ? window.magiah.call(name, input) : post(name, input));
  if (!reply.ok) throw new HostError(reply.failure);
  return reply.value as Output<Name>;
}

async function post(name: OperationName, input: unknown): Promise<Reply> {
  const token = new URLSearchParams(location.hash.slice(1)).get('token') ?? '';
  try {
    const response = await fetch(`api/${name}`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(input),
    });
    return (await response.json()) as Reply;
  } catch {
    return { ok: false, failure: { kind: 'user', message: t('app.unreachable') } };
  }
}

export function wasCancelled(error: unknown): boolean {
  return error instanceof HostError && error.kind === 'cancelled';
}

export function messageOf(error: unknown): string {
  if (wasCancelled(error)) return t('jobs.cancelled');
  if (error instanceof HostError && error.kind === 'user') return error.message;
  return t('app.fault', { message: error instanceof Error ? error.message : String(error) });
}
