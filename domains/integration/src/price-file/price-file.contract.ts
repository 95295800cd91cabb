import { feed, field } from '@webgestor/contract';
import { formatDate } from '@webgestor/core';
import Papa from 'papaparse';
import { z } from 'zod';

const priceRow = z.object({
  produto_id: field.id,
  /** The product's code on this store's receipts. */
  codigo: z.string().nullable(),
  cod_barras: z.string().nullable(),
  produto: z.string(),
  prod_prvenda: field.decimalText,
  prod_prpromocao: field.decimalText,
  inicio_promocao: z.string().nullable(),
  termino_promocao: z.string().nullable(),
});

export type PriceRow = z.output<typeof priceRow>;

export const priceFileFeed = {
  ...feed({ name: 'precos', records: "rows of the store's price file", idField: 'produto_id', row: priceRow }),
  path: 'loja/alteracoes/arquivoPrecos',
};

/** A program reads it, so its barcodes are bare digits, without the marks that keep Excel from altering them. */
export function priceFile(rows: readonly PriceRow[]): Uint8Array {
  const data = rows.map((row) => ({
    ...row,
    prod_prvenda: row.prod_prvenda.replace('.', ','),
    prod_prpromocao: row.prod_prpromocao.replace('.', ','),
    inicio_promocao: row.inicio_promocao && formatDate(row.inicio_promocao),
    termino_promocao: row.termino_promocao && formatDate(row.termino_promocao),
  }));
  const text = Papa.unparse({ fields: Object.keys(priceRow.shape), data }, { delimiter: ';', escapeFormulae: true });
  return new TextEncoder().encode(`\uFEFF${text.trimEnd()}\r\n`);
}
