import { formatDate, formatDecimal, formatInstant, formatQuantity, formatTaxId, isValidDate } from '@webgestor/core';
import type { AuditEntry, Change } from './audit.contract.ts';

type Snapshot = Record<string, unknown>;

/** By field, the names of the ids and codes that it holds. */
export type ValueNames = Partial<Record<string, Record<string, string>>>;

/** The words for an entry's fields and values. */
export interface Vocabulary {
  labels: ReadonlyMap<string, string>;
  hidden: ReadonlySet<string>;
  names: ValueNames;
}

/** A field with no label reads well enough without its prefix: `contpag_valor_antecipado` is `Valor antecipado`. */
function labelOf({ labels }: Vocabulary, name: string): string {
  const bare = name.replace(/^(cli|contpag|conv|forn|kit|prod)_|_id$/g, '');
  const words = /^[A-Z_]+$/.test(bare) ? bare.toLowerCase() : bare;
  return labels.get(name) ?? labels.get(bare) ?? words.charAt(0).toUpperCase() + words.slice(1).replaceAll('_', ' ');
}

function isSnapshot(value: unknown): value is Snapshot {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function formatted(name: string, text: string, zone: string): string {
  if (/cpf|cnpj/.test(name)) return formatTaxId(text);
  if (/^-?\d+\.\d\d$/.test(text)) return formatDecimal(text);
  if (/^-?\d+\.\d{4,6}$/.test(text)) return formatQuantity(text);
  if (/^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(text) && Date.parse(text)) return formatInstant(new Date(text), zone);
  return isValidDate(text) ? formatDate(text) : text;
}

/** The fields that differ between a record's two states, as a person reads them. */
export function changesOf(entry: Pick<AuditEntry, 'antes' | 'depois' | 'fuso'>, words: Vocabulary): Change[] {
  const { antes, depois, fuso } = entry;

  function shown(name: string, value: unknown): string[] {
    if (Array.isArray(value)) return value.flatMap((item) => shown(name, item));
    if (isSnapshot(value))
      return [
        Object.entries(value)
          .map(([inner, item]) => `${labelOf(words, inner)}: ${shown(inner, item).join()}`)
          .join(' · '),
      ];
    if (typeof value === 'boolean') return [value ? 'Sim' : 'Não'];
    if (typeof value !== 'string' && typeof value !== 'number') return [];
    const known = words.names[name] ?? {};
    return [Object.hasOwn(known, value) ? known[value]! : formatted(name, String(value), fuso)];
  }

  const fields = Object.keys({ ...antes, ...depois }).filter((name) => !words.hidden.has(name));
  const changes = fields.flatMap((name): Change[] => {
    const [old, now, campo] = [antes?.[name], depois?.[name], labelOf(words, name)];
    if (isSnapshot(old) || isSnapshot(now)) {
      const inner = { antes: isSnapshot(old) ? old : null, depois: isSnapshot(now) ? now : null, fuso };
      return changesOf(inner, words).map((change) => ({ ...change, campo: `${campo}: ${change.campo}` }));
    }
    // Of two lists, each side shows only what the other lacks.
    const [before, after] = [new Set(shown(name, old)), new Set(shown(name, now))];
    const only = (side: Set<string>, other: Set<string>): string =>
      [...side].filter((item) => !other.has(item)).join('; ');
    const change = { campo, antes: only(before, after), depois: only(after, before) };
    return change.antes === change.depois ? [] : [change];
  });
  return changes.sort((first, second) => first.campo.localeCompare(second.campo, 'pt-BR'));
}
