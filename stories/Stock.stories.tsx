import {
  adjustmentsContract,
  countsContract,
  expiryContract,
  HORIZONS,
  transfersContract,
} from '@webgestor/inventory/contract';
import { inventoryViews } from '@webgestor/inventory/web';
import { storesContract } from '@webgestor/stores/contract';
import { answer, screenStories, STORE } from './Stage.tsx';

export default { title: 'Screens/Stock' };

const story = screenStories(inventoryViews);

const store = { fantasia: 'Centro', fuso: 'America/Sao_Paulo' };
const morning = new Date('2026-03-10T11:00:00Z');
const batch = {
  ...store,
  filial_id: 1,
  produto_id: 1,
  produto: 'Dipirona 500mg 20 comprimidos',
  quantidade: '10',
  venda_mensal: '6',
  custo_medio: '4.00',
};

export const Expiry = story('Validades', {
  answers: [
    answer(expiryContract.list, {
      lista: [
        { ...batch, num_lote: 'X9', validade: '2026-03-01', dias: -9, em_risco: '10', valor_em_risco: '40.00' },
        { ...batch, num_lote: 'A1', validade: '2026-04-09', dias: 30, em_risco: '4', valor_em_risco: '16.00' },
      ],
      total: 2,
      prazos: HORIZONS.map((dias) => ({ dias, lotes: dias ? 2 : 1, valor_em_risco: dias ? '56.00' : '40.00' })),
    }),
  ],
});
export const ExpiryFailed = story('Validades');

const transfer = {
  ...store,
  origem_id: 1,
  origem: 'Centro',
  destino_id: 2,
  destino: 'Vila Nova',
  enviada_em: morning,
  chave: null,
  observacao: null,
  itens: 6,
  valor: '212.40',
};

const inTransit = { ...transfer, transferencia_id: 2, situacao: 'transito' as const, recebida_em: null };
const stores = answer(storesContract.list, { lista: [{ ...STORE, integracao: 'ok' }] });

export const Transfers = story('Transferencias', {
  answers: [
    answer(transfersContract.list, {
      lista: [inTransit, { ...transfer, transferencia_id: 1, situacao: 'recebida', recebida_em: morning }],
      total: 2,
      em_transito: '212.40',
    }),
  ],
});

const count = {
  ...store,
  contagem_id: 1,
  alcance: 'Genéricos',
  situacao: 'aberta' as const,
  aberta_em: morning,
  encerrada_em: null,
  contados: 1,
};

export const Counts = story('Contagens', { answers: [answer(countsContract.list, { lista: [count], total: 1 })] });

export const WriteOffsEmpty = story('Baixas', {
  answers: [answer(adjustmentsContract.list, { lista: [], total: 0, valor: '0.00' })],
});

export const TransferInTransit = story('Transferencias', {
  url: '?registro=2',
  answers: [
    stores,
    answer(transfersContract.list, { lista: [inTransit], total: 1, em_transito: '212.40' }),
    answer(transfersContract.read, {
      lista: [
        {
          ...inTransit,
          item: [
            {
              ...batch,
              linha: 1,
              valor: '212.40',
              lotes: [{ num_lote: 'A1', validade: '2026-04-09', quantidade: '10' }],
            },
          ],
        },
      ],
    }),
  ],
});

const none = { unidades: '0', valor: '0.00' };

export const Counting = story('Contagens', {
  url: '?registro=1',
  answers: [
    answer(countsContract.review, {
      contagem: count,
      lista: [{ ...batch, linha: 1, cod_barras: '7890000000017', esperado: '12', diferenca: '-2', valor: '-8.00' }],
      total: 1,
      produtos: { contados: 1, diferencas: 1, pendentes: 0 },
      sobras: none,
      faltas: { unidades: '-2', valor: '-8.00' },
      nao_contados: none,
    }),
  ],
});
