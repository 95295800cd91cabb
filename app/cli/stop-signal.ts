/** Windows never sends SIGTERM. There, Ctrl+Break is SIGBREAK, and closing the console window is SIGHUP. */
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGBREAK', 'SIGHUP'] as const;

/** Aborts when the process is told to stop. The same signal again ends the process at once. */
export function stopSignal(): AbortSignal {
  const stopping = new AbortController();
  for (const signal of SIGNALS) process.once(signal, () => stopping.abort());
  return stopping.signal;
}
