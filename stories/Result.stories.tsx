import { statementContract, type StatementRow } from '@webgestor/accounting/contract';
import { accountingViews } from '@webgestor/accounting/web';
import { answer, screenStories } from './Stage.tsx';

export default { title: 'Screens/Result' };

const story = screenStories(accountingViews);

const MARCH = { de: '2026-03', ate: '2026-03' };
const month = { ...MARCH, colunas: [{ ...MARCH, titulo: '03/2026', filial_id: null }], comparacao: null };

const row = (linha: string, titulo: string, tipo: StatementRow['tipo'], total: string | null): StatementRow => ({
  linha,
  titulo,
  tipo,
  total,
  abre: false,
  valores: [total],
  anterior: null,
  variacao: null,
});

export const NoDocuments = story('Resultado', {
  answers: [answer(statementContract.read, { ...month, lista: [], faltas: [], meses: [] })],
});

export const WithoutRegimeAndChanged = story('Resultado', {
  answers: [
    answer(statementContract.read, {
      ...month,
      lista: [
        row('revenue', 'Vendas, menos devoluções', 'linha', '182400.00'),
        row('taxes', 'Impostos (estimativa)', 'linha', null),
        row('cost', 'Custo das vendas (CMV)', 'linha', '-118560.00'),
        row('operating', 'Despesas operacionais', 'linha', '-6300.00'),
        row('operating:2', 'Aluguel e condomínio', 'conta', '-6300.00'),
        row('result', 'Resultado', 'subtotal', '57540.00'),
      ],
      faltas: [{ assunto: 'regime', texto: 'Faltam os impostos de Farmácia Modelo Ltda em 03/2026.' }],
      meses: [{ mes: '2026-03', situacao: 'alterado' }],
    }),
  ],
});
