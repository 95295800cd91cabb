import { ignoredCell, type SheetValues } from '@webgestor/contract';
import {
  cleanMsRegistration,
  decimal,
  formatMoney,
  type IsoDate,
  isValidGtin,
  priceFaults,
  toGtin14,
} from '@webgestor/core';
import { PRICE_FIELDS, type PriceField } from '../prices/prices.contract.ts';
import { detailErrors, isAboveZero } from '../product-form/product-rules.ts';
import { controlState } from '../product-states/control.ts';
import type { NamedRegisters } from '../product-states/named-registers.server.ts';
import {
  BLANK_STATE,
  editOf,
  fieldsOf,
  isSameValue,
  type ProductEdit,
  type ProductState,
  PROMOTION_FIELDS,
  STATE_FIELDS,
} from '../product-states/product-state.ts';
import { barcodeKey } from '../products/barcode-key.ts';
import { fullName } from '../products/full-name.ts';
import { CONTROLLED_LISTS } from '../tables/tables.contract.ts';
import { barcodeOf, namingOf } from './find-products.server.ts';
import { productSheet } from './product-sheet.contract.ts';

export type ProductValues = SheetValues<typeof productSheet.columns>;

/** What all the rows of a sheet share. */
export interface SheetContext {
  registers: NamedRegisters;
  today: IsoDate;
  /** The prices that the store must take from its central. */
  reserved: readonly PriceField[];
  /** Whether a barcode is free for this row. From then on it is the row's. */
  claimBarcode(barcode: string, line: number, productId: number | undefined): boolean;
}

type Wishes = Partial<ProductState>;
type Ignore = (column: keyof ProductValues, problem: string) => undefined;

const PROMOTION = fieldsOf(PROMOTION_FIELDS);
const LONGEST_SUBSTANCE = 150;

/** A zero is how old systems say that there is none. */
const ifAboveZero = (figure: string | undefined): string | undefined => (isAboveZero(figure) ? figure : undefined);

/** Many systems say `Controlado` only of the lists, so that word never changes an antimicrobial. */
function controlOf({ lista, controle, antimicrobiano }: ProductValues, stored: ProductState): Wishes {
  const said = [lista, controle];
  const list = said.find((control) => CONTROLLED_LISTS.includes(control ?? ''));
  if (list) return controlState(list);
  if (antimicrobiano || said.includes('A')) return controlState('A');
  if (said.includes('C')) return stored.antimicrobiano && antimicrobiano === undefined ? {} : controlState('C');
  return { antimicrobiano, psicotropico: said.includes('N') ? false : undefined };
}

function registersOf(values: ProductValues, stored: ProductState, registers: NamedRegisters, ignore: Ignore): Wishes {
  const categoria_id = registers.idOf('categoria_id', values.categoria) ?? stored.categoria_id;
  const substances = values.substancia?.split(/ ?(?:[;+]|,(?!\d)| \/ ) ?/).filter(Boolean);
  return {
    categoria_id,
    subcategoria_id:
      registers.subcategoryId(values.subcategoria, categoria_id) ??
      registers.subcategoryUnder(categoria_id, stored.subcategoria_id),
    fornecedor_id: registers.supplierId(values.fornecedor, values.forn_cnpj),
    cod_tributacao: registers.idOf('cod_tributacao', values.tributacao),
    grupo_compra_id: registers.idOf('grupo_compra_id', values.grupo_compra),
    class_med: registers.idOf('class_med', values.classe),
    beneficio_id:
      registers.idOf('beneficio_id', values.beneficio) ?? registers.popularPharmacy(values.farmacia_popular, stored),
    padrao_comissao_id: values.comissao
      ? (registers.commissionId(values.comissao, stored.padrao_comissao_id) ??
        ignore('comissao', `“${values.comissao}” não é um padrão de comissão nem um percentual.`))
      : undefined,
    substancias: substances?.some(({ length }) => length > LONGEST_SUBSTANCE)
      ? ignore('substancia', `Um nome passa de ${LONGEST_SUBSTANCE} caracteres. Separe as substâncias com +.`)
      : substances && registers.withSubstances(stored, substances),
  };
}

function barcodesOf(
  values: ProductValues,
  stored: ProductState,
  isFree: (barcode: string) => boolean,
  ignore: Ignore,
): Wishes {
  const free = (column: keyof ProductValues, barcode: string | undefined): string | undefined =>
    !barcode || isFree(barcode) ? barcode : ignore(column, `${barcode} é de outro produto.`);
  const cod_barras = stored.cod_barras ?? barcodeOf(values);
  const cod_barras_hospitalar = free('cod_barras_hospitalar', values.cod_barras_hospitalar);
  const named = [cod_barras, cod_barras_hospitalar ?? stored.cod_barras_hospitalar].map(barcodeKey);
  const further = (values.outros_codigos?.split(',') ?? [])
    .flatMap((barcode) => barcodeKey(free('outros_codigos', barcode)) ?? [])
    .filter((gtin) => !named.includes(gtin));
  return { cod_barras, cod_barras_hospitalar, outros_codigos: [...new Set([...stored.outros_codigos, ...further])] };
}

/** A promotion whose period is not known would never end, so it is stored whole or not at all. */
function promotionOf(
  values: ProductValues,
  damaged: readonly string[],
  stored: ProductState,
  today: IsoDate,
): Wishes | string {
  if (PROMOTION.some((name) => damaged.includes(name))) return 'uma de suas células não foi lida';
  if (PROMOTION.every((name) => values[name] === undefined)) return {};
  const { termino_promocao: end } = values;
  const start = values.inicio_promocao ?? (end && [end, stored.inicio_promocao ?? today].sort()[0]);
  const period = values.promocao_permanente
    ? { inicio_promocao: null, termino_promocao: null }
    : start && { promocao_permanente: false, inicio_promocao: start, termino_promocao: end ?? null };
  const terms = { ...Object.fromEntries(PROMOTION.map((name) => [name, values[name] ?? stored[name]])), ...period };
  return Object.values(detailErrors(terms))[0]?.replace(/^./, (letter) => letter.toLowerCase()) ?? terms;
}

/** Why a store cannot sell at a price. */
function priceObjection(
  { after, produto_id }: ProductEdit,
  name: PriceField,
  { reserved }: SheetContext,
): string | null {
  if (name === 'prod_prvenda' && !isAboveZero(after[name])) return 'Por favor informe um preço de venda!';
  if (produto_id && reserved.includes(name))
    return 'Esta loja segue os preços da central e não pode ter preço próprio.';
  return after.pmc && decimal(after[name]).gt(after.pmc)
    ? `${formatMoney(after[name])} passa do PMC, que é ${formatMoney(after.pmc)}.`
    : null;
}

/** The next invoice would raise a monitored price to the PMC, so a price that a sheet sets under it stops following it. */
function followsCeiling(values: ProductValues, stored: ProductState | undefined): boolean | undefined {
  if (values.atualizar_preco !== undefined || !stored) return values.atualizar_preco ?? false;
  const { prod_prvenda = stored.prod_prvenda, tipo_preco = stored.tipo_preco } = values;
  const isSet = !isSameValue('prod_prvenda', prod_prvenda, stored.prod_prvenda) || tipo_preco !== stored.tipo_preco;
  const isCeiling = isSameValue('pmc', prod_prvenda, ifAboveZero(values.pmc) ?? stored.pmc);
  return isSet && tipo_preco === 'M' && !isCeiling ? false : undefined;
}

/** The columns that hold a field just as the product does. */
const AS_GIVEN = fieldsOf(STATE_FIELDS).filter(
  (name) => name in productSheet.columns && !(name in PROMOTION_FIELDS) && !/^(produto|apresentacao|lista)$/.test(name),
);

function wishesOf(values: ProductValues, stored: ProductState | undefined, ignore: Ignore): Wishes {
  const given: Record<string, unknown> = values;
  const naming = namingOf(values);
  // A name that only differs in where it was split, or that lacks the presentation, is the same name.
  const isSameName = stored && [stored.produto, fullName(stored)].includes(fullName(naming));
  const { registro_ms, sngpc_unidade } = values;
  const pmc = ifAboveZero(values.pmc);
  const asGiven: Record<string, unknown> = {};
  for (const name of AS_GIVEN) if (name in given) asGiven[name] = given[name];
  // Spreading these would take a tenth of a large sheet's time.
  return Object.assign(asGiven, !isSameName && naming, controlOf(values, stored ?? BLANK_STATE), {
    pmc,
    custo_informado: ifAboveZero(values.prod_prcompra),
    hospitalar: ifAboveZero(values.hospitalar),
    margem_lucro: values.markup,
    tipo_preco: values.tipo_preco ?? (pmc && !stored ? 'M' : undefined),
    atualizar_preco: followsCeiling(values, stored),
    prod_unidade: values.prod_unidade?.toUpperCase(),
    sngpc_unidade: sngpc_unidade ? Number(sngpc_unidade) : undefined,
    registro_ms:
      registro_ms &&
      (cleanMsRegistration(registro_ms) ?? ignore('registro_ms', `“${registro_ms}” não tem 13 dígitos nem é ISENTO.`)),
  } satisfies Wishes);
}

/** What the user should know of a row that is stored anyway. */
function remarksOn({ after, changed }: ProductEdit, { produto }: ProductValues): string[] {
  const { prod_prvenda, custo_informado, cod_barras } = after;
  const remarks = {
    'preço abaixo do custo': priceFaults(prod_prvenda, { ceiling: null, cost: custo_informado }).belowCost,
    'o dígito do código de barras não confere': cod_barras && toGtin14(cod_barras) && !isValidGtin(cod_barras),
    'controlado sem lista': after.psicotropico && !after.lista,
    'o fim do nome não coube':
      changed.includes('produto') && !fullName(after).replaceAll(' ', '').startsWith(produto.replaceAll(' ', '')),
  };
  return changed.length === 0
    ? []
    : Object.entries(remarks).flatMap(([remark, holds]) => (holds ? `Atenção: ${remark}` : []));
}

/** What a row does to its product, which is new without `stored`. A fault in an optional cell costs only that cell. */
export function editFromRow(
  { line, values, damaged = [] }: { line: number; values: ProductValues; damaged?: string[] },
  { produto_id, stored }: { produto_id?: number; stored?: ProductState },
  context: SheetContext,
): { edit: ProductEdit; warnings: string[] } | { coluna: string; msg: string } {
  const warnings: string[] = [];
  const ignore: Ignore = (column, problem) =>
    void warnings.push(ignoredCell(productSheet.columns[column].title, problem));
  const before = stored ?? BLANK_STATE;
  const wishes = Object.assign(
    wishesOf(values, stored, ignore),
    registersOf(values, before, context.registers, ignore),
    barcodesOf(values, before, (barcode) => context.claimBarcode(barcode, line, produto_id), ignore),
  );
  const promotion = promotionOf(values, damaged, before, context.today);
  const isReserved = produto_id && context.reserved.includes('prod_prpromocao');
  if (typeof promotion === 'string') {
    warnings.push(`Atenção, promoção ignorada: ${promotion}.`);
    delete wishes.prod_prpromocao;
  } else if (!isReserved) Object.assign(wishes, promotion);
  else if (editOf(produto_id, before, promotion).changed.length > 0)
    warnings.push('Atenção, promoção ignorada: esta loja segue as promoções da central.');

  const edit = editOf(produto_id, before, wishes);
  if ((edit.after.apresentacao?.length ?? 0) > 50 && edit.changed.includes('apresentacao'))
    return { coluna: 'Produto', msg: 'Nome e apresentação passam de 50 caracteres cada um. Abrevie-os.' };
  for (const name of PRICE_FIELDS) {
    const isSet = edit.changed.includes(name) || (name === 'prod_prvenda' && !stored);
    const objection = isSet && priceObjection(edit, name, context);
    if (!objection) continue;
    if (name === 'prod_prvenda') return { coluna: STATE_FIELDS[name].label, msg: objection };
    ignore(name, objection);
    edit.after[name] = before[name];
    edit.changed = edit.changed.filter((other) => other !== name);
  }
  return { edit, warnings: [...remarksOn(edit, values), ...warnings] };
}
