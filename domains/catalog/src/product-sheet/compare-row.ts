import { cleanMsRegistration, decimal, formatMoney, isValidGtin, priceFaults, toGtin14 } from '@webgestor/core';
import type { RowResult, SheetValues } from '@webgestor/platform/contract';
import { isAboveZero } from '../product-form/product-rules.ts';
import type { productSheet } from './product-sheet.contract.ts';

export type ProductValues = SheetValues<typeof productSheet.columns>;

/** What a sheet can set, with each field's name in messages. */
export const SHEET_FIELDS = {
  produto: 'Nome',
  apresentacao: 'Apresentação',
  cod_barras: 'Código de barras',
  categoria_id: 'Categoria',
  subcategoria_id: 'Subcategoria',
  fornecedor_id: 'Fornecedor',
  prod_unidade: 'Unidade',
  ncm: 'NCM',
  cest: 'CEST',
  registro_ms: 'Registro MS',
  prod_ativo: 'Ativo',
  prod_estminimo: 'Estoque mínimo',
  custo_informado: 'Custo',
  pmc: 'PMC',
  prod_prvenda: 'Preço de venda',
  prod_prpromocao: 'Preço de promoção',
};

export type SheetField = keyof typeof SHEET_FIELDS;

type Figure = 'prod_estminimo' | 'custo_informado' | 'pmc' | 'prod_prvenda' | 'prod_prpromocao';

/** A product in those fields. In a row's, what is undefined stays as it is. */
export type ProductState = Partial<
  Record<Figure | 'apresentacao' | 'cod_barras' | 'ncm' | 'cest' | 'registro_ms', string | null> &
    Record<'categoria_id' | 'subcategoria_id' | 'fornecedor_id', number | null> & {
      produto: string;
      prod_unidade: string;
      prod_ativo: boolean;
    }
>;

const MONEY = new Set<SheetField>(['custo_informado', 'pmc', 'prod_prvenda', 'prod_prpromocao']);

/** A zero cost or PMC is how old systems say that there is none. */
export function stateOf(values: ProductValues): ProductState {
  const {
    prod_prcompra,
    pmc,
    registro_ms,
    prod_unidade,
    prod_prvenda,
    prod_prpromocao,
    prod_estminimo,
    prod_ativo,
    ncm,
    cest,
  } = values;
  return {
    prod_prvenda,
    prod_prpromocao,
    prod_estminimo,
    prod_ativo,
    ncm,
    cest,
    custo_informado: isAboveZero(prod_prcompra) ? prod_prcompra : undefined,
    pmc: isAboveZero(pmc) ? pmc : undefined,
    prod_unidade: prod_unidade?.toUpperCase(),
    registro_ms: registro_ms && (cleanMsRegistration(registro_ms) ?? registro_ms),
  };
}

export function changedFields(wanted: ProductState, stored: ProductState): SheetField[] {
  return (Object.keys(SHEET_FIELDS) as SheetField[]).filter((name) => {
    const [after, before] = [wanted[name], stored[name]];
    if (after === undefined || after === before) return false;
    return MONEY.has(name) || name === 'prod_estminimo' ? !decimal(String(after)).eq(String(before ?? 0)) : true;
  });
}

export function describeChanges(changed: readonly SheetField[], wanted: ProductState, stored: ProductState): string {
  const amount = (state: ProductState, name: SheetField): string => formatMoney(String(state[name] ?? 0));
  return changed
    .map((name) =>
      MONEY.has(name) ? `${SHEET_FIELDS[name]}: ${amount(stored, name)} → ${amount(wanted, name)}` : SHEET_FIELDS[name],
    )
    .join('; ');
}

type Objection = Pick<RowResult, 'coluna' | 'msg'>;

/** Why a row cannot be stored. `reserved` are the prices that the store must take from its central. */
export function objectionTo(
  after: ProductState,
  changed: readonly SheetField[],
  reserved: readonly SheetField[],
): Objection | null {
  if ((after.apresentacao?.length ?? 0) > 50 && changed.includes('apresentacao'))
    return { coluna: 'Produto', msg: 'Nome e apresentação passam de 50 caracteres cada um. Abrevie-os.' };
  if (changed.includes('prod_prvenda') && !isAboveZero(after.prod_prvenda))
    return { coluna: SHEET_FIELDS.prod_prvenda, msg: 'Por favor informe um preço de venda!' };
  for (const name of changed) {
    if (name !== 'prod_prvenda' && name !== 'prod_prpromocao') continue;
    const coluna = SHEET_FIELDS[name];
    if (reserved.includes(name))
      return { coluna, msg: 'Esta loja segue os preços da central e não pode ter preço próprio.' };
    if (after.pmc && priceFaults(after[name] ?? '0', { ceiling: after.pmc, cost: null }).aboveCeiling)
      return { coluna, msg: `${formatMoney(after[name] ?? '0')} passa do PMC, que é ${formatMoney(after.pmc)}.` };
  }
  return null;
}

/** What the user should know of a row that is stored anyway. */
export function remarksOn({ prod_prvenda, custo_informado, cod_barras }: ProductState): string[] {
  const isUnderCost =
    prod_prvenda && custo_informado && priceFaults(prod_prvenda, { ceiling: null, cost: custo_informado }).belowCost;
  const isMistyped = cod_barras && toGtin14(cod_barras) && !isValidGtin(cod_barras);
  return [
    ...(isUnderCost ? ['Atenção: preço abaixo do custo'] : []),
    ...(isMistyped ? ['Atenção: o dígito do código de barras não confere'] : []),
  ];
}
