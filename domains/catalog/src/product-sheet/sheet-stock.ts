import type { RowResult } from '@webgestor/contract';
import type { IsoDate } from '@webgestor/core';
import type { RecordChange, Work } from '@webgestor/server';

export interface StockRow {
  line: number;
  values: {
    cod_barras?: string;
    codigo?: string;
    prod_saldo: string;
    prod_prcompra?: string;
    num_lote?: string;
    validade?: IsoDate;
  };
}

/** All that a sheet says of one product's stock. */
export interface SheetStock {
  /** A new product has its id by the time that the plan is applied. */
  product: { produto_id: number | undefined };
  name: string;
  rows: StockRow[];
  /** A line of the product whose stock could not be read. */
  refusedLine?: number;
}

export interface StockPlan {
  /** One for each product. */
  outcomes: (Pick<RowResult, 'situacao'> & { msg: string })[];
  notes: string[];
  apply(): Promise<RecordChange[]>;
}

declare module '@webgestor/server' {
  interface Callbacks {
    /** Plans the opening stock that came in a sheet of products. Every store is locked. */
    planOpeningStock(
      work: Work,
      place: { storeId: number; date?: IsoDate | null },
      stocks: SheetStock[],
    ): Promise<StockPlan>;
  }
}
