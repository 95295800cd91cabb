import type { Table, TableColumn } from '@webgestor/contract';
import { compareText, type Decimal, decimal } from '@webgestor/core';
import { MAX_SHEET_ROWS, startXlsx } from '@webgestor/files';
import type { TaxedTotal } from '@webgestor/sales/server';

export function columnsOf(titles: Record<string, [title: string, kind: TableColumn['kind']]>): TableColumn[] {
  return Object.entries(titles).map(([field, [title, kind]]) => ({ field, title, kind }));
}

export const STORE_COLUMNS = columnsOf({ fantasia: ['Loja', 'text'], cnpj: ['CNPJ', 'taxId'] });

const NUMBER_COLUMNS = columnsOf({
  modelo: ['Modelo', 'text'],
  serie: ['Série', 'code'],
  numero: ['Número', 'code'],
  chave: ['Chave', 'text'],
  dia: ['Emissão', 'date'],
});

/** A sheet that takes its rows as they come, and holds only its compressed bytes. When full, it goes on in another file. */
class GrowingSheet {
  count = 0;
  private readonly parts: ReturnType<typeof startXlsx>[] = [];
  private room = 0;

  constructor(
    private readonly name: string,
    private readonly columns: readonly TableColumn[],
  ) {}

  add(rows: Table['rows']): void {
    if (rows.length === 0) return;
    if (rows.length > this.room) {
      this.parts.push(startXlsx({ columns: this.columns, rows }));
      this.room = MAX_SHEET_ROWS;
    } else this.parts.at(-1)!.add(rows);
    this.room -= rows.length;
    this.count += rows.length;
  }

  finish(): [name: string, bytes: Uint8Array][] {
    const parts = this.parts.length > 0 ? this.parts : [startXlsx({ columns: this.columns, rows: [] })];
    return parts.map((part, index) => [`${this.name}${index > 0 ? `-${index + 1}` : ''}.xlsx`, part.finish()]);
  }
}

/** In the order of the sheet. */
export const MOVEMENTS = {
  sold: 'Saída',
  soldWithNoXml: 'Saída sem XML',
  ownEntry: 'Entrada de emissão própria',
  received: 'Recebida, com entrada no mês',
  notEntered: 'Recebida, sem entrada no mês',
};

export type Movement = keyof typeof MOVEMENTS;

type StoreName = { fantasia: string; cnpj: string };
type Total = StoreName &
  Omit<TaxedTotal, 'valor' | 'valor_icms'> & { movement: Movement; value: Decimal; icms: Decimal | null };

/** What a package learns from each document as it goes by. */
export class MonthSheets {
  files = 0;
  readonly documents = new GrowingSheet('documentos', [
    ...STORE_COLUMNS,
    ...columnsOf({ movimento: ['Movimento', 'text'] }),
    ...NUMBER_COLUMNS,
    ...columnsOf({
      entrada: ['Entrada', 'date'],
      participante: ['Fornecedor ou destinatário', 'text'],
      participante_cnpj: ['Seu CNPJ ou CPF', 'taxId'],
      situacao: ['Situação', 'text'],
      valor: ['Valor', 'money'],
      conta: ['Nos totais', 'flag'],
      arquivo: ['Arquivo', 'text'],
    }),
  ]);
  readonly withNoXml = new GrowingSheet('documentos-sem-xml', [
    ...STORE_COLUMNS,
    ...NUMBER_COLUMNS,
    ...columnsOf({
      venda_nota_id: ['Nº da venda', 'code'],
      situacao: ['Situação', 'text'],
      valor: ['Valor', 'money'],
      falta: ['XML que falta', 'text'],
    }),
  ]);
  private readonly totals = new Map<string, Total>();

  addTotals({ fantasia, cnpj }: StoreName, movement: Movement, lines: readonly TaxedTotal[]): void {
    for (const { valor, valor_icms, ...codes } of lines) {
      const key = [cnpj, Object.keys(MOVEMENTS).indexOf(movement), codes.cfop, codes.cst_icms, codes.cst_pis].join();
      const before = this.totals.get(key);
      const [value, icms] = [
        decimal(valor).plus(before?.value ?? '0'),
        valor_icms && decimal(valor_icms).plus(before?.icms ?? '0'),
      ];
      this.totals.set(key, { fantasia, cnpj, movement, ...codes, value, icms: icms || null });
    }
  }

  totalsTable(): Table {
    const columns = columnsOf({
      movimento: ['Movimento', 'text'],
      cfop: ['CFOP', 'text'],
      cst_icms: ['Origem e CST ou CSOSN', 'text'],
      cst_pis: ['CST do PIS', 'text'],
      valor: ['Valor', 'money'],
      valor_icms: ['ICMS destacado', 'money'],
    });
    const rows = [...this.totals]
      .sort(([a], [b]) => compareText(a, b))
      .map(([, { movement, value, icms, ...total }]) => ({
        ...total,
        movimento: MOVEMENTS[movement],
        valor: value.toFixed(2),
        valor_icms: icms?.toFixed(2),
      }));
    return { columns: [...STORE_COLUMNS, ...columns], rows };
  }
}
