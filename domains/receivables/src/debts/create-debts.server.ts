import { indexBy, notFound } from '@webgestor/contract';
import { addMonths, allocate, debtDueDate, type IsoDate, splitAmount } from '@webgestor/core';
import type { ClientSale } from '@webgestor/customers/server';
import { among, insertRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';

export interface Credit {
  /** What goes on the account. */
  amount: string;
  /** With it the debt is crediário, in monthly instalments. Without, it is fichário, item by item. */
  instalments?: number | null;
  /** In place of the date that the client's terms give. */
  firstDueDate?: IsoDate | null;
  /** Left out, it is the client's agreement. Null is none. */
  convenio_id?: number | null;
}

/** One that no sale records has a description in place of lines. */
export interface Purchase extends Pick<ClientSale, 'cliente_id' | 'filial_id' | 'dia'> {
  credit: Credit;
  venda_id?: number;
  lines?: ClientSale['lines'];
  descricao?: string;
  chave_planilha?: string;
  /** For fichário that a closing should not take from the day of its purchase. */
  billableOn?: IsoDate;
}

const NO_DETAIL = { linha: null, produto_id: null, quantidade: null, parcela: null, parcelas: null };

function partsOf({ credit: { amount, instalments }, lines = [], dia, billableOn = dia }: Purchase, dueDate: IsoDate) {
  if (instalments) {
    return splitAmount(amount, instalments).map((value, index) => ({
      ...NO_DETAIL,
      tipo: 'crediario' as const,
      parcela: index + 1,
      parcelas: instalments,
      faturavel_em: addMonths(dia, index),
      vencimento: addMonths(dueDate, index),
      value,
    }));
  }
  const weights = lines.length > 0 ? lines.map(({ net }) => net) : ['1'];
  return allocate(amount, weights).map((value, index) => ({
    ...NO_DETAIL,
    tipo: 'fichario' as const,
    linha: lines[index]?.linha ?? null,
    produto_id: lines[index]?.produto_id ?? null,
    quantidade: lines[index]?.quantity ?? null,
    faturavel_em: billableOn,
    vencimento: dueDate,
    value,
  }));
}

/** The one way to put purchases on clients' accounts. */
export async function createDebts({ tx }: Work, purchases: readonly Purchase[]): Promise<void> {
  if (purchases.length === 0) return;
  const clientIds = purchases.map(({ cliente_id }) => cliente_id);
  const clients = indexBy(
    await tx
      .selectFrom('clientes')
      .select(['cliente_id', 'convenio_id', 'cli_dia_pagamento as paymentDay', 'cli_prazo as termDays'])
      .where(among('cliente_id', clientIds))
      .execute(),
    ({ cliente_id }) => cliente_id,
  );

  const rows = purchases.flatMap((purchase) => {
    const { cliente_id, filial_id, dia, credit, venda_id = null, descricao = null, chave_planilha = null } = purchase;
    const client = clients.get(cliente_id);
    if (!client) throw notFound(`Cliente ${cliente_id} não encontrado.`);
    const { convenio_id = client.convenio_id } = credit;
    return partsOf(purchase, credit.firstDueDate ?? debtDueDate(dia, client))
      .filter(({ value }) => value.gt(0))
      .map(({ value, ...part }) => ({
        ...part,
        cliente_id,
        filial_id,
        convenio_id,
        venda_id,
        descricao,
        chave_planilha,
        data_compra: dia,
        valor: value.toFixed(2),
        saldo: value.toFixed(2),
      }));
  });
  await insertRows(tx, 'debitos', rows).execute();
}
