import { field, sheetColumn, sheetKind } from '@webgestor/contract';
import { billsScreen, MAY_SAVE } from '../bills/bills.contract.ts';

export const billsSheet = sheetKind({
  name: 'bills',
  path: 'contas-a-pagar',
  title: 'Contas a pagar',
  hint: 'As contas ainda em aberto no seu sistema anterior. Uma conta com o mesmo credor, documento, valor e vencimento não entra duas vezes.',
  screen: billsScreen,
  permission: MAY_SAVE,
  columns: {
    credor: sheetColumn.text('Fornecedor/Favorecido', {
      required: true,
      max: 100,
      aliases: ['Fornecedor', 'Favorecido', 'Credor', 'Beneficiário', 'Nome', 'Razão social'],
    }),
    cnpj: sheetColumn.taxId('CNPJ/CPF', { aliases: ['CNPJ', 'CPF', 'CPF/CNPJ', 'CNPJ do fornecedor'] }),
    tipo: sheetColumn.choice('Tipo de conta', {
      Fornecedor: ['Fornecedor', 'Mercadoria', 'Compra', 'F'],
      Despesa: ['Despesa', 'Favorecido', 'D'],
    }),
    contpag_num_doc: sheetColumn.document('Documento', {
      required: true,
      max: 20,
      aliases: ['Número do documento', 'Número', 'Título', 'Duplicata', 'Nota', 'NF', 'Nota fiscal'],
    }),
    contpag_valor: sheetColumn.money('Valor', {
      required: true,
      aliases: ['Valor a pagar', 'Valor em aberto', 'Valor da conta', 'Valor do título', 'Saldo'],
    }),
    contpag_emissao: sheetColumn.date('Emissão', { aliases: ['Data de emissão'] }),
    contpag_vencimento: sheetColumn.date('Vencimento', {
      required: true,
      aliases: ['Data de vencimento'],
    }),
    contpag_datapag: sheetColumn.date('Pagamento', {
      vital: true,
      aliases: ['Data de pagamento', 'Pago em', 'Data da baixa'],
    }),
    situacao: sheetColumn.settled(),
    plano_contas: sheetColumn.text('Plano de contas', { max: 50, aliases: ['Plano de conta', 'Plano', 'Categoria'] }),
    contpag_observ: sheetColumn.text('Observações', { aliases: ['Observação', 'Obs', 'Histórico'] }),
  },
  examples: [
    {
      credor: 'Distribuidora Exemplo Ltda',
      cnpj: '11222333000181',
      tipo: 'Fornecedor',
      contpag_num_doc: '4821/1',
      contpag_valor: '1250.40',
      contpag_emissao: '2027-01-05',
      contpag_vencimento: '2027-02-02',
    },
    {
      credor: 'Imobiliária Exemplo',
      tipo: 'Despesa',
      contpag_num_doc: 'Aluguel 01',
      contpag_valor: '3200.00',
      contpag_vencimento: '2027-01-10',
      plano_contas: 'Aluguel e condomínio',
    },
  ],
  options: { filial_id: field.id },
});
