import { parseDate } from '@webgestor/core';
import { urlNumber } from '@webgestor/ui';
import { BILL_ORDERS, type BillFilter } from './bills.contract.ts';

export const USUAL_FILTER = {
  loja: '0',
  plano: '',
  status: 'A',
  data: 'V',
  de: '',
  ate: '',
  busca: '',
  ordem: 'vencimento',
};

/** The list's filter as the URL holds it. */
export type UrlFilter = typeof USUAL_FILTER;

export function toFilter(url: UrlFilter): BillFilter {
  return {
    loja: urlNumber(url.loja),
    plano_contas_id: urlNumber(url.plano),
    status: (['P', 'T', 'H'] as const).find((status) => status === url.status) ?? 'A',
    emissao_pagamento: (['E', 'P'] as const).find((basis) => basis === url.data) ?? 'V',
    periodo: { dataI: parseDate(url.de), dataF: parseDate(url.ate) },
    pesquisa: url.busca,
    order: BILL_ORDERS.find((order) => order === url.ordem),
  };
}
