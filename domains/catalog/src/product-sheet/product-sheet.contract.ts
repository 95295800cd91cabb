import { field, permissionFor, sheetColumn, sheetKind } from '@webgestor/contract';
import { productsScreen } from '../products/products.contract.ts';
import { CONTROLLED_LISTS } from '../tables/tables.contract.ts';

const { text, code, money, digits, flag, choice, percent, quantity, whole, date } = sheetColumn;

export const PRODUCT_NAME_HEADS = [
  'Descrição',
  'Descrição do produto',
  'Nome',
  'Nome do produto',
  'Mercadoria',
  'Descrição da mercadoria',
  'Descrição do item',
  'Nome comercial',
  'Medicamento',
  'Desc. produto',
];

/** The columns by which any sheet names a product. */
export const PRODUCT_KEY_COLUMNS = {
  cod_barras: sheetColumn.barcode('Código de barras', {
    vital: 'ifRounded',
    aliases: [
      'EAN',
      'GTIN',
      'EAN13',
      'EAN 1',
      'Código EAN',
      'Código GTIN',
      'Código de barras 1',
      'Barras',
      'CodBarra',
      'cEAN',
    ],
  }),
  codigo: code('Código no sistema antigo', {
    vital: true,
    aliases: [
      'Código',
      'Código interno',
      'Código do produto',
      'Código do item',
      'Código reduzido',
      'Reduzido',
      'SKU',
      'Código SKU',
      'cProd',
      'CodProd',
      'ID do produto',
      'ID',
    ],
  }),
  apresentacao: text('Apresentação', { vital: true }),
  fornecedor: text('Fornecedor', {
    max: 100,
    aliases: ['Fabricante', 'Laboratório', 'Nome do fornecedor', 'Marca'],
  }),
};

export const COST_HEADS = [
  'Preço de custo',
  'Preço de compra',
  'Custo unitário',
  'Valor de custo',
  'Valor de compra',
  'Último custo',
  'Custo médio',
];

/** In a list of products, a bare `Quantidade` may as well be what a pack holds. */
export const STOCK_HEADS = [
  'Estoque',
  'Saldo',
  'Estoque atual',
  'Saldo atual',
  'Saldo em estoque',
  'Saldo de estoque',
  'Quantidade em estoque',
  'Quantidade de estoque',
  'Estoque inicial',
];

export const BATCH_COLUMNS = {
  num_lote: text('Lote', { max: 40, aliases: ['Número do lote'] }),
  validade: date('Validade', {
    of: 'expiry',
    aliases: ['Data de validade', 'Validade do lote', 'Vencimento', 'Data de vencimento'],
  }),
};

/** The head under which our own export has a product's id, so that its `Código` is not taken for an old system's. */
export const OWN_ID_HEAD = 'Código no WebGestor';

/** One system has Sim under `Controlado`, and another B1, so each of these columns takes every way to say it. */
const CONTROLS = {
  ...Object.fromEntries(CONTROLLED_LISTS.map((list) => [list, [list, `Lista ${list}`]])),
  C: ['Psicotrópico', 'Controlado', 'Entorpecente', 'Sim', 'S', 'X', '1', 'True', 'Verdadeiro'],
  A: ['Antimicrobiano', 'Antibiótico', 'AM', 'ATB'],
  N: ['Não', 'Não controlado', 'Sem controle', 'Livre', 'Comum', '0', 'False', 'Falso'],
};

const MEDICINE_COLUMNS = {
  lista: choice<string>('Lista de controle', CONTROLS, {
    aliases: [
      'Lista',
      'Lista 344',
      'Portaria 344',
      'Portaria 344/98',
      'Portaria',
      'Lista SNGPC',
      'Lista de controlados',
      'Lista controlado',
      'Lista da portaria 344',
    ],
  }),
  controle: choice<string>('Tipo de controle', CONTROLS, {
    aliases: [
      'Controlado',
      'Controle',
      'Controle especial',
      'Medicamento controlado',
      'Produto controlado',
      'Psicotrópico',
      'SNGPC',
    ],
  }),
  antimicrobiano: flag('Antimicrobiano', { aliases: ['Antibiótico'] }),
  sngpc_unidade: choice('Unidade do SNGPC', { 1: ['Caixa', 'CX'], 2: ['Frasco', 'FR'] }),
  registro_ms: code('Registro MS', {
    max: 30,
    aliases: ['Registro', 'Registro Anvisa', 'Reg. MS', 'Reg. Anvisa', 'Número do registro', 'Código Anvisa', 'MS'],
  }),
  substancia: text('Substância', {
    max: 2000,
    aliases: ['Substâncias', 'Princípio ativo', 'Princípios ativos', 'Princ. ativo', 'Substância ativa'],
  }),
  classe: text('Classe do medicamento', { max: 50, aliases: ['Tipo de medicamento'] }),
  uso_continuo: flag('Uso contínuo', { aliases: ['Contínuo', 'Medicamento de uso contínuo'] }),
  duracao: whole('Duração (dias)', { max: 9999, aliases: ['Dias de tratamento'] }),
  farmacia_popular: flag('Farmácia Popular', { aliases: ['Farm. popular', 'FP', 'PFPB'] }),
  beneficio: text('Benefício', { max: 50 }),
  prod_prfarmapop: money('Preço Farmácia Popular', {
    aliases: ['Valor Farmácia Popular', 'Preço farm. popular', 'Preço FP', 'Farmácia Popular'],
  }),
  prod_prfarmapop_bf: money('Preço Bolsa Família'),
  quant_comp_ml: quantity('Comprimidos ou ml'),
  gerar_comissao_fp: flag('Comissão na Farmácia Popular'),
  autorizado_fpbf: flag('Autorizado no Bolsa Família', { aliases: ['Bolsa Família'] }),
};

const PRICING_COLUMNS = {
  prod_prcrediario: money('Preço de crediário', { aliases: ['Crediário', 'Preço a prazo'] }),
  prod_prfidelidade: money('Preço fidelidade', { aliases: ['Fidelidade'] }),
  tipo_preco: choice(
    'Tipo de preço',
    { M: ['Monitorado', 'Regulado'], L: ['Liberado', 'Livre'] },
    { aliases: ['Regime de preço'] },
  ),
  markup: percent('Markup', { mostPercent: 999_999 }),
  atualizar_preco: flag('Atualizar preço pela nota', {
    aliases: ['Atualizar preço', 'Atualiza preço', 'Atualiza preço pela nota'],
  }),
  comissao: text('Comissão', { max: 50, aliases: ['Padrão de comissão', 'Percentual de comissão', 'Perc. comissão'] }),
  desconto_maximo: percent('Desconto máximo', { aliases: ['Desc. máximo', 'Desc. máx.', 'Desconto máx.'] }),
};

const PROMOTION_COLUMNS = {
  prod_prpromocao: money('Preço de promoção', {
    aliases: ['Promoção', 'Preço promocional', 'Preço de oferta', 'Oferta'],
  }),
  inicio_promocao: date('Início da promoção', { aliases: ['Data de início da promoção', 'Promoção início'] }),
  termino_promocao: date('Término da promoção', {
    aliases: ['Fim da promoção', 'Data de fim da promoção', 'Validade da promoção', 'Promoção até', 'Promoção fim'],
  }),
  promocao_permanente: flag('Promoção permanente'),
  promocao_pague: whole('Pague', { max: 10 }),
  promocao_leve: whole('Leve', { max: 15 }),
  tipo_preco_promocao_pl: choice('Pague/leve sobre', {
    V: ['Preço de venda', 'Venda'],
    P: ['Preço de promoção', 'Promoção'],
  }),
  promocao_vista: flag('Promoção só à vista', { aliases: ['Só à vista'] }),
  promocao_convenio: flag('Promoção vale para convênios', { aliases: ['Vale para convênios'] }),
};

const FISCAL_COLUMNS = {
  tributacao: text('Tributação', { max: 50, aliases: ['Tributação ICMS'] }),
  ncm: digits('NCM', { length: 8, aliases: ['Código NCM', 'NCM/SH', 'Classificação fiscal', 'Class. fiscal'] }),
  cest: digits('CEST', { length: 7, aliases: ['Código CEST'] }),
  c_class_trib_informado: digits('cClassTrib', {
    length: 6,
    shortened: ['1'],
    aliases: ['Class. Trib.', 'Classificação tributária', 'Código de classificação tributária'],
  }),
  prod_lista: choice(
    'Lista PIS/COFINS',
    {
      '+': ['Positiva', 'Lista positiva', 'Pos'],
      '-': ['Negativa', 'Lista negativa', 'Neg'],
      N: ['Neutra', 'Lista neutra'],
    },
    { aliases: ['Lista PIS', 'Lista', 'PIS/COFINS', 'Tipo de lista', 'Lista de concessão de crédito tributário'] },
  ),
  cst_pis: digits('CST PIS', { length: 2, aliases: ['CST PIS saída'] }),
  cst_cofins: digits('CST COFINS', { length: 2, aliases: ['CST COFINS saída'] }),
  natureza_receita_pis_cofins: digits('Natureza da receita PIS/COFINS', {
    length: 3,
    aliases: ['Natureza da receita', 'Nat. receita'],
  }),
  imposto_aliq: percent('Alíquota de imposto'),
  aliq_icms_deson: percent('Alíquota de ICMS desonerado', { aliases: ['ICMS desonerado'] }),
  tributacao_monofasica: flag('Tributação monofásica', { aliases: ['Monofásico', 'Monofásica'] }),
};

export const productSheet = sheetKind({
  name: 'products',
  path: 'produtos',
  title: 'Produtos e preços',
  hint: 'Use o modelo ou a exportação do seu sistema antigo, com o estoque, se quiser. Um produto é reconhecido pelo código de barras, pelo código ou pelo nome, e uma célula vazia mantém o que ele já tem.',
  screen: productsScreen,
  permission: permissionFor(productsScreen, 'importar'),
  options: { filial_id: field.optionalId, data: field.date.nullish() },
  columns: {
    cod_barras: PRODUCT_KEY_COLUMNS.cod_barras,
    codigo: PRODUCT_KEY_COLUMNS.codigo,
    produto: text('Produto', { required: true, max: 120, aliases: PRODUCT_NAME_HEADS }),
    apresentacao: PRODUCT_KEY_COLUMNS.apresentacao,
    prod_prvenda: money('Preço de venda', {
      vital: true,
      aliases: [
        'Venda',
        'Valor de venda',
        'Preço de venda unitário',
        'Preço',
        'Preço unitário',
        'Valor unitário',
        'Valor',
      ],
    }),
    prod_prcompra: sheetColumn.unitCost('Custo', { aliases: COST_HEADS }),
    pmc: money('PMC', { aliases: ['Preço máximo', 'Preço máximo ao consumidor', 'Preço PMC', 'Valor PMC'] }),
    prod_saldo: quantity('Estoque', { aliases: STOCK_HEADS }),
    ...BATCH_COLUMNS,
    categoria: text('Categoria', {
      max: 50,
      aliases: ['Categoria do produto', 'Grupo', 'Grupo de produtos', 'Departamento', 'Seção'],
    }),
    subcategoria: text('Subcategoria', { max: 50, aliases: ['Subgrupo'] }),
    fornecedor: PRODUCT_KEY_COLUMNS.fornecedor,
    forn_cnpj: sheetColumn.taxId('CNPJ do fornecedor', { aliases: ['CNPJ', 'CNPJ do fabricante'] }),
    prod_unidade: text('Unidade', { max: 6, aliases: ['Un', 'Und', 'Unid.', 'Unidade de medida', 'Un. medida', 'UM'] }),
    prod_estminimo: quantity('Estoque mínimo', { aliases: ['Mínimo', 'Quantidade mínima'] }),
    prod_ativo: sheetColumn.active(),
    ...MEDICINE_COLUMNS,
    ...PRICING_COLUMNS,
    ...PROMOTION_COLUMNS,
    ...FISCAL_COLUMNS,
    grupo_compra: text('Grupo de compras', { max: 50, aliases: ['Grupo de compra'] }),
    hospitalar: quantity('Embalagem hospitalar', { aliases: ['Emb. hospitalar'] }),
    cod_barras_hospitalar: sheetColumn.barcode('Código de barras hospitalar'),
    outros_codigos: sheetColumn.barcodes('Outros códigos de barras', { aliases: ['EAN 2', 'Código de barras 2'] }),
    produto_id: whole(OWN_ID_HEAD),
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
      substancia: 'Dipirona',
      prod_lista: 'Negativa',
    },
  ],
});
