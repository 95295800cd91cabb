import type { Schema } from '@webgestor/contract';
import { parseAccessKey, sum } from '@webgestor/core';
import type { Insertable } from 'kysely';
import { cashRegisterOf } from '../cash-registers/open-registers.server.ts';
import { keyOf, liveLines, type Sale } from './sale.ts';
import type { StoreMoment } from './store-clocks.server.ts';

/** A sale with all that recording it has worked out. */
export interface PlacedSale extends Sale {
  moment: StoreMoment;
  cliente_id: number | null;
  cancelado: boolean;
}

/** A CF-e writes its number with leading zeros, which no one types. */
export function plainNumber(number: string | null): string | null {
  return number?.replace(/^0+(?=.)/, '') ?? null;
}

export function originOf({ till, documento }: Sale): 'api' | 'cupom' | 'nfe' {
  if (till) return 'api';
  return parseAccessKey(documento)?.model === '55' ? 'nfe' : 'cupom';
}

export function headRow(sale: PlacedSale): Insertable<Schema['vendas']> {
  const { till, moment } = sale;
  const lines = liveLines(sale);
  return {
    documento: sale.documento,
    origem: originOf(sale),
    chave: keyOf(sale),
    chave_deduzida: till?.chave_deduzida ?? false,
    venda_nota_id: till?.venda_nota_id ?? Number(/^\d{1,15}$/.exec(sale.nf_id ?? '')?.[0] ?? 0),
    filial_id: sale.filial_id,
    nf_id: plainNumber(sale.nf_id),
    serie_id: sale.serie_id,
    cupom: till?.cupom,
    contingencia: sale.contingencia,
    data_nfce_envio: till?.data_nfce_envio ? new Date(till.data_nfce_envio) : null,
    venda_data_hora: moment.instante,
    dia: moment.dia,
    hora: moment.hora,
    caixa_id: cashRegisterOf({ ...moment, caixa_id: till?.caixa_id }),
    vendedor_id: sale.vendedor_id,
    cliente_id: sale.cliente_id,
    cliente_cupom: sale.cliente_cupom,
    cpf_cupom: sale.cpf_cupom,
    convenio_id: till?.convenio_id,
    delivery: till?.delivery ?? false,
    farmacia_popular: sale.farmacia_popular,
    pbm: sale.pbm,
    assefaz: till?.assefaz,
    total_tabela: sum(lines.map(({ gross }) => gross)).toFixed(2),
    receita: sum(lines.map(({ net }) => net)).toFixed(2),
    subsidio: sum(lines.flatMap(({ subsidy }) => subsidy ?? [])).toFixed(2),
    frete: sale.frete,
    cancelado: sale.cancelado,
    conteudo_hash: sale.conteudo_hash,
  };
}
