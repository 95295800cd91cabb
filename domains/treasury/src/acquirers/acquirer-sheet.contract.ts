import { field, sheetColumn, sheetKind } from '@webgestor/contract';
import { cardsScreen, MAY_IMPORT_CARDS } from '../cards/cards.contract.ts';

const { text, date, money } = sheetColumn;

const amount = { signed: true, vital: true };

// The heads are those that other importers expect of Rede, Cielo, Stone and Getnet.
export const acquirerSheet = sheetKind({
  name: 'cards',
  path: 'adquirente',
  title: 'Vendas da adquirente',
  hint: 'A planilha de vendas ou de recebimentos do portal da Rede, Cielo, Stone, Getnet ou outra. Enviá-la de novo não duplica nada.',
  screen: cardsScreen,
  permission: MAY_IMPORT_CARDS,
  columns: {
    dia: date('Data da venda', {
      required: true,
      of: 'moment',
      aliases: [
        'Data original da venda',
        'Data/Hora da venda',
        'Data da transação',
        'Data da autorização da venda',
        'Data',
        'Hora da venda',
      ],
    }),
    hora: sheetColumn.time('Hora da venda', { aliases: ['Hora', 'Horário', 'Hora da transação'] }),
    nsu: sheetColumn.code('NSU', {
      vital: true,
      aliases: [
        'NSU/CV',
        'NSU/DOC',
        'STONE ID',
        'Número do comprovante de vendas',
        'Número do comprovante de vendas (CV)',
        'Comprovante',
        'ID da transação',
      ],
    }),
    autorizacao: sheetColumn.code('Autorização', {
      aliases: ['Número da autorização (Auto)', 'Número da autorização', 'Código de autorização'],
    }),
    modalidade: text('Modalidade', { aliases: ['Forma de pagamento', 'Produto', 'Tipo de lançamento', 'Tipo'] }),
    bandeira: text('Bandeira', { aliases: ['Cartões'] }),
    parcela: text('Parcela', { aliases: ['Número da parcela'] }),
    parcelas: text('Parcelas', {
      aliases: ['Quantidade de parcelas', 'Total de parcelas', 'Quantidade total de parcelas'],
    }),
    bruto: money('Valor bruto', {
      ...amount,
      aliases: ['Valor da venda atualizado', 'Valor da venda', 'Valor da venda original', 'Valor'],
    }),
    bruto_parcela: money('Valor bruto da parcela', { ...amount, aliases: ['Valor bruto da parcela original'] }),
    taxa: money('Valor da taxa', {
      ...amount,
      aliases: ['Valor MDR', 'Valor MDR descontado', 'Taxa/tarifa', 'Desconto de MDR', 'Valor da taxa e/ou tarifa'],
    }),
    antecipacao: money('Desconto de antecipação', { ...amount, aliases: ['Valor da antecipação'] }),
    liquido: money('Valor líquido', { ...amount, aliases: ['Valor líquido da parcela'] }),
    vencimento: date('Data prevista do pagamento', {
      vital: true,
      aliases: ['Data de vencimento', 'Data prevista do 1º pagamento', 'Previsão de pagamento'],
    }),
    prazo: text('Prazo de recebimento', { orDate: true }),
    pago_em: date('Data de pagamento', { vital: true, aliases: ['Data do recebimento'] }),
    situacao: text('Status', { aliases: ['Status da venda', 'Situação', 'Último status'] }),
    cnpj: sheetColumn.taxId('CNPJ', { aliases: ['CNPJ do estabelecimento', 'CPF/CNPJ do estabelecimento'] }),
  },
  examples: [
    {
      dia: '2027-01-04',
      hora: '10:32',
      nsu: '48211',
      autorizacao: '7H3K21',
      modalidade: 'Crédito',
      bandeira: 'Visa',
      parcelas: '1',
      bruto: '120.00',
      taxa: '3.00',
      liquido: '117.00',
      vencimento: '2027-02-03',
    },
  ],
  options: { filial_id: field.id },
});
