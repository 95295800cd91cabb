import { groupBy } from '@webgestor/contract';
import { CLIENT_DATA_RIGHT } from '@webgestor/customers/contract';
import { isFoundBy } from '@webgestor/customers/server';
import { alphabetical, among } from '@webgestor/database';
import { can, type Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { DEBT_DESCRIPTION } from '../debts/describe-debt.server.ts';
import type { BilledClient } from './closings.contract.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** A table of every sale's number at its store. */
    saleNumbers: RawBuilder<{ venda_id: number; venda_nota_id: number }>;
  }
}

export type ClientTotal = Omit<BilledClient, 'itens' | 'parcelamento'>;

/** What a closing bills each client, by name. The screen, the PDFs and the TXT all start from this. */
export function clientTotals({ tx, actor }: Work, closingId: number, search?: string): Promise<ClientTotal[]> {
  return tx
    .selectFrom('debitos as d')
    .innerJoin('clientes as c', 'c.cliente_id', 'd.cliente_id')
    .select(['c.cliente_id', 'c.cliente', 'c.cli_chapa', sql<string>`sum(d.valor_faturado)`.as('total')])
    .select(can(actor, CLIENT_DATA_RIGHT.name) ? 'c.cli_cpf' : sql<string | null>`null`.as('cli_cpf'))
    .where('d.fechamento_conv_id', '=', closingId)
    .where(search ? sql<boolean>`(${isFoundBy(actor, search)} or c.cli_chapa = ${search})` : sql<boolean>`true`)
    .groupBy('c.cliente_id')
    .orderBy(alphabetical('c.cliente'))
    .orderBy('c.cliente_id')
    .execute();
}

export async function withItems(
  { tx, callbacks }: Work,
  { fechamento_conv_id, vencimento }: { fechamento_conv_id: number; vencimento: string },
  clients: readonly ClientTotal[],
): Promise<BilledClient[]> {
  const clientIds = clients.map(({ cliente_id }) => cliente_id);
  const debts = await tx
    .selectFrom('debitos as d')
    .innerJoin('filiais as f', 'f.filial_id', 'd.filial_id')
    .leftJoin(callbacks.saleNumbers.as('v'), 'v.venda_id', 'd.venda_id')
    .select([
      'd.debito_id',
      'd.cliente_id',
      'd.linha',
      'd.produto_id',
      'd.quantidade',
      'd.parcela',
      'd.data_compra',
      'f.fantasia',
    ])
    .select([sql<string>`d.valor_faturado`.as('valor'), 'v.venda_nota_id', DEBT_DESCRIPTION.as('descricao')])
    .where('d.fechamento_conv_id', '=', fechamento_conv_id)
    .where(among('d.cliente_id', clientIds))
    .orderBy('d.data_compra')
    .orderBy('d.debito_id')
    .execute();
  const byClient = groupBy(debts, ({ cliente_id }) => cliente_id);

  return clients.map((client) => {
    const billed: BilledClient = { ...client, itens: [], parcelamento: [] };
    for (const debt of byClient.get(client.cliente_id) ?? []) {
      const { debito_id, venda_nota_id, descricao, fantasia, data_compra, parcela, valor } = debt;
      const ofSale = { venda_nota_id, descricao, fantasia };
      if (parcela) {
        billed.parcelamento.push({
          ...ofSale,
          crediario_id: debito_id,
          crediario_datacompra: data_compra,
          crediario_parcela: parcela,
          crediario_vencimento: vencimento,
          crediario_valor: valor,
        });
      } else {
        billed.itens.push({
          ...ofSale,
          fichario_id: debito_id,
          item_venda_id: debt.linha,
          produto_id: debt.produto_id,
          fichario_datacompra: data_compra,
          fichario_vencimento: vencimento,
          fichario_quantidade: debt.quantidade,
          fichario_valor: valor,
        });
      }
    }
    return billed;
  });
}
