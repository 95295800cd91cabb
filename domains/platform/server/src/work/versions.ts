import { refusal } from '@webgestor/contract';

/** Refuses a save over a record that changed after the caller read it. A caller that sends no version saves anyway. */
export function assertCurrent(stored: { versao?: unknown }, seen: { versao?: unknown }): void {
  if (seen.versao === undefined || seen.versao === stored.versao) return;
  throw refusal('stale-version', 'Outra pessoa alterou este registro depois que você o abriu. Nada foi gravado.', {
    status: 409,
  });
}
