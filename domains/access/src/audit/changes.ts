import type { AuditEntry } from './audit.contract.ts';

export interface Change {
  campo: string;
  antes: string;
  depois: string;
}

type Snapshot = Record<string, unknown>;

function shown(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Sim' : 'Não';
  if (Array.isArray(value)) return value.map(shown).join(', ');
  return typeof value === 'string' ? value : value == null ? '' : JSON.stringify(value);
}

function isSnapshot(value: unknown): value is Snapshot {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Of two lists, each side shows only what the other lacks. */
function apartFrom(value: unknown, other: unknown): unknown {
  return Array.isArray(value) && Array.isArray(other)
    ? value.filter((item) => !other.some((each) => shown(each) === shown(item)))
    : value;
}

/** The fields that differ between a record's two states, with those of inner objects spelled out. */
export function changesOf({ antes, depois }: Pick<AuditEntry, 'antes' | 'depois'>): Change[] {
  const names = Object.keys({ ...antes, ...depois }).filter((name) => name !== 'versao');
  return names.sort().flatMap((campo) => {
    const [old, now] = [antes?.[campo], depois?.[campo]];
    if (isSnapshot(old) || isSnapshot(now)) {
      const inner = changesOf({ antes: isSnapshot(old) ? old : null, depois: isSnapshot(now) ? now : null });
      return inner.map((change) => ({ ...change, campo: `${campo}.${change.campo}` }));
    }
    const change = { campo, antes: shown(apartFrom(old, now)), depois: shown(apartFrom(now, old)) };
    return change.antes === change.depois ? [] : [change];
  });
}
