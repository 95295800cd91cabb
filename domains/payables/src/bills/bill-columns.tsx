import { Badge, Switch } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ExportedColumn } from '@webgestor/contract';
import { formatDecimal } from '@webgestor/core';
import { type Column, column, pressOnSpace, sortedByServer } from '@webgestor/ui';
import { createContext, type ReactNode, use } from 'react';
import type { ListedBill } from './bills.contract.ts';

/** The bills marked for payment, on any page. */
export interface Marking {
  marked: ReadonlyMap<number, ListedBill>;
  /** What the marks are for. */
  verb: 'Pagar' | 'Reabrir';
  /** The bills of the page in view that may be marked. */
  payable: readonly ListedBill[];
  /** Marks them all, or unmarks them when all are marked. */
  toggle: (bills: readonly ListedBill[]) => void;
}

export const MarkingContext = createContext<Marking>({
  marked: new Map(),
  verb: 'Pagar',
  payable: [],
  toggle: () => undefined,
});

function PaySwitch({ data }: { data: ListedBill }): ReactNode {
  const { marked, verb, toggle } = use(MarkingContext);
  if (data.situacao === 'Pago' && verb === 'Pagar') return null;
  return (
    <Switch
      size="xs"
      tabIndex={-1}
      aria-label={`${verb} a conta ${data.contas_pagar_id}`}
      checked={marked.has(data.contas_pagar_id)}
      onChange={() => toggle([data])}
    />
  );
}

function PayHeader(): ReactNode {
  const { marked, verb, payable, toggle } = use(MarkingContext);
  return (
    <Switch
      size="xs"
      tabIndex={-1}
      label={verb}
      labelPosition="left"
      disabled={payable.length === 0}
      checked={payable.length > 0 && payable.every(({ contas_pagar_id }) => marked.has(contas_pagar_id))}
      onChange={() => toggle(payable)}
    />
  );
}

export const PAY_COLUMN: Column<ListedBill> = {
  colId: 'pagar',
  headerName: 'Pagar',
  width: 104,
  resizable: false,
  cellStyle: { display: 'flex', alignItems: 'center', justifyContent: 'flex-end' },
  headerComponent: PayHeader,
  cellRenderer: PaySwitch,
  valueGetter: ({ data }) => data?.versao,
  suppressKeyboardEvent: pressOnSpace,
  suppressHeaderKeyboardEvent: pressOnSpace,
};

function Situation({ data: { situacao, vencida, paga_com_credito } }: { data: ListedBill }): ReactNode {
  if (paga_com_credito)
    return (
      <Badge color="green" title="Quitada com um crédito do fornecedor">
        Abatida
      </Badge>
    );
  return vencida ? (
    <Badge color="red" title="Vencida" leftSection={<IconAlertTriangle size={11} role="img" aria-label="Vencida" />}>
      {situacao}
    </Badge>
  ) : (
    <Badge color={situacao === 'Pago' ? 'green' : 'gray'}>{situacao}</Badge>
  );
}

const CREDIT_COLUMN: Column<ListedBill> = {
  colId: 'credito',
  headerName: 'Crédito',
  headerTooltip: 'Tudo o que o fornecedor deve à loja. Abra a conta para abater',
  type: 'rightAligned',
  cellClass: 'figure',
  width: 98,
  // The credit is the supplier's, so only the first of that supplier's bills shows it.
  valueGetter({ data, api, node }) {
    if (!data?.credito) return '';
    const above = Array.from({ length: node?.rowIndex ?? 0 }, (_, index) => api.getDisplayedRowAtIndex(index)?.data);
    return above.some((bill) => bill?.credito?.path === data.credito!.path) ? '' : formatDecimal(data.credito.valor);
  },
};

/** Open bills have no payment, so their suppliers' credits may take that column's place. */
export function billColumns(order: string, showsCredits: boolean): Column<ListedBill>[] {
  return [
    column.code('contas_pagar_id', 'Cód', { width: 64 }),
    column.text('credor', 'Fornecedor/Favorecido', {
      tooltipValueGetter: ({ data }) => data && `${data.credor} · ${data.plano_contas}`,
    }),
    column.money('contpag_valor', 'Valor', { role: 'main', width: 96 }),
    column.date('contpag_emissao', 'Emissão', { width: 100, ...sortedByServer('emissao', order) }),
    column.date('contpag_vencimento', 'Vencimento', {
      role: 'main',
      width: 120,
      ...sortedByServer('vencimento', order),
    }),
    showsCredits ? CREDIT_COLUMN : column.date('contpag_datapag', 'Pagamento', { width: 98 }),
    column.text('contpag_num_doc', 'Documento', { width: 112, tooltipField: 'contpag_num_doc' }),
    column.text('fantasia', 'Fantasia', { width: 110, tooltipField: 'fantasia' }),
    column.text('situacao', 'Situação', {
      width: 96,
      cellRenderer: Situation,
      valueGetter: ({ data }) => `${data?.situacao} ${data?.vencida}`,
    }),
  ];
}

export const ONLY_EXPORTED: ExportedColumn[] = [
  { campo: 'contpag_valorpago', titulo: 'Valor pago', tipo: 'money' },
  { campo: 'plano_contas', titulo: 'Plano de conta', tipo: 'text' },
];
