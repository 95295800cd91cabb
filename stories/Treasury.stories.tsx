import { addDays } from '@webgestor/core';
import {
  cardsContract,
  creditsContract,
  forecastCash,
  moneyAccountsContract,
  payersContract,
  reconciliationContract,
} from '@webgestor/treasury/contract';
import { treasuryViews } from '@webgestor/treasury/web';
import { answer, screenStories } from './Stage.tsx';

export default { title: 'Screens/Treasury' };

const story = screenStories(treasuryViews);

const NONE = { quantidade: 0, valor: '0.00' };

const accounts = answer(moneyAccountsContract.balances, {
  lista: [
    {
      conta_financeira_id: 1,
      versao: 1,
      conta_financeira: 'Cooperativa Cedro',
      tipo_conta: 'banco',
      fantasia: 'Toda a rede',
      data_abertura: '2026-03-01',
      saldo_inicial: '4000.00',
      saldo: '5200.00',
      gavetas: null,
      extrato_ate: '2026-03-09',
      pendentes: 1,
    },
  ],
});

export const Accounts = story('ContasFinanceiras', { answers: [accounts] });
export const NoStatementYet = story('Conciliacao', {
  answers: [answer(moneyAccountsContract.balances, { lista: [] })],
});

const bill = { origem: 'conta_pagar', dia: '2026-03-05', loja: 'Centro', sugerido: true } as const;

export const OneRowForTwoBills = story('Conciliacao', {
  answers: [
    accounts,
    answer(reconciliationContract.summary, {
      ultimo: null,
      saldos: {
        dia: '2026-03-09',
        nosso: '5200.00',
        pendentes: { quantidade: 1, valor: '-300.00' },
        sem_extrato: NONE,
        inexplicado: '0.00',
        banco: '4900.00',
      },
    }),
    answer(reconciliationContract.rows, {
      total: 1,
      lista: [
        {
          linha_id: 1,
          dia: '2026-03-05',
          historico: 'PAGTO BOLETO JEQUITIBÁ',
          valor: '-300.00',
          situacao: 'pendente',
          registros: null,
        },
      ],
    }),
    answer(reconciliationContract.suggestions, {
      lista: [
        { ...bill, origem_id: 1, descricao: 'Distribuidora Jequitibá · 812/1', valor: '-100.00' },
        { ...bill, origem_id: 2, descricao: 'Distribuidora Jequitibá · 815/1', valor: '-200.00' },
      ],
    }),
  ],
});

const late = { bruto: '500.00', taxa: '10.00', liquido: '490.00', aberto: '490.00' };

export const LateDepositAndNoFees = story('Cartoes', {
  url: '?ver=atrasado',
  answers: [
    answer(cardsContract.summary, {
      previsto: { quantidade: 30, valor: '18400.00' },
      atrasado: { quantidade: 1, valor: '490.00' },
      sem_adquirente: NONE,
      sem_cupom: NONE,
      taxa_maior: NONE,
      sem_taxa: '3200.00',
    }),
    answer(cardsContract.deposits, {
      total: 1,
      totais: late,
      lista: [
        {
          ...late,
          deposito_id: 1,
          fantasia: 'Centro',
          vencimento: '2026-03-04',
          modalidade: 'credito',
          pagamentos: 7,
          situacao: 'atrasado',
        },
      ],
    }),
  ],
});

const short = { esperado: '1000.00', recebido: '940.00', glosado: '60.00', a_receber: '0.00' };

export const RefusalToContest = story('Repasses', {
  answers: [
    answer(payersContract.list, {
      total: 1,
      totais: short,
      lista: [
        {
          ...short,
          repasse_id: 1,
          pagador_id: 1,
          pagador: 'Farmácia Popular',
          fantasia: 'Centro',
          referencia: '11/2025',
          dias_pagamento: null,
          dias_contestacao: 90,
          vencimento: '2025-12-31',
          contestar_ate: '2026-03-20',
          contestado_em: null,
          aberto: '60.00',
          situacao: 'glosa',
        },
      ],
    }),
  ],
});

export const NoCredits = story('CreditosFornecedor', {
  answers: [answer(creditsContract.list, { lista: [], total: 0, saldo: '0.00' })],
});

export const CashRunsOut = story('FluxoCaixa', {
  answers: [
    answer(forecastCash, {
      inicio: { bancos: '4900.00', dinheiro: '100.00', a_conferir: '0.00', total: '5000.00' },
      falta_em: '2026-03-22',
      lista: Array.from({ length: 31 }, (_, ahead) => ({
        dia: addDays('2026-03-10', ahead),
        vendas: '600.00',
        cartoes: '0.00',
        repasses: '0.00',
        receber: '0.00',
        pagar: '1000.00',
        saldo: '-400.00',
        acumulado: String(4600 - 400 * ahead),
      })),
    }),
  ],
});
