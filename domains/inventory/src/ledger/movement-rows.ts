import type { Schema } from '@webgestor/contract';
import {
  decimal,
  type Movement,
  MOVEMENT_RANK,
  type StockBalance,
  type StockBatch,
  subtractBatches,
  type ValuedMovement,
} from '@webgestor/core';

// Between core's movements and the ledger's rows.

/** One product in one store: the unit that the ledger replays. */
export interface Shelf {
  filial_id: number;
  produto_id: number;
}

/** `sentQuantity` is of a transfer in that was counted, and of which fewer units may have come. */
export type StockMovement = Movement & Shelf & { sentQuantity?: string | null };

export type MovementRow = Schema['movimentos'];

export type BalanceColumns = Omit<Schema['saldos'], keyof Shelf>;

type BalanceFigures = Omit<BalanceColumns, 'saldo_lotes'>;

export type DerivedColumns = BalanceFigures & Pick<MovementRow, 'variacao' | 'valor' | 'variacao_lotes'>;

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
  const given = {
    tipo: movement.kind,
    quantidade: movement.quantity.toString(),
    valor_informado: movement.value?.toString() ?? null,
    valor_enviado: null,
    quantidade_enviada: movement.sentQuantity ?? null,
    custo_informado: movement.unitCost?.toString() ?? null,
    origem_documento: movement.origin?.document ?? null,
    origem_linha: movement.origin?.line ?? null,
    lotes: movement.batches?.length ? movement.batches : null,
  };
  return Object.assign(keyColumns(movement), given, derived);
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
    value: row.valor_enviado ?? row.valor_informado,
    unitCost: row.custo_informado,
    origin: row.origem_documento === null ? null : { document: row.origem_documento, line: row.origem_linha ?? 0 },
    batches: row.lotes as StockBatch[] | null,
  };
}

export const batchesIn = (column: object | null | undefined): StockBatch[] => (column ?? []) as StockBatch[];

/** Figures get their columns' own number of places, so that they compare with stored ones as text. */
function balanceFigures(balance: StockBalance): BalanceFigures {
  return {
    saldo: balance.quantity.toFixed(4),
    saldo_valor: balance.value.toFixed(2),
    custo_medio: balance.unitCost?.toFixed(6) ?? null,
    ultimo_custo: balance.lastPurchaseCost?.toFixed(6) ?? null,
  };
}

export function balanceColumns(balance: StockBalance): BalanceColumns {
  return Object.assign(balanceFigures(balance), { saldo_lotes: balance.batches.length > 0 ? balance.batches : null });
}

/** The columns of consecutive movements, after a balance that held `openingBatches`. */
export function derivedColumns(
  valuations: readonly ValuedMovement[],
  openingBatches: readonly StockBatch[] = [],
): DerivedColumns[] {
  return valuations.map(({ quantity, value, balance }, index) => {
    const changes = subtractBatches(balance.batches, valuations[index - 1]?.balance.batches ?? openingBatches);
    return Object.assign(balanceFigures(balance), {
      variacao: quantity.toFixed(4),
      valor: value?.toFixed(2) ?? null,
      variacao_lotes: changes.length > 0 ? changes : null,
    });
  });
}

export function balanceOf(row: BalanceFigures, batches: readonly StockBatch[]): StockBalance {
  return {
    quantity: decimal(row.saldo),
    value: decimal(row.saldo_valor),
    unitCost: row.custo_medio === null ? null : decimal(row.custo_medio),
    lastPurchaseCost: row.ultimo_custo === null ? null : decimal(row.ultimo_custo),
    batches,
  };
}

function isSameBatches(first: object | null, second: object | null): boolean {
  return first === second || subtractBatches(batchesIn(first), batchesIn(second)).length === 0;
}

function isSameFigures(first: BalanceFigures, second: BalanceFigures): boolean {
  return (['saldo', 'saldo_valor', 'custo_medio', 'ultimo_custo'] as const).every(
    (column) => first[column] === second[column],
  );
}

export function isSameBalance(first: BalanceColumns, second: BalanceColumns): boolean {
  return isSameFigures(first, second) && isSameBatches(first.saldo_lotes, second.saldo_lotes);
}

export function isSameValuation(first: DerivedColumns, second: DerivedColumns): boolean {
  return (
    first.variacao === second.variacao &&
    first.valor === second.valor &&
    isSameFigures(first, second) &&
    isSameBatches(first.variacao_lotes, second.variacao_lotes)
  );
}
