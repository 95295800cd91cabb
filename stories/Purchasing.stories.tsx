import type { StoryObj } from '@storybook/react-vite';
import {
  type AnalysisTerms,
  assistantContract,
  bestSellersContract,
  budgetContract,
  type DraftItem,
  ordersContract,
  replyContract,
  savingContract,
  shortagesContract,
  spareContract,
} from '@webgestor/purchasing/contract';
import { loadReplyPage, purchasingViews } from '@webgestor/purchasing/web';
import { storesContract } from '@webgestor/stores/contract';
import { Suspense } from 'react';
import { answer, screenStories, STORE } from './Stage.tsx';

export default { title: 'Screens/Purchasing' };

const ReplyPage = await loadReplyPage();

const story = screenStories(purchasingViews);

const { fuso, fantasia } = STORE;
const now = new Date('2026-03-10T15:00:00Z');
const stores = answer(storesContract.list, { lista: [{ ...STORE, integracao: 'ok' }] });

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
  url: '?registro=12',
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
  lojas: [STORE],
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

const suggested: DraftItem = {
  ...product,
  pedido_id: 1,
  filial_id: 1,
  fantasia,
  apresentacao: null,
  prod_lista: null,
  fabricante: 'Buriti Genéricos',
  categoria: 'Genéricos',
  cod_barras_hospitalar: null,
  psicotropico: false,
  antimicrobiano: false,
  pedido_saldo: '5',
  prod_estminimo: '0',
  pedido_equivalentes: null,
  pedido_totalvenda: '180',
  pedido_mediavenda: '2',
  ciclo: '2.5',
  lucro: '540.00',
  pedido_qtpedido: 25,
  digitado: false,
  orcado: false,
  tipo_inclusao: null,
  curva_classe: 'A',
  valor_ult_compra: '4.00',
  last_prliquido: '4.00',
  pedido_vencimento_proximo: '2027-06-30',
  ultimo_fornecedor: pedido.fornecedor,
  fornecedor_id: 1,
  calculo: {
    ...{ dias_analisados: 90, dias_sem_estoque: 0, dias: 15, prazo_entrega: 0, nivel_servico: null, embalagem: 1 },
    ...{ vendido: '180', demanda: '30', minimo: '0', soma_minimo: false },
    ...{ nivel_classe: null, vendido_antes: '0', dias_antes: 0, limite: 180, limite_dias: 90 },
    ...{ saldo: '5', equivalentes: '0', em_aberto: '0', a_caminho: '0' },
  },
};

const draft = (lista: DraftItem[], analise: AnalysisTerms | null): StoryObj =>
  story('AssistentePedidos', {
    url: '?sessao=1',
    answers: [stores, answer(assistantContract.list, { lista, analise })],
  });

export const DraftNotAnalysed = draft([], null);
export const DraftAnalysed = draft(
  [
    suggested,
    { ...suggested, produto_id: 2, produto: 'Amoxicilina 500mg 21 cápsulas', antimicrobiano: true },
    { ...suggested, produto_id: 3, produto: 'Clonazepam 2mg 30 comprimidos', psicotropico: true },
    { ...suggested, produto_id: 4, produto: 'Xarope de guaco 120ml', tipo_inclusao: 'C', digitado: true },
  ],
  { dataI: '2025-12-10', dataF: '2026-03-09', dias: 15 },
);
export const DraftFailed = story('AssistentePedidos', { url: '?sessao=1', answers: [stores] });

const outlook = (valor: string, atendido: string, lucro: string) => ({
  valor,
  atendido,
  lucro,
  itens: valor === '0.00' ? 0 : 1,
});

/** Its menus open the transfers, the budget and the comparison of methods. */
export const DraftWithSpareStock = story('AssistentePedidos', {
  url: '?sessao=1',
  answers: [
    stores,
    answer(assistantContract.list, {
      lista: [suggested],
      analise: { dataI: '2025-12-10', dataF: '2026-03-09', dias: 15 },
    }),
    answer(spareContract.list, {
      lista: [
        {
          ...product,
          origem_id: 2,
          origem: 'Ipê Bairro',
          destino_id: 1,
          destino: fantasia,
          valor: '96.00',
          pode_enviar: true,
        },
      ],
    }),
    answer(budgetContract.plan, {
      estoque: outlook('0.00', '16.7', '0.00'),
      sugerido: outlook('100.00', '92.7', '68.46'),
      lista: [
        { ...outlook('100.00', '92.7', '68.46'), orcamento: '100.00' },
        { ...outlook('124.00', '98.6', '73.78'), orcamento: '125.00' },
      ],
      digitado: '0.00',
      sem_custo: 0,
    }),
    answer(savingContract.replay, {
      dias_de_vendas: 420,
      simulacao: {
        ...{ dataI: '2025-09-11', dataF: '2026-03-09', produtos: 1312, sem_valor: 2, vendas: '540000.00' },
        estatistico: { estoque: '61000.00', perdido: '108000.00' },
        media: { estoque: '39000.00', perdido: '189000.00' },
        estoque_equivalente: '64500.00',
      },
    }),
  ],
});

export const BestSellersOut = story('AssistentePedidos', {
  url: '?ver=em-falta',
  answers: [
    stores,
    answer(bestSellersContract.list, { lista: [{ ...product, lojas: [STORE], valor: '420.00', a_chegar: '0' }] }),
  ],
});
