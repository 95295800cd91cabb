import { notFound } from '@webgestor/contract';
import { type FiscalNote, toInstant } from '@webgestor/core';
import { among, excluded, insertRows } from '@webgestor/database';
import { canUseStore, requireStore, type Stored, type Work } from '@webgestor/server';
import { requireNetwork, type Store } from '@webgestor/stores/server';
import { sql } from 'kysely';
import type { InvoiceFile } from '../launch/invoice-file.server.ts';
import { documentRefusal, foreignRecipient, takenBackFrom } from '../launch/unlaunchable.ts';

/** The actor's store with that CNPJ, else the one that received the invoice `referred`. */
export async function findRecipient(
  { tx, actor }: Work,
  taxId: string | null,
  referred?: string,
): Promise<Store | undefined> {
  const store = await tx
    .selectFrom('filiais')
    .selectAll()
    .where(
      sql<boolean>`
        cnpj = ${taxId} or filial_id = (select filial_id from notas_recebidas where chave = ${referred ?? null})`,
    )
    .executeTakeFirst();
  return store && canUseStore(actor, store.filial_id) ? store : undefined;
}

export async function requireRecipient(work: Work, note: FiscalNote): Promise<Store> {
  const store = await findRecipient(work, note.recipientTaxId, takenBackFrom(note));
  if (!store) throw foreignRecipient(note.recipientTaxId);
  return store;
}

/** A stored invoice of one of the actor's stores. */
export function requireStored({ tx, actor }: Work, key: string): Promise<Stored<'notas_recebidas'>> {
  return tx
    .selectFrom('notas_recebidas')
    .selectAll()
    .where('chave', '=', key)
    .where(among('filial_id', actor.storeIds))
    .executeTakeFirstOrThrow(() => notFound('Nota não encontrada.'));
}

export async function isCancelled({ tx }: Work, key: string): Promise<boolean> {
  return (
    (await tx.selectFrom('notas_canceladas').select('chave').where('chave', '=', key).executeTakeFirst()) !== undefined
  );
}

export async function isLaunched({ tx }: Work, key: string): Promise<boolean> {
  const launch = await tx
    .selectFrom('notas_vigentes')
    .select('cab_nota_id')
    .where('chave', '=', key)
    .executeTakeFirst();
  return launch !== undefined;
}

/** Refuses an invoice that has no fiscal value for us. */
export async function assertLaunchable(work: Work, note: FiscalNote): Promise<void> {
  const { demonstracao } = await requireNetwork(work.tx);
  const refused = documentRefusal(note, {
    cancelled: await isCancelled(work, note.key),
    acceptTestEnvironment: demonstracao,
    now: work.now,
  });
  if (refused) throw refused;
}

/**
 * Keeps an invoice's XML, and tells whether that changed anything. The first copy stays, unless it had no protocol or
 * was altered and this one is sound, or `replace` says that this is the copy being launched.
 */
export async function storeInvoice(
  { tx, now }: Work,
  store: Store,
  { note, bytes, altered }: InvoiceFile,
  { replace = false } = {},
): Promise<boolean> {
  const stored = await tx
    .insertInto('notas_recebidas')
    .values({
      chave: note.key,
      filial_id: store.filial_id,
      nota_fiscal: note.number,
      emitente_cnpj: note.issuerTaxId ?? '',
      emitente: note.issuer.name,
      emissao: toInstant(note.issuedAt, store.fuso),
      valor_total: note.payable,
      autorizada: note.status === 'authorised',
      autorizada_em: note.authorisedAt ? toInstant(note.authorisedAt, store.fuso) : null,
      xml: Buffer.from(bytes),
      adulterada: altered,
      recebida_em: now,
    })
    .onConflict((conflict) => {
      const update = conflict
        .column('chave')
        .doUpdateSet(
          excluded(
            'filial_id',
            'emissao',
            'valor_total',
            'autorizada',
            'autorizada_em',
            'xml',
            'adulterada',
            'descartada_em',
          ),
        );
      if (replace) return update;
      return update.where(sql<boolean>`
        excluded.autorizada > notas_recebidas.autorizada and excluded.valor_total = notas_recebidas.valor_total
        or excluded.autorizada and notas_recebidas.adulterada and not excluded.adulterada`);
    })
    .returning('chave')
    .executeTakeFirst();
  const references = note.references.map((referida) => ({ chave: note.key, referida, retorno: !note.outgoing }));
  if (references.length > 0)
    await insertRows(tx, 'notas_referidas', references)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  return stored !== undefined;
}

/** Puts an invoice in the inbox, and tells whether it was new. */
export async function receiveInvoice(work: Work, file: InvoiceFile): Promise<boolean> {
  const store = await requireRecipient(work, file.note);
  await assertLaunchable(work, file.note);
  return storeInvoice(work, store, file);
}

/** Notes that a supplier cancelled an invoice, which may not have arrived yet. */
export async function cancelInvoice(work: Work, key: string): Promise<{ isNew: boolean; launched: boolean }> {
  const stored = await work.tx
    .selectFrom('notas_recebidas')
    .select('filial_id')
    .where('chave', '=', key)
    .executeTakeFirst();
  if (stored) requireStore(work.actor, stored.filial_id);
  const noted = await work.tx
    .insertInto('notas_canceladas')
    .values({ chave: key, recebida_em: work.now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('chave')
    .executeTakeFirst();
  return { isNew: noted !== undefined, launched: await isLaunched(work, key) };
}
