import { createHash } from 'node:crypto';
import type { IsoDate, Payment, StockBatch } from '@webgestor/core';

export interface SaleLine {
  linha: number;
  cfop: string | null;
  quantity: string;
  /** Before and after discounts. */
  gross: string;
  net: string;
  /** The part of `net` that a programme pays. */
  subsidy?: string;
  /** Struck out at the till: it is shown, and counts nowhere. */
  cancelled?: boolean;
  kit_id?: number | null;
  batches?: StockBatch[];
}

/** What only a store's own system tells about a sale. */
export interface TillDetails {
  venda_nota_id: number;
  chave: string | null;
  /** The store sent no key, and the sale was recognised in this receipt. */
  chave_deduzida?: boolean;
  cupom?: string | null;
  data_nfce_envio?: string | null;
  /** Without it, the sale goes in its day's register. */
  caixa_id?: number | null;
  cliente_id?: number | null;
  convenio_id?: number | null;
  delivery?: boolean;
  assefaz?: object | null;
  /** Its payments other than cash one by one, where they say more than one amount for each code. */
  cards?: { forma: string; valor: string; bandeira: string | null; autorizacao: string | null; parcelas: number }[];
  /** What goes on the client's account. */
  credit?: { amount: string; instalments?: number | null; firstDueDate?: IsoDate | null };
}

/** A sale as it is recorded, whichever way it came. It is plain JSON. */
export interface Sale<Line extends SaleLine = SaleLine & { produto_id: number }> {
  /** The access key of one that came as XML, and `documentName` of one that was pushed. */
  documento: string;
  filial_id: number;
  nf_id: string | null;
  serie_id: string | null;
  contingencia: boolean;
  /** An ISO instant in UTC. */
  at: string;
  cpf_cupom: string | null;
  cliente_cupom?: string | null;
  vendedor_id?: number | null;
  farmacia_popular: boolean;
  pbm?: object | null;
  frete: string;
  /** Tells a repeat of the sale from another sale under the same name. */
  conteudo_hash: string;
  lines: Line[];
  /** Net of change, one per code. */
  payments: Payment[];
  till?: TillDetails;
}

export function contentDigest(content: string): string {
  return createHash('sha256').update(content).digest('base64url').slice(0, 16);
}

export function keyOf({ documento, till }: Pick<Sale, 'documento' | 'till'>): string | null {
  return till ? till.chave : documento;
}

/** A cancellation or a return may name a sale by either. */
export function namesOf(sale: Pick<Sale, 'documento' | 'till'>): string[] {
  return sale.till?.chave ? [sale.documento, sale.till.chave] : [sale.documento];
}

export function liveLines<Line extends SaleLine>({ lines }: { lines: readonly Line[] }): Line[] {
  return lines.filter(({ cancelled }) => !cancelled);
}
