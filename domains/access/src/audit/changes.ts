import { formatDate, formatInstant, formatQuantity, formatDecimal, formatTaxId, isValidDate } from '@webgestor/core';
import type { AuditEntry, Change } from './audit.contract.ts';
import { labelOf } from './field-labels.ts';

type Snapshot = Record<string, unknown>;

/** By field, the names of the ids and codes that it holds. */
export type ValueNames = Partial<Record<string, Record<string, string>>>;

/** Bookkeeping, and what another field already tells. */
const HIDDEN = new Set(['versao', 'texto_busca', 'pmc_em', 'cli_observacao', 'final_integracao', 'final_paralela']);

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
export function changesOf(entry: Pick<AuditEntry, 'antes' | 'depois' | 'fuso'>, names: ValueNames): Change[] {
  const { antes, depois, fuso } = entry;

  function shown(name: string, value: unknown): string[] {
    if (Array.isArray(value)) return value.flatMap((item) => shown(name, item));
    if (isSnapshot(value))
      return [
        Object.entries(value)
          .map(([inner, item]) => `${labelOf(inner)}: ${shown(inner, item).join()}`)
          .join(' · '),
      ];
    if (typeof value === 'boolean') return [value ? 'Sim' : 'Não'];
    if (typeof value !== 'string' && typeof value !== 'number') return [];
    const known = names[name] ?? {};
    return [Object.hasOwn(known, value) ? known[value]! : formatted(name, String(value), fuso)];
  }

  const fields = Object.keys({ ...antes, ...depois }).filter((name) => !HIDDEN.has(name));
  const changes = fields.flatMap((name): Change[] => {
    const [old, now, campo] = [antes?.[name], depois?.[name], labelOf(name)];
    if (isSnapshot(old) || isSnapshot(now)) {
      const inner = { antes: isSnapshot(old) ? old : null, depois: isSnapshot(now) ? now : null, fuso };
      return changesOf(inner, names).map((change) => ({ ...change, campo: `${campo}: ${change.campo}` }));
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
