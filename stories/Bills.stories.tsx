import { inboxContract, type InvoiceRow, statusContract } from '@webgestor/invoices/contract';
import { invoicesViews } from '@webgestor/invoices/web';
import { billsContract } from '@webgestor/payables/contract';
import { payablesViews } from '@webgestor/payables/web';
import { answer, screenStories } from './Stage.tsx';

export default { title: 'Screens/Bills and invoices' };

const story = screenStories([...payablesViews, ...invoicesViews]);

const rent = {
  contas_pagar_id: 1,
  versao: 1,
  filial_id: 1,
  fantasia: 'Centro',
  credor: 'Imobiliária Sabiá',
  fornecedor: null,
  favorecido: 'Imobiliária Sabiá',
  plano_contas: 'Aluguel e condomínio',
  contpag_num_doc: 'ALU-2603',
  contpag_valor: '2100.00',
  contpag_valor_antecipado: null,
  contpag_emissao: '2026-03-01',
  contpag_vencimento: '2026-03-10',
  contpag_datapag: null,
  contpag_valorpago: null,
  situacao: 'Aberto' as const,
  paga_com_credito: false,
  vencida: true,
};

export const OverdueBill = story('ContasApagar', {
  answers: [
    answer(billsContract.list, {
      lista: [rent],
      total: 1,
      totais: { valor: '2100.00', aberto: '2100.00', pago: '0.00' },
    }),
    answer(billsContract.due, {
      vencidas: { quantidade: 1, valor: '2100.00' },
      semana: { quantidade: 0, valor: '0.00' },
    }),
  ],
});
export const BillsFailed = story('ContasApagar');

const waiting: InvoiceRow = {
  chave_id: null,
  chave: '35261212ABC34501DE35550010000001231482039178',
  fantasia: 'Centro',
  fuso: 'America/Sao_Paulo',
  nota_fiscal: '123',
  emitente: 'Distribuidora Jequitibá',
  emissao: '2026-03-09',
  valor_total: '1250.40',
  data_lancamento: null,
  entrada: null,
  retorno: 'N',
  status_exclusao: false,
  situacao: 'atencao',
  motivo: '2 itens sem produto cadastrado.',
  processada: 'N',
  precos: [],
};
const pending: InvoiceRow = {
  ...waiting,
  chave_id: 7,
  data_lancamento: new Date('2026-03-10T15:00:00Z'),
  retorno: 'P',
  situacao: 'pendente',
  motivo: 'Aguardando a confirmação da loja.',
};

export const Inbox = story('BuscarNFe', { answers: [answer(inboxContract.list, { retorno: [waiting], total: 1 })] });
export const Status = story('StatusNFe', {
  answers: [answer(statusContract.status, { retorno: [waiting, pending], total: 2, cancelada: false })],
});
export const AwaitingStore = story('NotasPendentes', {
  answers: [answer(statusContract.awaiting, { retorno: [pending], total: 1 })],
});
