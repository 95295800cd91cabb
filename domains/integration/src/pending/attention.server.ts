import { among, countOf } from '@webgestor/database';
import { countDoubtfulSales } from '@webgestor/sales/server';
import type { AttentionSource } from '@webgestor/server';
import { pendingScreen } from './pending.contract.ts';

export const refusedFiles: AttentionSource = {
  assunto: 'arquivos_recusados',
  screen: pendingScreen,
  position: 50,
  counts: ['arquivo de loja recusado', 'arquivos de loja recusados'],
  detalhe: 'Pode faltar venda',
  icone: 'file',
  cor: 'red',
  async find({ tx, actor }) {
    const files = tx
      .selectFrom('arquivos_recusados')
      .where(among('filial_id', actor.storeIds))
      .where('dispensado_em', 'is', null);
    return { quantidade: await countOf(files), valor: null };
  },
};

export const doubtfulSales: AttentionSource = {
  assunto: 'vendas_em_duvida',
  screen: pendingScreen,
  position: 51,
  counts: ['venda pode estar em dobro', 'vendas podem estar em dobro'],
  detalhe: 'na receita',
  icone: 'duplicate',
  cor: 'orange',
  find: async (work) => ({ ...(await countDoubtfulSales(work)), query: 'aba=vendas' }),
};
