import { lastClosingDate } from '@webgestor/core';
import { networkToday } from '@webgestor/customers/server';
import { alphabetical } from '@webgestor/database';
import { type Area, handle } from '@webgestor/server';
import { sql } from 'kysely';
import { clientTotals, withItems } from './billed-clients.server.ts';
import { closeAgreement } from './close-agreement.server.ts';
import { closingsContract, closingsScreen } from './closings.contract.ts';
import { documentRoutes } from './documents.server.ts';
import { findClosing } from './find-closing.server.ts';
import { receivingRoutes } from './receive-closing.server.ts';
import { reopeningRoutes } from './reopen-debts.server.ts';

const agreements = handle(closingsContract.agreements, async (_input, work) => {
  const today = await networkToday(work);
  const rows = await work.tx
    .selectFrom('convenios as c')
    .select(['convenio_id', 'convenio', 'conv_cnpj', 'conv_uf', 'conv_dia_fechamento'])
    .select([
      sql<string>`(
        select coalesce(sum(saldo), 0.00) from debitos d
        where d.convenio_id = c.convenio_id and fechamento_conv_id is null and saldo <> 0)`.as('a_faturar'),
      sql<string>`(
        select coalesce(sum(valor_fechamento), 0.00) from fechamentos_convenio f
        where f.convenio_id = c.convenio_id and data_pagamento is null and cancelado_em is null)`.as('a_receber'),
    ])
    .orderBy(alphabetical('convenio'))
    .execute();
  return {
    lista: rows.map((row) => ({ ...row, fechamento_sugerido: lastClosingDate(today, row.conv_dia_fechamento) })),
  };
});

const list = handle(closingsContract.list, async ({ convenio_id }, { tx }) => ({
  lista: await tx
    .selectFrom('fechamentos_convenio')
    .selectAll()
    .where('convenio_id', '=', convenio_id)
    .where('cancelado_em', 'is', null)
    .orderBy('data_fechamento', 'desc')
    .orderBy('fechamento_conv_id', 'desc')
    .execute(),
}));

const details = handle(closingsContract.details, async ({ fechamento: id, busca, pagina = 1, porPagina }, work) => {
  const { tx } = work;
  const fechamento = await findClosing(tx, id);
  const clients = await clientTotals(work, id, busca);
  const page = porPagina ? clients.slice((pagina - 1) * porPagina, pagina * porPagina) : clients;
  return { fechamento, lista: await withItems(work, fechamento, page), total: clients.length };
});

export const closingsArea: Area = {
  screens: [closingsScreen],
  routes: [
    agreements,
    list,
    details,
    handle(closingsContract.close, (input, work) => closeAgreement(work, input)),
    ...reopeningRoutes,
    ...receivingRoutes,
    ...documentRoutes,
  ],
};
