import { ensureSupplier } from '@webgestor/catalog/server';
import { indexBy, plainWords } from '@webgestor/contract';
import type { Database } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { ensurePayees } from '../payees/payees.server.ts';

/** Whom a sheet's row is owed to. */
export interface Creditor {
  isSupplier: boolean;
  name: string;
  taxId: string | null;
  /** Null until it is registered. */
  id: number | null;
}

interface Named {
  credor: string;
  cnpj?: string;
  tipo?: 'Fornecedor' | 'Despesa';
}

const PAYEE_NAME_LENGTH = 35;

export function creditorKey({ isSupplier, id, taxId, name }: Creditor): string {
  return `${isSupplier} ${id ?? `new ${taxId ?? plainWords(name)}`}`;
}

/** By tax id, and else by name, unless the tax ids say that it is someone else. */
function finderIn(known: Creditor[]): (name: string, taxId: string | undefined) => Creditor | undefined {
  const byTaxId = indexBy(known, ({ taxId }) => taxId);
  const byName = indexBy(known, ({ name }) => plainWords(name));
  return (name, taxId) => {
    const namesake = byName.get(plainWords(name));
    return (taxId ? byTaxId.get(taxId) : undefined) ?? (taxId && namesake?.taxId ? undefined : namesake);
  };
}

/** A row with no type is a known supplier's, or else an expense. Null is a new supplier that has no tax id. */
export async function creditorFinder(tx: Database): Promise<(row: Named) => Creditor | null> {
  const suppliers = await tx
    .selectFrom('fornecedores')
    .select(['fornecedor_id as id', 'fornecedor as name', 'forn_cnpj as taxId'])
    .execute();
  const payees = await tx
    .selectFrom('favorecidos')
    .select(['favorecido_id as id', 'favorecido as name', 'favorecido_documento as taxId'])
    .execute();
  const findSupplier = finderIn(suppliers.map((supplier) => ({ ...supplier, isSupplier: true })));
  const findPayee = finderIn(payees.map((payee) => ({ ...payee, isSupplier: false })));

  return ({ credor, cnpj, tipo }) => {
    const supplier = tipo === 'Despesa' ? undefined : findSupplier(credor, cnpj);
    if (supplier) return supplier;
    if (tipo === 'Fornecedor') return cnpj ? { isSupplier: true, name: credor, taxId: cnpj, id: null } : null;
    const name = credor.slice(0, PAYEE_NAME_LENGTH).trim();
    return findPayee(name, cnpj) ?? { isSupplier: false, name, taxId: cnpj ?? null, id: null };
  };
}

/** Registers those that are new, and gives the way to any one's id. */
export async function registerCreditors(work: Work, creditors: Creditor[]): Promise<(creditor: Creditor) => number> {
  const unknown = uniqBy(creditors, creditorKey).filter(({ id }) => id === null);
  const payees = unknown.filter(({ isSupplier }) => !isSupplier);
  const payeeIds = await ensurePayees(
    work,
    payees.map(({ name, taxId }) => ({ favorecido: name, favorecido_documento: taxId })),
  );
  const ids = new Map(payees.map((payee, index) => [creditorKey(payee), payeeIds[index]!]));
  for (const supplier of unknown.filter(({ isSupplier }) => isSupplier))
    ids.set(
      creditorKey(supplier),
      await ensureSupplier(work, { fornecedor: supplier.name, forn_cnpj: supplier.taxId! }),
    );
  return (creditor) => creditor.id ?? ids.get(creditorKey(creditor))!;
}
