import { ordersContract, replyContract, shortagesContract, assistantContract } from '@webgestor/purchasing/contract';
import { purchasingViews, ReplyPage } from '@webgestor/purchasing/web';
import { storesContract } from '@webgestor/stores/contract';
import type { StoryObj } from '@storybook/react-vite';
import { Suspense } from 'react';
import { answer, screenStories } from './Stage.tsx';

export default { title: 'Purchasing' };

const story = screenStories(purchasingViews);

const [fuso, fantasia, cnpj, now] = ['America/Sao_Paulo', 'Centro', '11222333000181', new Date('2026-03-10T15:00:00Z')];
const store = {
  filial_id: 1,
  fantasia,
  nome: fantasia,
  razao_social: 'Drogarias Ipê Ltda',
  cnpj,
  estado: 'SP',
  fuso,
  is_central: true,
  central_id: 1,
};
const stores = answer(storesContract.list, {
  lista: [{ ...store, final_integracao: null, final_paralela: null, integracao: 'parada' }],
});

export const SessionPicker = story('AssistentePedidos', {
  answers: [
    stores,
    answer(assistantContract.sessions, {
      lista: [{ pedidos_sessao_id: 1, dt_inicio: now, fuso, usuario: 'Compras', status: 'Em andamento' }],
    }),
  ],
});
export const SessionsFailed = story('AssistentePedidos', { answers: [stores] });

const pedido = {
  ordem_id: 12,
  fantasia,
  fuso,
  fornecedor: 'Distribuidora Jequitibá',
  usuario: 'Compras',
  confirmada_em: now,
  expira_em: new Date('2026-03-17T15:00:00Z'),
  situacao: 'Parcial' as const,
  itens: 1,
  valor: '96.00',
  valor_recebido: '82.00',
  diferencas: 1,
  notas: '4821',
};
const product = {
  produto_id: 1,
  produto: 'Dipirona 500mg 20 comprimidos',
  cod_barras: '7890000000017',
  quantidade: 24,
};

export const PartlyFilledOrder = story('PedidosCompra', {
  answers: [
    stores,
    answer(ordersContract.list, { lista: [pedido], total: 1 }),
    answer(ordersContract.read, {
      pedido,
      lista: [{ ...product, preco: '4.00', valor: '96.00', recebido: '20', preco_recebido: '4.10' }],
    }),
  ],
});

export const NoShortages = story('CadernoFaltas', {
  answers: [stores, answer(shortagesContract.list, { lista: [], total: 0 })],
});

const request = {
  rede: 'Drogarias Ipê',
  nome: 'SEMANA 11',
  responsavel: 'COMPRAS',
  fornecedor: pedido.fornecedor,
  expira_em: pedido.expira_em,
  fuso,
  lojas: [store],
  pedido_minimo: '300.00',
  prazo: 28,
};

export const SupplierReply: StoryObj = {
  render: () => (
    <Suspense>
      <ReplyPage />
    </Suspense>
  ),
  parameters: {
    stage: { answers: [answer(replyContract.open, { ...request, itens: [{ ...product, preco: null }] })] },
  },
};
