/**
 * Aborts on the first signal that would have ended the process. Later ones are absorbed, since one Ctrl+C
 * arrives from the terminal, from npm and from the launcher, and must not cut the closing short.
 */
export function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => controller.abort());
  return controller.signal;
}
