import type { Schema } from '@webgestor/contract';
import {
  decimal,
  type Movement,
  MOVEMENT_RANK,
  type StockBalance,
  type StockBatch,
  type ValuedMovement,
} from '@webgestor/core';

// Between core's movements and the ledger's rows.

/** One product in one store: the unit that the ledger replays. */
export interface Shelf {
  filial_id: number;
  produto_id: number;
}

export type StockMovement = Movement & Shelf;

export type MovementRow = Schema['movimentos'];

export type BalanceColumns = Omit<Schema['saldos'], keyof Shelf>;

export type DerivedColumns = BalanceColumns & Pick<MovementRow, 'variacao' | 'valor'>;

export const MOVEMENT_KEY = ['filial_id', 'produto_id', 'instante', 'ordem', 'documento', 'linha'] as const;

export function shelfKey({ filial_id, produto_id }: Shelf): string {
  return `${filial_id}/${produto_id}`;
}

export function keyColumns({
  filial_id,
  produto_id,
  at,
  kind,
  document,
  line,
}: StockMovement): Pick<MovementRow, (typeof MOVEMENT_KEY)[number]> {
  return {
    filial_id,
    produto_id,
    instante: new Date(at),
    ordem: MOVEMENT_RANK[kind],
    documento: document,
    linha: line,
  };
}

export function toRow(movement: StockMovement, derived: DerivedColumns): MovementRow {
  return {
    ...keyColumns(movement),
    tipo: movement.kind,
    quantidade: movement.quantity.toString(),
    valor_informado: movement.value?.toString() ?? null,
    custo_informado: movement.unitCost?.toString() ?? null,
    origem_documento: movement.origin?.document ?? null,
    origem_linha: movement.origin?.line ?? null,
    lotes: movement.batches?.length ? movement.batches : null,
    ...derived,
  };
}

export function fromRow(row: MovementRow): StockMovement {
  return {
    filial_id: row.filial_id,
    produto_id: row.produto_id,
    kind: row.tipo,
    at: row.instante.toISOString(),
    document: row.documento,
    line: row.linha,
    quantity: row.quantidade,
    value: row.valor_informado,
    unitCost: row.custo_informado,
    origin: row.origem_documento === null ? null : { document: row.origem_documento, line: row.origem_linha ?? 0 },
    batches: row.lotes as StockBatch[] | null,
  };
}

/** Figures get their columns' own number of places, so that they compare with stored ones as text. */
export function balanceColumns(balance: StockBalance): BalanceColumns {
  return {
    saldo: balance.quantity.toFixed(4),
    saldo_valor: balance.value.toFixed(2),
    custo_medio: balance.unitCost?.toFixed(6) ?? null,
    ultimo_custo: balance.lastPurchaseCost?.toFixed(6) ?? null,
    saldo_lotes: balance.batches.length > 0 ? balance.batches : null,
  };
}

export function derivedColumns({ quantity, value, balance }: ValuedMovement): DerivedColumns {
  return { variacao: quantity.toFixed(4), valor: value?.toFixed(2) ?? null, ...balanceColumns(balance) };
}

export function balanceOf(row: BalanceColumns): StockBalance {
  return {
    quantity: decimal(row.saldo),
    value: decimal(row.saldo_valor),
    unitCost: row.custo_medio === null ? null : decimal(row.custo_medio),
    lastPurchaseCost: row.ultimo_custo === null ? null : decimal(row.ultimo_custo),
    batches: (row.saldo_lotes as StockBatch[] | null) ?? [],
  };
}

/** The database reorders the fields of stored JSON, so they are written out in one order. */
function batchesText(batches: object | null): string {
  return JSON.stringify(batches, ['number', 'expiresOn', 'quantity']);
}

export function isSameBalance(first: BalanceColumns, second: BalanceColumns): boolean {
  return (
    (['saldo', 'saldo_valor', 'custo_medio', 'ultimo_custo'] as const).every(
      (column) => first[column] === second[column],
    ) && batchesText(first.saldo_lotes) === batchesText(second.saldo_lotes)
  );
}

export function isSameValuation(first: DerivedColumns, second: DerivedColumns): boolean {
  return first.variacao === second.variacao && first.valor === second.valor && isSameBalance(first, second);
}
