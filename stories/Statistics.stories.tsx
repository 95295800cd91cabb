import { charts, projectionContract, statistics, weekChart, WEEKDAYS } from '@webgestor/analytics/contract';
import { analyticsViews } from '@webgestor/analytics/web';
import { reportsContract } from '@webgestor/reports/contract';
import { reportsViews } from '@webgestor/reports/web';
import { answer, screenStories } from './Stage.tsx';

export default { title: 'Screens/Statistics' };

const story = screenStories([...analyticsViews, ...reportsViews]);

const days = WEEKDAYS.map((dia, index) => ({ dia, sold: 6 - index })).map(({ dia, sold }) => ({
  dia,
  valor: `${sold * 100}.00`,
  porcentagem: ((sold * 100) / 21).toFixed(2),
  horas: Array.from({ length: 24 }, (_, hour) => ({ valor: `${sold * ([4, 8, 20, 30, 25, 9, 4][hour - 9] ?? 0)}.00` })),
}));

export const Week = story('GraficoVendas', {
  answers: [
    answer(weekChart, {
      lista: { semana: days, dia: days.map((day) => ({ ...day, data: null, total: day.valor })), total: '2100.00' },
    }),
  ],
});

const stores = Array.from({ length: 20 }, (_, index) => ({
  nome: `Drogaria Ipê Jardim das Flores, unidade ${index + 1}`,
  valor: `${90 - index}.00`,
  valor1: `${(90 - index) * 10}.00`,
  valor2: '10',
}));
const each = (name: keyof (typeof stores)[number]): string[] => stores.map((store) => store[name]);
const ticket = {
  lojas: each('nome'),
  valores: each('valor'),
  valor1: each('valor1'),
  valor2: each('valor2'),
  sem_custo: [],
  series: [],
  total: '80.50',
};

export const TwentyStores = story('GraficoAtendimentos', {
  answers: [
    answer(charts.ticket, {
      lista: ticket,
      linhas: stores,
      somas: { valor: '80.50', valor1: '16100.00', valor2: '200' },
    }),
  ],
});

export const EmptyPeriod = story('GraficoEstatistica', {
  answers: [
    answer(charts.cost, {
      lista: { lojas: [], valores: [], valor1: [], valor2: [], sem_custo: [], series: [], total: '0.00' },
      linhas: [],
      somas: { valor: '0.00' },
    }),
  ],
});

const uncosted = { valor1: '50.00', sem_custo: '50.00', valor: null, valor2: null };

export const NoKnownCost = story('GraficoEstatistica', {
  answers: [
    answer(charts.cost, {
      lista: {
        lojas: ['Genéricos'],
        valores: ['0.00'],
        valor1: ['50.00'],
        valor2: ['0.00'],
        sem_custo: ['50.00'],
        series: [],
        total: '0.00',
      },
      linhas: [{ ...uncosted, nome: 'Genéricos' }],
      somas: uncosted,
    }),
  ],
});

const profit = {
  quant_vendida: '12',
  total_custo: '60.00',
  total_custo_por: '60.00',
  total_venda: '120.00',
  sem_custo: '20.00',
  lucro: '40.00',
  margem: '40.00',
  markup: '66.67',
};

export const ProfitWithUncostedSales = story('Lucro', {
  answers: [
    answer(statistics.profit.list, {
      lista: [
        {
          ...profit,
          produto_id: 1,
          cod_barras: '7899000000017',
          produto: 'Dipirona 500mg',
          fornecedor: 'Buriti Genéricos',
        },
      ],
      registros: 1,
      somas: profit,
      totais: {},
    }),
  ],
});
export const CurveLoading = story('CurvaABC', { waiting: true });
export const DeliveryFailed = story('EstatisticaDelivery');

export const ProjectionInFirstYear = story('EstatisticaProjecao', {
  answers: [
    answer(projectionContract.read, {
      lista: {
        momento: '1800.00',
        momentoCMV: '1100.00',
        momentoLucro: '620.00',
        momentoSemCusto: '80.00',
        anteriorDiaHora: '0.00',
        anteriorDiaHoraCMV: '0.00',
        anteriorDiaHoraLucro: '0.00',
        anteriorDiaHoraSemCusto: '0.00',
        anteriorDesde: null,
        variacao: null,
        projecao: '5400.00',
      },
    }),
  ],
});

export const Reports = story('Relatorios', {
  answers: [
    answer(reportsContract.list, {
      lista: [
        {
          tipo: 'Vendas',
          subtipo: 'Vendas',
          relatorios: [
            {
              relatorio_id: 101,
              nome_relatorio: 'Vendas por dia',
              descricao: 'Atendimentos, vendas e lucro de cada dia.',
              path: 'relatorios/vendas-por-dia',
              filtros: ['dataI', 'dataF', 'filial', 'vendedor'],
              periodo: 'Este mês',
              selecionado: false,
            },
          ],
        },
      ],
    }),
  ],
});
