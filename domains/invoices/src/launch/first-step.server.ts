import { among } from '@webgestor/database';
import type { FirstStep } from '@webgestor/server';
import { launchScreen, MAY_LAUNCH } from './launch.contract.ts';

export const invoicesStep: FirstStep = {
  screen: launchScreen,
  permission: MAY_LAUNCH,
  position: 40,
  titulo: 'Lance as notas de fornecedor',
  como: 'Do XML saem o estoque, os lotes, os custos e as contas a pagar. As antigas entram de uma vez, em Importar Arquivos.',
  sem_isso: 'o estoque só diminui, o custo não acompanha as compras e faltam boletos na previsão.',
  acao: 'Lançar nota',
  // A store may get all its goods from another, so one invoice in any is enough.
  async check({ tx, actor }) {
    const launched = tx.selectFrom('notas_vigentes').select('chave').where(among('filial_id', actor.storeIds));
    return (await launched.limit(1).executeTakeFirst()) !== undefined;
  },
};
