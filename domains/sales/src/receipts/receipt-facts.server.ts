import { groupBy, pluck } from '@webgestor/contract';
import type { FiscalNote, ReceiptText } from '@webgestor/core';
import { among, type Database, excluded, insertRows } from '@webgestor/database';
import { keepXml, type KeptXml } from '@webgestor/invoices/server';
import type { Stored, Work } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import type { Sale } from '../recording/sale.ts';

export type ReceiptWording = ReceiptText & Pick<FiscalNote, 'change'>;

/** All that a receipt says besides its sale. */
export interface ReceiptFacts extends ReceiptWording {
  xml: KeptXml;
  regime: string | null;
  items: Omit<Stored<'itens_cupom'>, 'cupom_id'>[];
}

type WithFacts = Pick<Sale, 'documento' | 'filial_id' | 'at' | 'contingencia'> & { facts: ReceiptFacts };

/** Keeps receipts' XML and facts, and gives the keys that were news. An authorised copy replaces one that was not. */
export async function keepReceipts(work: Work, receipts: readonly WithFacts[]): Promise<Set<string>> {
  const { tx } = work;
  const news = await keepXml(
    work,
    receipts.map(({ facts }) => facts.xml),
  );
  const authorisedFirst = receipts.toSorted((a, b) => Number(a.contingencia) - Number(b.contingencia));
  const kept = uniqBy(authorisedFirst, ({ documento }) => documento).filter(({ documento }) => news.has(documento));
  if (kept.length === 0) return news;

  const heads = await insertRows(
    tx,
    'cupons',
    kept.map(({ documento, filial_id, at, facts }) => ({
      chave: documento,
      filial_id,
      emissao: new Date(at),
      crt: facts.regime,
      troco: facts.change,
      inf_cpl: facts.notes,
      obs_cont: facts.remarks.length > 0 ? facts.remarks : null,
    })),
  )
    .onConflict((conflict) =>
      conflict.column('chave').doUpdateSet(excluded('emissao', 'crt', 'troco', 'inf_cpl', 'obs_cont')),
    )
    .returning([
      'chave',
      'cupom_id',
      sql<boolean>`exists (select from itens_cupom i where i.cupom_id = cupons.cupom_id)`.as('replaced'),
    ])
    .execute();
  const replaced = heads.flatMap(({ cupom_id, replaced }) => (replaced ? cupom_id : []));
  for (const table of replaced.length > 0 ? (['itens_cupom', 'pagamentos_cupom'] as const) : [])
    await tx.deleteFrom(table).where(among('cupom_id', replaced)).execute();

  const idOf = new Map(heads.map(({ chave, cupom_id }) => [chave, cupom_id]));
  const items = kept.flatMap(({ documento, facts }) =>
    facts.items.map((item) => ({ cupom_id: idOf.get(documento)!, ...item })),
  );
  await insertRows(tx, 'itens_cupom', items).execute();
  const payments = kept.flatMap(({ documento, facts }) =>
    facts.payments.map(({ code, amount, description, card }, index) => ({
      cupom_id: idOf.get(documento)!,
      ordem: index + 1,
      forma: code,
      descricao: description,
      valor: amount,
      credenciadora_cnpj: card?.acquirerTaxId ?? null,
      bandeira: card?.brand ?? null,
      autorizacao: card?.authorisation ?? null,
    })),
  );
  await insertRows(tx, 'pagamentos_cupom', payments).execute();
  return news;
}

/** The free text and the payments of some kept receipts, in the same order. */
export async function wordingOf(tx: Database, receipts: readonly Stored<'cupons'>[]): Promise<ReceiptWording[]> {
  const payments = await tx
    .selectFrom('pagamentos_cupom')
    .selectAll()
    .where(among('cupom_id', pluck(receipts, 'cupom_id')))
    .orderBy('ordem')
    .execute();
  const paymentsOf = groupBy(payments, ({ cupom_id }) => cupom_id);
  return receipts.map(({ cupom_id, inf_cpl, obs_cont, troco }) => ({
    notes: inf_cpl,
    remarks: (obs_cont ?? []) as ReceiptText['remarks'],
    change: troco,
    payments: (paymentsOf.get(cupom_id) ?? []).map(({ forma, valor, descricao }) => ({
      code: forma,
      amount: valor,
      description: descricao,
      card: null,
    })),
  }));
}
