import {
  adjustmentsContract,
  countsContract,
  expiryContract,
  HORIZONS,
  transfersContract,
} from '@webgestor/inventory/contract';
import { inventoryViews } from '@webgestor/inventory/web';
import { answer, screenStories } from './Stage.tsx';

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

export const Transfers = story('Transferencias', {
  answers: [
    answer(transfersContract.list, {
      lista: [
        { ...transfer, transferencia_id: 2, situacao: 'transito', recebida_em: null },
        { ...transfer, transferencia_id: 1, situacao: 'recebida', recebida_em: morning },
      ],
      total: 2,
      em_transito: '212.40',
    }),
  ],
});

export const Counts = story('Contagens', {
  answers: [
    answer(countsContract.list, {
      lista: [
        {
          ...store,
          contagem_id: 1,
          alcance: 'Genéricos',
          situacao: 'aberta',
          aberta_em: morning,
          encerrada_em: null,
          contados: 40,
        },
      ],
      total: 1,
    }),
  ],
});

export const WriteOffsEmpty = story('Baixas', {
  answers: [answer(adjustmentsContract.list, { lista: [], total: 0, valor: '0.00' })],
});
