import { type CashSummary, cashRegistersContract, refillsContract, salesContract } from '@webgestor/sales/contract';
import { salesViews } from '@webgestor/sales/web';
import { answer, screenStories } from './Stage.tsx';

export default { title: 'Screens/Sales' };

const story = screenStories(salesViews);

const store = { filial_id: 1, fantasia: 'Centro', fuso: 'America/Sao_Paulo' };
const morning = new Date('2026-03-10T11:00:00Z');

const sale = {
  ...store,
  venda_id: 1,
  venda_nota_id: 1207,
  nf_id: '881',
  vendedor: 'Balcão manhã',
  venda_data_hora: morning,
  venda_total: '27.00',
  venda_recebido: '32.00',
};

const sales = answer(salesContract.list, {
  lista: [
    { ...sale, cancelado: 'Não' },
    { ...sale, venda_id: 2, venda_nota_id: 1206, nf_id: null, cancelado: 'Sim' },
  ],
  total: 2,
  totais: { venda_total: '27.00', devolucoes: '9.00', receita: '18.00' },
});

export const Sales = story('Vendas', { answers: [sales] });
export const SalesEmpty = story('Vendas', {
  answers: [
    answer(salesContract.list, {
      lista: [],
      total: 0,
      totais: { venda_total: '0.00', devolucoes: '0.00', receita: '0.00' },
    }),
  ],
});
export const SalesFailed = story('Vendas');

const figures = { total_vendas: '1830.40', total_recebimento: '120.00', recargas: '35.00' };

export const Registers = story('Caixas', {
  answers: [
    answer(cashRegistersContract.list, {
      lista: [
        { ...store, ...figures, caixa_id: 42, abertura: morning, fechamento: null, diferenca: null },
        {
          ...store,
          ...figures,
          caixa_id: 41,
          abertura: new Date('2026-03-09T11:00:00Z'),
          fechamento: new Date('2026-03-09T21:00:00Z'),
          diferenca: '-2.00',
        },
      ],
      total: 2,
    }),
  ],
});

const days = answer(cashRegistersContract.days, {
  lista: [{ ...figures, data: '2026-03-10', quant_caixa: 6, diferenca: '0.00' }],
  total: 1,
});

export const DailyCash = story('VendasDiarias', { answers: [days] });

export const CancelledSale = story('Vendas', {
  url: '?registro=1',
  answers: [
    sales,
    answer(salesContract.read, {
      lista: [
        {
          ...sale,
          ...{ cancelado: 'Sim', cnpj: '11222333000181', cupom: null, caixa_id: 42, delivery: true, nfce: [] },
          ...{ cliente_id: null, cliente_cupom: null, cpf_cupom: null, convenio: null, farmacia_popular: false },
          ...{ total_tabela: '30.00', desconto: '3.00', subsidio: '0.00', frete: '5.00', valor_devolucao: '0.00' },
          total_liquido: '32.00',
          pbm: null,
          tem_xml: true,
          assefaz: null,
          item: [
            {
              item_venda_id: 1,
              produto_id: 1,
              produto: 'Dipirona 500mg 20 comprimidos',
              itemvend_quant: '3',
              itemvend_prtabela: '10.00',
              itemvend_prvenda: '9.00',
              itemvend_total: '27.00',
              cancelado: 'Não',
            },
          ],
          fpagtos: [{ forma: '17', tipo_pagamento: 'PIX', valor: '32.00' }],
        },
      ],
    }),
  ],
});

const cash = (valor: string): CashSummary['vendas'] => [{ forma: '01', tipo_pagamento: 'Dinheiro', valor }];

export const DayTotals = story('VendasDiarias', {
  url: '?registro=2026-03-10',
  answers: [
    days,
    answer(cashRegistersContract.day, {
      lista: {
        vendas: cash('1830.40'),
        recebimentos: cash('120.00'),
        geral: cash('1950.40'),
        totais: [
          {
            ...{ recargas: '35.00', suprimento: '0.00', sangria: '500.00', devolucoes_vista: '0.00', frete: '15.00' },
            ...{ desconto_vendas: '96.10', vendas_subsidio: '0.00', devolucoes: '0.00' },
            ...{ desconto_recebimento: '0.00', outras_lojas: '0.00' },
          },
        ],
        vendas_total: '1830.40',
        receb_subtotal: '120.00',
        receb_total: '120.00',
        geral_total: '1485.40',
      },
    }),
  ],
});

const refill = {
  ...store,
  produto_id: 1,
  produto: 'Losartana Potássica 50mg 30 comprimidos',
  compra_em: '2026-02-10',
  quantidade: '1',
  acaba_em: '2026-03-12',
  avisado_em: null,
  avisado_por: null,
};

export const Refills = story('AvisosRecompra', {
  answers: [
    answer(refillsContract.list, {
      lista: [
        { ...refill, cliente_id: 1, cliente: 'Amora Exemplo', contato: '(19) 90000-0001', link: '#whatsapp' },
        {
          ...refill,
          cliente_id: 2,
          cliente: 'Caju Modelo',
          contato: '(19) 3000-0002',
          link: null,
          avisado_em: '2026-03-09',
          avisado_por: 'Dona',
        },
      ],
      total: 2,
      por_avisar: 1,
      sem_duracao: 3,
    }),
  ],
});
export const RefillsNothingYet = story('AvisosRecompra', {
  answers: [answer(refillsContract.list, { lista: [], total: 0, por_avisar: 0, sem_duracao: 0 })],
});
