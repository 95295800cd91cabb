import { auditContract } from '@webgestor/access/contract';

/** A record's Histórico, the newest first, each entry with its changes as `[field, before, after]`. */
export async function recordHistory({ api }, entidade, registro) {
  const entries = [];
  for (const entry of (await api(auditContract.list, { entidade, registro })).lista)
    entries.push({ ...entry, changes: (await api(auditContract.read, entry)).alteracoes.map(Object.values) });
  return entries;
}
