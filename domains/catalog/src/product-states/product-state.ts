import { decimal, formatDate, formatMoney, formatPercent, formatQuantity } from '@webgestor/core';

// A product in one store, as one flat record. Sheets, bulk edits and merges all compare and show it field by field.

export const PRICE_TYPES = { M: 'Monitorado', L: 'Liberado' };
export const TAX_LISTS = { '+': 'Positiva', '-': 'Negativa', N: 'Neutra' };
export const PAY_AND_TAKE_PRICES = { V: 'Preço de venda', P: 'Preço de promoção' };
export const SNGPC_UNITS = [
  { value: 1, label: 'Caixa' },
  { value: 2, label: 'Frasco' },
];

interface Field<Value> {
  label: string;
  /** What a product has until someone says otherwise. */
  blank: Value;
  /** Figures are compared by value. Without this a value is shown as it is. */
  figure?: (amount: string) => string;
  names?: Record<string, string>;
}

const text = <Value extends string = string>(label: string, names?: Record<Value, string>): Field<Value | null> => ({
  label,
  blank: null,
  names,
});
const number = (label: string): Field<number | null> => ({ label, blank: null });
const flag = (label: string, blank = false): Field<boolean> => ({ label, blank });
const list = (label: string): Field<readonly string[]> => ({ label, blank: [] });
const figure = (label: string, format = formatMoney): Field<string | null> => ({ label, blank: null, figure: format });
const always = <Value>(field: Field<Value | null>, blank: NoInfer<Value>): Field<Value> => ({ ...field, blank });

/** The columns of the product's own row. */
export const COLUMN_FIELDS = {
  produto: always(text('Nome'), ''),
  apresentacao: text('Apresentação'),
  cod_barras: text('Código de barras'),
  cod_barras_hospitalar: text('Código de barras hospitalar'),
  prod_ativo: flag('Ativo', true),
  psicotropico: flag('Psicotrópico'),
  antimicrobiano: flag('Antimicrobiano'),
  lista: text('Lista de controle'),
  sngpc_unidade: {
    ...number('Unidade do SNGPC'),
    names: Object.fromEntries(SNGPC_UNITS.map(({ value, label }) => [value, label])),
  },
  registro_ms: text('Registro MS'),
  uso_continuo: flag('Uso contínuo'),
  duracao: number('Duração (dias)'),
  categoria_id: number('Categoria'),
  subcategoria_id: number('Subcategoria'),
  fornecedor_id: number('Fornecedor'),
  grupo_compra_id: number('Grupo de compras'),
  class_med: number('Classe do medicamento'),
  prod_unidade: always(text('Unidade'), 'UN'),
  hospitalar: always(figure('Embalagem hospitalar', formatQuantity), '1'),
  prod_estminimo: always(figure('Estoque mínimo', formatQuantity), '0'),
  custo_informado: figure('Custo'),
  tipo_preco: always(text('Tipo de preço', PRICE_TYPES), 'L'),
  margem_lucro: figure('Markup', formatPercent),
  atualizar_preco: flag('Atualizar preço pela nota', true),
  beneficio_id: number('Benefício'),
  prod_prfarmapop: figure('Preço Farmácia Popular'),
  prod_prfarmapop_bf: figure('Preço Bolsa Família'),
  quant_comp_ml: figure('Comprimidos ou ml', formatQuantity),
  gerar_comissao_fp: flag('Comissão na Farmácia Popular'),
  autorizado_fpbf: flag('Autorizado no Bolsa Família'),
  cod_tributacao: number('Tributação'),
  ncm: text('NCM'),
  cest: text('CEST'),
  c_class_trib_informado: text('cClassTrib'),
  prod_lista: text('Lista PIS/COFINS', TAX_LISTS),
  cst_pis: text('CST PIS'),
  cst_cofins: text('CST COFINS'),
  natureza_receita_pis_cofins: text('Natureza da receita PIS/COFINS'),
  imposto_aliq: figure('Alíquota de imposto', formatPercent),
  aliq_icms_deson: figure('Alíquota de ICMS desonerado', formatPercent),
  tributacao_monofasica: flag('Tributação monofásica'),
  revisar: flag('A revisar'),
};

export const TERM_FIELDS = {
  padrao_comissao_id: number('Padrão de comissão'),
  desconto_maximo: always(figure('Desconto máximo', formatPercent), '0'),
};

export const PROMOTION_FIELDS = {
  promocao_permanente: flag('Promoção permanente', true),
  inicio_promocao: { ...text('Início da promoção'), isDay: true },
  termino_promocao: { ...text('Término da promoção'), isDay: true },
  promocao_pague: always(number('Pague'), 0),
  promocao_leve: always(number('Leve'), 0),
  tipo_preco_promocao_pl: always(text('Pague/leve sobre', PAY_AND_TAKE_PRICES), 'V'),
  promocao_vista: flag('Promoção só à vista'),
  promocao_convenio: flag('Promoção vale para convênios'),
};

export const STATE_FIELDS = {
  ...COLUMN_FIELDS,
  pmc: figure('PMC'),
  /** Only invoices change it. */
  c_class_trib_notas: text('cClassTrib das notas'),
  prod_prvenda: always(figure('Preço de venda'), '0'),
  prod_prpromocao: always(figure('Preço de promoção'), '0'),
  prod_prcrediario: always(figure('Preço de crediário'), '0'),
  prod_prfidelidade: always(figure('Preço fidelidade'), '0'),
  ...TERM_FIELDS,
  ...PROMOTION_FIELDS,
  substancias: list('Substâncias'),
  /** As GTIN-14, without the main one and the hospital's. */
  outros_codigos: list('Outros códigos de barras'),
};

export type StateField = keyof typeof STATE_FIELDS;

export type ProductState = { [Name in StateField]: (typeof STATE_FIELDS)[Name]['blank'] };

export function fieldsOf<Name extends StateField>(fields: Record<Name, unknown>): Name[] {
  return Object.keys(fields) as Name[];
}

const ALL_FIELDS = fieldsOf(STATE_FIELDS);

export const BLANK_STATE = Object.fromEntries(
  ALL_FIELDS.map((name) => [name, STATE_FIELDS[name].blank]),
) as ProductState;

export function isSameValue(name: StateField, first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (STATE_FIELDS[name].figure) return decimal((first as string | null) ?? '0').eq((second as string | null) ?? '0');
  return String(first) === String(second);
}

/** What a command does to one product. */
export interface ProductEdit {
  /** Undefined until a new product has been created. */
  produto_id: number | undefined;
  before: ProductState;
  after: ProductState;
  changed: StateField[];
}

/** What is undefined in `wanted` stays as it is. What only made sense beside a field that was switched off goes too. */
export function editOf(
  produto_id: number | undefined,
  before: ProductState,
  wanted: Partial<ProductState>,
): ProductEdit {
  const after = { ...before };
  for (const name of fieldsOf(wanted as ProductState))
    if (wanted[name] !== undefined) (after[name] as unknown) = wanted[name];
  if (before.psicotropico && !after.psicotropico) after.lista = null;
  if ((before.psicotropico || before.antimicrobiano) && !after.psicotropico && !after.antimicrobiano)
    after.sngpc_unidade = null;
  if (before.uso_continuo && !after.uso_continuo) after.duracao = null;
  return {
    produto_id,
    before,
    after,
    changed: ALL_FIELDS.filter((name) => !isSameValue(name, before[name], after[name])),
  };
}

/** The name of the record that an id stands for, in the fields that hold one. */
export type NameOf = (field: StateField, id: number) => string | undefined;

export function shownValue(name: StateField, value: ProductState[StateField], nameOf: NameOf): string {
  const field: Field<unknown> = STATE_FIELDS[name];
  if (typeof value === 'boolean') return value ? 'Sim' : 'Não';
  if (typeof value === 'object') return value?.join(', ') || '—';
  if (typeof value === 'number') return nameOf(name, value) ?? field.names?.[value] ?? String(value);
  return 'isDay' in field ? formatDate(value) : (field.figure?.(value) ?? field.names?.[value] ?? value);
}
