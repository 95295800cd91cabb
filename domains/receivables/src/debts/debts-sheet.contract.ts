import { field, permissionFor, sheetColumn, sheetKind } from '@webgestor/contract';
import { clientColumns } from '@webgestor/customers/contract';
import { accountsScreen } from '../accounts/accounts.contract.ts';

const { text, money, date } = sheetColumn;

export const debtsSheet = sheetKind({
  name: 'debts',
  path: 'debitos',
  title: 'Débitos em aberto',
  hint: 'O que os clientes ainda devem no sistema antigo, uma parcela por linha. O débito de quem tem convênio entra nos fechamentos dele.',
  screen: accountsScreen,
  permission: permissionFor(accountsScreen, 'lancar'),
  options: { filial_id: field.id },
  columns: {
    ...clientColumns,
    valor: money('Valor', {
      required: true,
      aliases: ['Saldo', 'Saldo devedor', 'Valor em aberto', 'Valor da parcela'],
    }),
    vencimento: date('Vencimento', { required: true, aliases: ['Data de vencimento'] }),
    data_compra: date('Data da compra', { aliases: ['Emissão', 'Data de emissão', 'Data'] }),
    pago_em: date('Pagamento', { vital: true, aliases: ['Data de pagamento', 'Pago em', 'Data da baixa'] }),
    situacao: sheetColumn.settled(),
    documento: sheetColumn.document('Documento', {
      max: 30,
      aliases: ['Número do documento', 'Título', 'Cupom', 'Venda'],
    }),
    descricao: text('Descrição', { max: 100, aliases: ['Histórico'] }),
  },
  examples: [
    {
      cli_cpf: '12345678909',
      valor: '45.90',
      vencimento: '2026-04-10',
      data_compra: '2026-03-02',
      documento: '8812-1',
    },
    {
      cli_cpf: '12345678909',
      valor: '45.90',
      vencimento: '2026-05-10',
      data_compra: '2026-03-02',
      documento: '8812-2',
    },
  ],
});
