import { Badge, Button } from '@mantine/core';
import { type Column, column, WRAPPED } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type InvoiceRow, SITUATIONS } from './status.contract.ts';

const COLORS: Record<InvoiceRow['situacao'], string> = {
  pronta: 'brand',
  atencao: 'yellow',
  descartada: 'gray',
  pendente: 'orange',
  lancada: 'green',
  cancelada: 'red',
  excluida: 'gray',
};

export function Situation({ value }: { value: InvoiceRow['situacao'] }): ReactNode {
  return <Badge color={COLORS[value]}>{SITUATIONS[value]}</Badge>;
}

type InvoiceColumn = Column<InvoiceRow>;

export const INVOICE_COLUMNS = {
  store: column.text<InvoiceRow>('fantasia', 'Fantasia', { width: 116, tooltipField: 'fantasia' }),
  number: column.code<InvoiceRow>('nota_fiscal', 'Nota', { width: 92 }),
  supplier: column.text<InvoiceRow>('emitente', 'Fornecedor', { tooltipField: 'emitente' }),
  issue: column.date<InvoiceRow>('emissao', 'Emissão', { width: 98 }),
  total: column.money<InvoiceRow>('valor_total', 'Valor', { width: 96 }),
  situation: column.choice<InvoiceRow>('situacao', 'Situação', SITUATIONS, { width: 104, cellRenderer: Situation }),
  reason: column.text<InvoiceRow>('motivo', 'Motivo', {
    flex: 1.4,
    ...WRAPPED,
  }),
  launch: column.instant<InvoiceRow>('data_lancamento', 'Lançamento'),
};

interface RowAction {
  label: string;
  color?: string;
  appliesTo: (row: InvoiceRow) => boolean;
  run: (row: InvoiceRow) => void;
}

/** A short cut for the mouse. The keyboard finds the same action in the invoice's dialog. */
export function actionColumn({ label, color, appliesTo, run }: RowAction): InvoiceColumn {
  return {
    colId: label,
    headerName: label,
    width: 84,
    resizable: false,
    cellClass: 'cell-control',
    valueGetter: ({ data }) => data && appliesTo(data),
    cellRenderer: ({ data, value }: { data: InvoiceRow; value: boolean }) =>
      value && (
        <Button size="compact-xs" variant="light" color={color} tabIndex={-1} onClick={() => run(data)}>
          {label}
        </Button>
      ),
  };
}
