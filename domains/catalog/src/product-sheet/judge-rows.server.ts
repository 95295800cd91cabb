import { folded, ignoredCell, mapInTurns, type RowResult, sentences } from '@webgestor/contract';
import { formatQuantity, toLocalTime } from '@webgestor/core';
import type { SheetRest, SheetRow } from '@webgestor/files';
import type { Work } from '@webgestor/server';
import type { Store } from '@webgestor/stores/server';
import { maySetOwnPrice } from '../prices/change-prices.server.ts';
import { PRICE_FIELDS, type PriceField } from '../prices/prices.contract.ts';
import type { NamedRegisters } from '../product-states/named-registers.server.ts';
import { type ProductEdit, type ProductState, shownValue, STATE_FIELDS } from '../product-states/product-state.ts';
import { readStates } from '../product-states/product-states.server.ts';
import { barcodeKey } from '../products/barcode-key.ts';
import { fullName } from '../products/full-name.ts';
import { findByBarcodes } from '../products/product-codes.server.ts';
import { editFromRow, type SheetContext } from './edit-from-row.server.ts';
import {
  barcodeOf,
  type Finding,
  findProducts,
  nameKey,
  namingOf,
  oldCodeOf,
  type ProductKeys,
} from './find-products.server.ts';
import { productSheet } from './product-sheet.contract.ts';

type Row = SheetRow<typeof productSheet>;

/** A product that the sheet stores. */
export interface Accepted {
  edit: ProductEdit;
  /** The old system's code, when the store does not know it yet. */
  newCode: string | undefined;
  /** Its first row, and any further ones that only bring more of its stock. */
  rows: { row: Row; result: RowResult }[];
  /** A row of it that was refused. */
  refusedLine?: number;
}

const STOCK_FIELDS = new Set(['prod_saldo', 'prod_prcompra', 'num_lote', 'validade']);

/** What makes two rows one product. */
function identityOf(values: ProductKeys, { product }: Finding): string {
  const [gtin, code] = [barcodeKey(barcodeOf(values)), oldCodeOf(values)];
  if (product) return `id ${product.produto_id}`;
  return gtin
    ? `barcode ${gtin}`
    : code
      ? `code ${code}`
      : `name ${nameKey(values)}/${folded(values.fornecedor ?? '')}`;
}

function sharedKey(first: ProductKeys, values: ProductKeys): string {
  const [barcode, code] = [barcodeOf(values), oldCodeOf(values)];
  if (barcode && barcodeKey(barcode) === barcodeKey(barcodeOf(first))) return `O código de barras ${barcode}`;
  return code && code === oldCodeOf(first) ? `O código ${code}` : 'Este produto';
}

async function contextOf(
  { tx, now }: Work,
  store: Store,
  rows: readonly Row[],
  registers: NamedRegisters,
): Promise<SheetContext> {
  const reserved: PriceField[] = [];
  for (const name of PRICE_FIELDS) if (!(await maySetOwnPrice(tx, store.filial_id, name))) reserved.push(name);
  const further = rows.flatMap(({ values }) =>
    [values.cod_barras_hospitalar ?? [], values.outros_codigos?.split(',') ?? []].flat(),
  );
  const ownerOf = await findByBarcodes(tx, further);
  const lines = new Map(rows.toReversed().map(({ line, values }) => [barcodeKey(barcodeOf(values)), line]));
  return {
    registers,
    reserved,
    today: toLocalTime(now, store.fuso).date,
    claimBarcode(barcode, line, productId) {
      const [gtin, owner] = [barcodeKey(barcode), ownerOf(barcode)];
      if (!lines.has(gtin)) lines.set(gtin, line);
      return owner ? owner === productId : lines.get(gtin) === line;
    },
  };
}

/** Goes through a sheet's rows in order, remembering the products and the codes that it has met. */
class Judge {
  readonly accepted = new Map<string, Accepted>();
  private readonly firstRows = new Map<string, Row>();
  private readonly codeRows = new Map<string, Row & { identity: string }>();

  constructor(
    private readonly context: SheetContext,
    private readonly states: Map<number, ProductState>,
  ) {}

  verdict(row: Row, finding: Finding): RowResult {
    const result: RowResult = { linha: row.line, registro: fullName(namingOf(row.values)), situacao: 'recusado' };
    if (finding.objection) return { ...result, msg: finding.objection };
    if (finding.product && finding.fator) {
      const box = `${formatQuantity(finding.fator)} un. de ${fullName(finding.product)}`;
      return { ...result, msg: `Este código de barras é o de ${box}. Use o da unidade de venda.` };
    }
    const code = oldCodeOf(row.values);
    const rival = this.codeRows.get(code ?? '');
    const identity =
      rival && !finding.product && !barcodeOf(row.values) ? rival.identity : identityOf(row.values, finding);
    const first = this.firstRows.get(identity);
    if (first) return this.repetition({ row, result }, finding, first, this.accepted.get(identity));

    // A product that its barcode finds needs no code.
    if (rival && (!finding.product || finding.isByName))
      return { ...result, msg: `O código ${code} já está na linha ${rival.line}, em ${rival.values.produto}.` };
    this.firstRows.set(identity, row);
    if (code && !rival) this.codeRows.set(code, { ...row, identity });
    return this.firstVerdict(row, result, finding, { identity, code, rivalName: rival?.values.produto });
  }

  private repetition(
    { row, result }: Accepted['rows'][number],
    finding: Finding,
    first: Row,
    product: Accepted | undefined,
  ): RowResult {
    const known: Record<string, unknown> = first.values;
    const differing = Object.entries(row.values).flatMap(([name, value]) => (known[name] === value ? [] : name));
    const isMoreStock = differing.every((name) => STOCK_FIELDS.has(name) && (row.values.prod_saldo ?? row.damaged));
    // It has another of the product's codes or barcodes, as the row of a duplicate that was merged does.
    const isAlias =
      finding.product &&
      (finding.codeHolder === finding.product
        ? differing.includes('codigo')
        : finding.product.cod_barras && differing.includes('cod_barras'));
    if (product && (isMoreStock || isAlias)) {
      product.rows.push({ row, result });
      const same = `Mesmo produto da linha ${first.line}.`;
      return Object.assign(result, {
        situacao: 'igual',
        msg: isMoreStock ? same : `Atenção: é o mesmo produto da linha ${first.line}, cujos dados prevalecem.`,
      });
    }
    // With another name, code or maker it is another product, whose stock is its own.
    if (product && !differing.some((name) => /^(produto|apresentacao|codigo|fornecedor)$/.test(name)))
      product.refusedLine = row.line;
    const where = `${sharedKey(first.values, row.values)} já está na linha ${first.line}`;
    return { ...result, msg: product ? `${where}, com outros dados.` : `${where}, que foi recusada.` };
  }

  private firstVerdict(
    row: Row,
    result: RowResult,
    { product, codeHolder }: Finding,
    { identity, code, rivalName }: Record<'code' | 'rivalName', string | undefined> & { identity: string },
  ): RowResult {
    const produto_id = product?.produto_id;
    const outcome = editFromRow(row, { produto_id, stored: this.states.get(produto_id ?? 0) }, this.context);
    if (!('edit' in outcome)) return { ...result, ...outcome };
    const { edit, warnings } = outcome;
    const holder = codeHolder ? codeHolder !== product && fullName(codeHolder) : rivalName;
    const { title } = productSheet.columns.codigo;
    if (holder) warnings.push(ignoredCell(title, `${code} é de ${holder}.`));
    const newCode = codeHolder || holder ? undefined : code;
    this.accepted.set(identity, { edit, newCode, rows: [{ row, result }] });
    if (!product) return Object.assign(result, { situacao: 'criado', msg: sentences(...warnings) });

    const changes = edit.changed.map((name) => {
      const [before, after] = [edit.before, edit.after].map((state) =>
        shownValue(name, state[name], this.context.registers.nameOf),
      );
      return `${STATE_FIELDS[name].label}: ${before} → ${after}`;
    });
    if (newCode) changes.push(`${title}: ${newCode}`);
    return Object.assign(result, {
      situacao: changes.length > 0 ? 'alterado' : 'igual',
      msg: sentences(changes.join('; '), ...warnings),
    });
  }
}

export async function judgeRows(
  work: Work,
  store: Store,
  { rows, refused }: { rows: Row[] } & Pick<SheetRest<typeof productSheet>, 'refused'>,
  registers: NamedRegisters,
): Promise<{ results: RowResult[]; accepted: Accepted[] }> {
  const findings = await findProducts(work.tx, store.filial_id, [...rows, ...refused]);
  const ids = findings.flatMap(({ product }) => product?.produto_id ?? []);
  const judge = new Judge(
    await contextOf(work, store, rows, registers),
    await readStates(work.tx, store.filial_id, ids),
  );
  const results = await mapInTurns(rows, (row, index) => judge.verdict(row, findings[index]!));
  for (const [index, { line, values }] of refused.entries()) {
    const product = judge.accepted.get(identityOf(values, findings[rows.length + index]!));
    if (product) product.refusedLine = line;
  }
  return { results, accepted: [...judge.accepted.values()] };
}
