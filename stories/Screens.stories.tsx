import type { StoryObj } from '@storybook/react-vite';
import { auditContract, sellers, usersContract } from '@webgestor/access/contract';
import { accessViews } from '@webgestor/access/web';
import {
  dashboardContract,
  firstSteps,
  goalsContract,
  morningContract,
  needsAttention,
} from '@webgestor/analytics/contract';
import { analyticsViews } from '@webgestor/analytics/web';
import { previewMerge, productsContract } from '@webgestor/catalog/contract';
import { catalogViews } from '@webgestor/catalog/web';
import { integrationViews } from '@webgestor/integration/web';
import { invoicesViews } from '@webgestor/invoices/web';
import { chartOfAccounts } from '@webgestor/payables/contract';
import { payablesViews } from '@webgestor/payables/web';
import { storesContract } from '@webgestor/stores/contract';
import { storesViews } from '@webgestor/stores/web';
import { answer, screenStories, STORE } from './Stage.tsx';

export default { title: 'Screens/General' };

const views = [
  accessViews,
  analyticsViews,
  catalogViews,
  integrationViews,
  invoicesViews,
  payablesViews,
  storesViews,
].flat();

const story = screenStories(views);

const byStore = { lista: { lojas: ['Centro', 'Vila Nova'], valores: ['1800.00', '700.50'], total: '2500.50' } };

const morning = {
  ontem: { venda: '250.00', ano_anterior: '200.00', variacao: '25.0', meta: '100.00', ritmo: '250.00' },
  mes: { venda: '2370.00', ano_anterior: '2500.00', variacao: '-5.2', meta: '2700.00', ritmo: '87.77' },
  meta_do_mes: '9300.00',
  por_dia: '315.00',
  lucro: '828.00',
  margem: '36.00',
  sem_custo: '70.00',
};

export const Dashboard = story('Dashboard', {
  answers: [
    answer(morningContract.sales, {
      ontem: '2026-03-09',
      ultima_venda: '2026-03-10',
      total: morning,
      lojas: [{ ...morning, filial_id: 1, fantasia: 'Centro', parou_em: null }],
    }),
    answer(morningContract.headlines, {
      lista: [{ titulo: 'No banco', valor: '8890.00', detalhe: 'Extratos até 09/03', path: 'fluxo-de-caixa' }],
    }),
    answer(dashboardContract.totals, {
      lista: {
        venda_total: '2500.50',
        quantidade: 50,
        farmaciaP: '250.05',
        ticketi: '50.01',
        compras: '1400.00',
        notas: 2,
        convenio: '320.00',
        contasRecebidas: '180.00',
      },
    }),
    answer(needsAttention, {
      lista: [
        {
          assunto: 'validade',
          quantidade: 12,
          titulo: '12 lotes vencem sem vender',
          valor: '418.30',
          detalhe: 'em risco, em 90 dias',
          icone: 'expiry',
          cor: 'orange',
          path: 'validades',
        },
        {
          assunto: 'contas_vencidas',
          quantidade: 1,
          titulo: '1 conta vencida',
          valor: '1200.00',
          detalhe: 'em atraso',
          icone: 'alert',
          cor: 'red',
          path: 'contas-a-pagar',
        },
      ],
    }),
    answer(dashboardContract.sales, byStore),
    answer(dashboardContract.popularPharmacy, byStore),
  ],
});
export const Goals = story('Metas', {
  answers: [
    answer(goalsContract.stores, {
      lista: [
        {
          ...{ filial_id: 1, fantasia: 'Centro', vendido: '13000.00', hoje: '410.00', meta: '52000.00' },
          ...{ atingido: '25.00', ritmo: '92.85', falta: '39000.00', dias: 19, por_dia: '2052.64' },
        },
      ],
    }),
  ],
});
export const DashboardLoading = story('Dashboard', { waiting: true });
export const DashboardFailed = story('Dashboard');

const product = {
  produto_id: 1,
  produto: 'Dipirona 500mg',
  apresentacao: '20 comprimidos',
  cod_barras: null,
  fornecedor: null,
  prod_prcompra: '8.00',
  prod_prvenda: '13.50',
  prod_prpromocao: '0.00',
  prod_ativo: true,
  revisar: true,
  categoria: null,
  pmc: null,
  fator: '1',
};

export const Products = story('Produtos', {
  answers: [
    answer(productsContract.list, { produtos: [product], total: 1, disabledUltCompra: false }),
    answer(productsContract.stock, {
      retorno: [{ filial_id: 1, fantasia: 'Centro', prod_saldo: '-2', prod_cmv: null }],
    }),
  ],
});
export const ProductsMerging: StoryObj = {
  ...story('Produtos', {
    answers: [
      answer(productsContract.list, { produtos: [product], total: 1, disabledUltCompra: false }),
      answer(productsContract.search, { lista: [{ ...product, produto_id: 2 }] }),
      answer(previewMerge, {
        lista: [
          { campo: 'Preço de venda', duplicado: 'R$ 13,50', produto: 'R$ 12,90', conflito: true },
          { campo: 'NCM', duplicado: '30049069', produto: '—', conflito: false },
        ],
      }),
    ],
  }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('checkbox', { name: 'Marcar 1' }, { timeout: 10_000 }));
    await userEvent.click(await canvas.findByRole('button', { name: 'Unificar a outro produto' }));
    await userEvent.keyboard('dipirona');
  },
};
export const ProductsNothingYet = story('Produtos', {
  answers: [answer(productsContract.list, { produtos: [], total: 0, disabledUltCompra: false })],
});

const accounts = [
  answer(chartOfAccounts.list, { lista: [{ plano_contas_id: 1, plano_contas: 'Aluguel', versao: 1 }] }),
];

export const Register = story('PlanoContas', { answers: accounts });
export const RegisterReadOnly = story('PlanoContas', { answers: accounts, permissions: [] });
export const InvoicePicker = story('EntradaNFe');
export const ImportPicker = story('Importacao');

const step = { feito: false, faltam: [], path: 'planilhas' };

export const Welcome = story('BemVindo', {
  answers: [
    answer(firstSteps, {
      lista: [
        { ...step, titulo: 'Traga os produtos', como: '', sem_isso: '', acao: 'Importar planilha', feito: true },
        {
          ...step,
          titulo: 'Informe o estoque inicial',
          como: 'Uma planilha por loja.',
          sem_isso: 'o estoque fica negativo.',
          acao: 'Informar estoque',
        },
      ],
      de_outros: 3,
    }),
  ],
});

const relatorios = [
  { relatorio_id: 1, nome_relatorio: 'Vendas por dia', descricao: 'Receita e ticket de cada dia', status: true },
  { relatorio_id: 2, nome_relatorio: 'Vendas por produto', descricao: 'Quantidade e receita', status: true },
  { relatorio_id: 3, nome_relatorio: 'Comissões', descricao: 'Por vendedor', status: false },
];

export const Users = story('Usuarios', {
  answers: [
    answer(usersContract.reports, { lista: [{ id: 1, tipo: 'Vendas', relatorios }] }),
    answer(usersContract.list, {
      lista: [{ usuario_id: 1, usuario: 'Gerência', nome_perfil: 'Gerente', ativo: true }],
    }),
  ],
});
export const SellersNothingYet = story('Vendedores', { answers: [answer(sellers.list, { lista: [] })] });

export const StoreWithStoppedIntegration = story('Lojas', {
  answers: [answer(storesContract.list, { lista: [{ ...STORE, integracao: 'parada' }] })],
});

const change = {
  auditoria_id: 1,
  instante: STORE.final_integracao,
  fuso: STORE.fuso,
  usuario: 'Gerência',
  acao: 'alterar',
  entidade: 'vendedores',
  assunto: 'vendedores',
  registro: '1',
  fantasia: 'Centro',
  descricao: 'Balcão manhã',
  antes: { fator_comissao: '100.00' },
  depois: { fator_comissao: '80.00' },
};

export const AuditTrail = story('Auditoria', { answers: [answer(auditContract.list, { lista: [change], total: 1 })] });
