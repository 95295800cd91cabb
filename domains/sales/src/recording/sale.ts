import type { Payment, StockBatch } from '@webgestor/core';

export interface SaleLine {
  linha: number;
  cfop: string | null;
  quantity: string;
  /** Before and after discounts. */
  gross: string;
  net: string;
  batches?: StockBatch[];
}

/** A sale as it is recorded, whichever way it came. It is plain JSON. */
export interface Sale<Line extends SaleLine = SaleLine & { produto_id: number }> {
  documento: string;
  filial_id: number;
  nf_id: string | null;
  serie_id: string | null;
  contingencia: boolean;
  /** An ISO instant in UTC. */
  at: string;
  cpf_cupom: string | null;
  farmacia_popular: boolean;
  frete: string;
  /** Tells a repeat of the sale from another sale under the same name. */
  conteudo_hash: string;
  lines: Line[];
  /** Net of change, one per code. */
  payments: Payment[];
}
