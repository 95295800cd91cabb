import type { Scanned } from '@webgestor/catalog/server';
import { decodeInput, Refusal, refusal, refusalOrThrow } from '@webgestor/contract';
import { dateFault, type Decimal, DOCUMENT_LIMITS, formatMoney, parseAccessKey, toInstant } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { type LoadOutcome, productFinder } from '@webgestor/sales/server';
import type { Work } from '@webgestor/server';
import { lockStores, requireStoreRow, type Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import type { z } from 'zod';
import type { NamedProduct } from './pushed.contract.ts';
import type { RecordResult } from './store-api.contract.ts';

/** Takes a batch of a store's records, as they came over the wire, and says what became of each. */
export type Push = (work: Work, storeId: number, records: readonly unknown[]) => Promise<RecordResult[]>;

export interface Pushing {
  work: Work;
  store: Store;
}

function orRefusal<Result>(attempt: () => Result): Result | Refusal {
  try {
    return attempt();
  } catch (error) {
    return refusalOrThrow(error);
  }
}

function accepted<Item>(items: readonly (Item | Refusal)[]): Item[] {
  return items.filter((item): item is Item => !(item instanceof Refusal));
}

/** What became of a record, and with a client the id that it has here. */
type Outcome = LoadOutcome | { loaded: boolean; cliente_id: number };

function resultOf(outcome: Outcome, index: number): RecordResult {
  const posicao = index + 1;
  if (outcome instanceof Refusal)
    return {
      posicao,
      situacao: 'recusado',
      tipo: outcome.code,
      msg: outcome.message,
      campo: outcome.field || undefined,
    };
  const { loaded, ...named } = typeof outcome === 'string' ? { loaded: outcome === 'loaded' } : outcome;
  return { posicao, situacao: loaded ? 'carregado' : 'repetido', ...named };
}

/** Forty in each of 500 sales. Costing many more in one go would keep every other request waiting for seconds. */
const LINES_PER_CALL = 20_000;

function checkLineCount(records: readonly unknown[]): void {
  const linesOf = (record: unknown): number =>
    record instanceof Object && 'item' in record && Array.isArray(record.item) ? record.item.length : 0;
  if (records.reduce((total: number, record) => total + linesOf(record), 0) <= LINES_PER_CALL) return;
  const message = `O envio passa do limite de ${LINES_PER_CALL.toLocaleString('pt-BR')} itens. Envie menos registros por vez.`;
  throw refusal('too-large', message, { status: 413 });
}

/** One kind of push. A record that is malformed, or that its reader refuses, is set aside and the others are stored. */
export function push<Schema extends z.ZodType, Document>(
  schema: Schema,
  steps: {
    /** Looks up at once all that the records name, and gives a function that reads any one of them. */
    reader: (records: z.output<Schema>[], pushing: Pushing) => Promise<(record: z.output<Schema>) => Document>;
    save: (documents: Document[], pushing: Pushing) => Promise<Outcome[]>;
  },
): Push {
  return async (work, storeId, given) => {
    checkLineCount(given);
    const records = given.map((record) => orRefusal(() => decodeInput(schema, record)));
    await lockStores(work.tx, [storeId]);
    const pushing = { work, store: await requireStoreRow(work.tx, storeId) };
    const read = await steps.reader(accepted(records), pushing);
    const documents = records.map((record) => (record instanceof Refusal ? record : orRefusal(() => read(record))));
    const outcomes = await steps.save(accepted(documents), pushing);
    let next = 0;
    return documents.map((document) => (document instanceof Refusal ? document : outcomes[next++]!)).map(resultOf);
  };
}

export function asOutcome(isNew: boolean): LoadOutcome {
  return isNew ? 'loaded' : 'repeat';
}

/** A time with no offset is on the store's clock. */
export function instantOf({ work, store }: Pushing, stamp: string, field: string): Date {
  const instant = stamp < '2000' ? new Date(0) : toInstant(stamp, store.fuso);
  const fault = dateFault(instant, work.now);
  if (fault) throw refusal(fault.code, `${fault.message} (${field})`, { field });
  return instant;
}

export function ownKey({ cnpj }: Store, key: string, field: string): string {
  if (parseAccessKey(key)?.issuerTaxId === cnpj) return key;
  throw refusal('foreign-key', 'A chave de acesso não é de um documento desta loja.', { field });
}

export function withinLimit(total: Decimal): Decimal {
  if (total.lte(DOCUMENT_LIMITS.amount)) return total;
  throw refusal('too-large', `O total passa do limite de ${formatMoney(DOCUMENT_LIMITS.amount)}.`);
}

export function naming({
  produto_id,
  cod_barras,
  codigo,
  produto,
}: NamedProduct): Parameters<typeof productFinder>[2][number] {
  return { produto_id, barcode: cod_barras || null, code: codigo ?? '', description: produto ?? '' };
}

export function unknownProduct({ produto_id, cod_barras, codigo }: NamedProduct, index: number): Refusal {
  const name = produto_id ?? (cod_barras || codigo);
  const message = name ? `O produto ${name} não foi encontrado.` : 'Informe produto_id, cod_barras ou codigo.';
  return refusal('unknown-product', `Item ${index + 1}: ${message}`, { field: `item.${index}` });
}

/** Gives a function from a line to its product, and to the selling units in each of the line's: a box's barcode is the box. */
export async function findProducts(
  { work, store }: Pushing,
  lines: readonly NamedProduct[],
): Promise<(line: NamedProduct) => Scanned | undefined> {
  const productOf = await productFinder(work.tx, store.filial_id, lines.map(naming));
  return (line) => productOf(naming(line));
}

const REGISTERS = {
  vendedor_id: ['vendedores', 'vendedor'],
  cliente_id: ['clientes', 'cliente'],
  convenio_id: ['convenios', 'convênio'],
} as const;

type Reference = keyof typeof REGISTERS;
type Referring = Partial<Record<Reference, number | null>>;

/** Gives a function that refuses a record whose seller, client or agreement does not exist. */
export async function referenceChecker(
  tx: Database,
  records: readonly Referring[],
): Promise<(record: Referring) => void> {
  const missing: [Reference, Set<unknown>][] = [];
  for (const field of Object.keys(REGISTERS) as Reference[]) {
    const ids = new Set(records.flatMap((record) => record[field] ?? []));
    if (ids.size === 0) continue;
    const { rows } = await sql<{ id: number }>`
      select ${sql.id(field)} as id from ${sql.table(REGISTERS[field][0])} where ${among(field, [...ids])}`.execute(tx);
    for (const { id } of rows) ids.delete(id);
    missing.push([field, ids]);
  }
  return (record) => {
    for (const [field, ids] of missing) {
      if (ids.has(record[field]))
        throw refusal('unknown-reference', `O ${REGISTERS[field][1]} ${record[field]} não foi encontrado.`, { field });
    }
  };
}
