import { missingNumbersContract, monthContract } from '@webgestor/accounting/contract';
import { accountingViews } from '@webgestor/accounting/web';
import { answer, screenStories } from './Stage.tsx';

export default { title: "Screens/Accountant's month" };

const story = screenStories(accountingViews);

const companies = answer(monthContract.companies, {
  lista: [{ raiz: '11222333', razao_social: 'Drogarias Ipê Ltda', lojas: [1] }],
  mes: '2026-02',
});

const idle = {
  filial_id: 1,
  fantasia: 'Centro',
  vendas: 0,
  sem_xml: 0,
  outros: 0,
  notas_recebidas: 0,
  inutilizacoes: 0,
  contas_pagas: 0,
  numeros_faltantes: 0,
};

const mailing = { contadores: ['contador@example.com'], impedimento: null, envios: [] };

export const AlreadySent = story('MesContador', {
  answers: [
    companies,
    answer(monthContract.overview, {
      ...mailing,
      lojas: [{ ...idle, vendas: 4210, sem_xml: 12, notas_recebidas: 64, contas_pagas: 81, numeros_faltantes: 3 }],
      receita: { plain: '50000.00', monophase: '30000.00', st: '20000.00', both: '100000.00' },
      envios: [
        {
          email: 'contador@example.com',
          criado_em: new Date('2026-03-03T13:00Z'),
          expira_em: new Date('2026-03-10T13:00Z'),
        },
      ],
    }),
  ],
});

export const NoDocuments = story('MesContador', {
  answers: [companies, answer(monthContract.overview, { ...mailing, lojas: [idle], receita: null })],
});

const series = { filial_id: 1, fantasia: 'Centro', cnpj: '11222333000181', modelo: '65', serie: 1, mes: '2026-02' };

export const MissingNumbers = story('NumerosFaltantes', {
  url: '?ver=todas',
  answers: [
    answer(missingNumbersContract.list, {
      lista: [
        { ...series, de: 18_204, ate: 18_206, quantidade: 3, justificativa: null },
        { ...series, de: 18_900, ate: 899_999, quantidade: 881_100, justificativa: 'O novo caixa começou em 900000' },
      ],
      total: 2,
    }),
  ],
});
