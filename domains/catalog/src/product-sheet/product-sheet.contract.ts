import { field, permissionFor, sheetColumn, sheetKind } from '@webgestor/platform/contract';
import { productsScreen } from '../products/products.contract.ts';

const { text, money } = sheetColumn;

/** The columns by which any sheet names a product. */
export const PRODUCT_KEY_COLUMNS = {
  cod_barras: sheetColumn.barcode('Código de barras', {
    aliases: [
      'EAN',
      'GTIN',
      'EAN13',
      'EAN 1',
      'Cód. barras',
      'Cód. barra',
      'Código de barra',
      'Código EAN',
      'Cód. EAN',
      'Barras',
      'EAN/GTIN',
      'GTIN/EAN',
    ],
  }),
  codigo: text('Código no sistema antigo', {
    max: 60,
    aliases: ['Código', 'Cód.', 'Código interno', 'Código do produto', 'Cód. produto', 'SKU', 'cProd'],
  }),
};

export const PRODUCT_NAME_HEADS = ['Descrição', 'Descrição do produto', 'Nome', 'Nome do produto', 'Mercadoria'];

export const COST_HEADS = [
  'Preço de custo',
  'Preço de compra',
  'Custo unitário',
  'Pr. custo',
  'Pr. compra',
  'Valor de custo',
  'Vl. custo',
  'Último custo',
  'Custo médio',
];

export const productSheet = sheetKind({
  name: 'products',
  path: 'produtos',
  title: 'Produtos e preços',
  hint: 'Use o modelo ou a exportação do seu sistema antigo. Um produto é reconhecido pelo código de barras ou pelo nome, e uma célula vazia mantém o que ele já tem.',
  screen: productsScreen,
  permission: permissionFor(productsScreen, 'importar'),
  options: { filial_id: field.optionalId },
  columns: {
    cod_barras: PRODUCT_KEY_COLUMNS.cod_barras,
    produto: text('Produto', { required: true, max: 120, aliases: PRODUCT_NAME_HEADS }),
    apresentacao: text('Apresentação', { max: 50 }),
    prod_prvenda: money('Preço de venda', {
      aliases: ['Pr. venda', 'Venda', 'Valor de venda', 'Vl. venda', 'Preço', 'Preço unitário', 'Valor'],
    }),
    prod_prcompra: sheetColumn.unitCost('Custo', { aliases: COST_HEADS }),
    prod_prpromocao: money('Preço de promoção', {
      aliases: ['Promoção', 'Pr. promoção', 'Preço promocional', 'Oferta'],
    }),
    pmc: money('PMC', { aliases: ['Preço máximo', 'Preço máximo ao consumidor'] }),
    categoria: text('Categoria', { max: 50, aliases: ['Grupo', 'Departamento', 'Seção'] }),
    subcategoria: text('Subcategoria', { max: 50, aliases: ['Subgrupo'] }),
    fornecedor: text('Fornecedor', { max: 100, aliases: ['Fabricante', 'Laboratório', 'Marca'] }),
    forn_cnpj: sheetColumn.taxId('CNPJ do fornecedor', { aliases: ['CNPJ', 'CNPJ do fabricante'] }),
    prod_unidade: text('Unidade', { max: 6, aliases: ['Un', 'Und', 'Unid.', 'Unidade de medida'] }),
    ncm: sheetColumn.digits('NCM', { length: 8 }),
    cest: sheetColumn.digits('CEST', { length: 7 }),
    registro_ms: text('Registro MS', { max: 30, aliases: ['Registro', 'Registro Anvisa', 'MS'] }),
    prod_estminimo: sheetColumn.quantity('Estoque mínimo', { aliases: ['Est. mín.', 'Est. mínimo', 'Mínimo'] }),
    prod_ativo: sheetColumn.flag('Ativo'),
    codigo: PRODUCT_KEY_COLUMNS.codigo,
  },
  examples: [
    {
      cod_barras: '7890000000017',
      produto: 'Dipirona 500mg',
      apresentacao: '10 comprimidos',
      prod_prvenda: '6.90',
      prod_prcompra: '3.10',
      pmc: '8.15',
      categoria: 'Genéricos',
      prod_unidade: 'CX',
      ncm: '30049069',
      prod_ativo: true,
    },
  ],
});
