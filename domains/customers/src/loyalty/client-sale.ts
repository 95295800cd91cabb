import type { IsoDate } from '@webgestor/core';

/** A recorded sale that names a client. */
export interface ClientSale {
  venda_id: number;
  cliente_id: number;
  filial_id: number;
  at: Date;
  /** On the store's clock. */
  dia: IsoDate;
  /** Only those that were not cancelled. `net` is after discounts. */
  lines: readonly { linha: number; produto_id: number; quantity: string; net: string }[];
}

/** A recorded sale's cancellation, or a return of some of its goods. */
export interface SaleReversal {
  venda_id: number;
  at: Date;
  dia: IsoDate;
  /** Left out for a cancellation. */
  returned?: readonly { linha: number; net: string }[];
}
