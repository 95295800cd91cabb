import { maySetOwnPrice } from '@webgestor/catalog/server';
import { among, handle } from '@webgestor/platform/server';
import { isCancelled } from '../inbox/receive-invoice.server.ts';
import { launchContract } from './launch.contract.ts';

export const lookUpRoutes = [
  handle(launchContract.status, async ({ chave }, work) => {
    const launches = await work.tx
      .selectFrom('notas as n')
      .innerJoin('notas_recebidas as r', 'r.chave', 'n.chave')
      .innerJoin('filiais as f', 'f.filial_id', 'n.filial_id')
      .select(['n.cab_nota_id as chave_id', 'f.fantasia', 'r.nota_fiscal', 'n.data_lancamento', 'n.excluida_em'])
      .where('n.chave', '=', chave)
      .where(among('n.filial_id', work.actor.storeIds))
      .orderBy('n.cab_nota_id', 'desc')
      .execute();
    return {
      retorno: launches.map((launch) => ({
        ...launch,
        retorno: 'S' as const,
        status_exclusao: launch.excluida_em !== null,
      })),
      total: launches.length,
      cancelada: await isCancelled(work, chave),
    };
  }),

  handle(launchContract.recipient, async ({ cnpj }, { tx, actor }) => {
    const store = await tx
      .selectFrom('filiais')
      .selectAll()
      .where('cnpj', '=', cnpj)
      .where(among('filial_id', actor.storeIds))
      .executeTakeFirst();
    return { retorno: store ? [{ ...store, preco_proprio: await maySetOwnPrice(tx, store.filial_id) }] : [] };
  }),
];
