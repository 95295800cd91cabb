import { field, permissionFor, sheetColumn, type SheetColumn, sheetKind } from '@webgestor/contract';
import { CMED_RATES, cmedScreen } from './cmed.contract.ts';

const { text } = sheetColumn;

export type PriceKey = (typeof CMED_RATES)[number] | `${(typeof CMED_RATES)[number]} ALC`;

export const PRICE_KEYS = CMED_RATES.flatMap((rate): PriceKey[] => (rate === '0' ? [rate] : [rate, `${rate} ALC`]));

function priceColumnOf(key: PriceKey): SheetColumn<string> {
  const [rate = '', area = ''] = key.split(' ');
  const title = `PMC ${rate.replace('.', ',')}% ${area}`.trim();
  const expected =
    key === '18'
      ? 'Use a lista de preços máximos ao consumidor (PMC). A de compras públicas (PMVG) não serve.'
      : undefined;
  return sheetColumn.money(title, {
    aliases: [`PMC ${key}`, `PMC ICMS ${rate.replace('.', ',')} ${area}`],
    expected,
  });
}

const prices = Object.fromEntries(PRICE_KEYS.map((key) => [`pmc ${key}`, priceColumnOf(key)])) as Record<
  `pmc ${PriceKey}`,
  SheetColumn<string>
>;

export const cmedSheet = sheetKind({
  name: 'cmed',
  path: 'cmed',
  title: 'Tabela CMED',
  hint: 'A lista de preços de medicamentos (PMC) que a Anvisa publica todo mês, como ela vem. Ela atualiza os tetos de cada loja; os seus preços só mudam quando você aplica.',
  screen: cmedScreen,
  permission: permissionFor(cmedScreen, 'importar'),
  options: { data: field.date.nullish() },
  columns: {
    produto: text('Produto', { required: true, max: 1000 }),
    apresentacao: text('Apresentação', { max: 2000 }),
    ean1: sheetColumn.barcode('EAN 1', {
      aliases: ['EAN'],
      expected: 'Os produtos são reconhecidos pelo código de barras.',
    }),
    ean2: sheetColumn.barcode('EAN 2'),
    ean3: sheetColumn.barcode('EAN 3'),
    substancia: text('Substância', { max: 5000, aliases: ['Princípio ativo'] }),
    laboratorio: text('Laboratório'),
    cnpj: sheetColumn.taxId('CNPJ'),
    ggrem: sheetColumn.digits('Código GGREM', { length: 15 }),
    registro: sheetColumn.digits('Registro', { length: 13 }),
    tipo: text('Tipo de produto (status do produto)', {
      aliases: ['Tipo de produto', 'Status do produto'],
    }),
    isento_icms: sheetColumn.flag('ICMS 0%'),
    lista: text('Lista de concessão de crédito tributário (PIS/COFINS)', {
      aliases: ['Lista de concessão de crédito tributário', 'Lista PIS/COFINS'],
    }),
    ...prices,
  },
  examples: [
    {
      produto: 'EXEMPLINA',
      apresentacao: '500 MG COM CT BL AL X 10',
      ean1: '7890000000017',
      'pmc 17': '8.05',
      'pmc 18': '8.15',
    },
  ],
});
