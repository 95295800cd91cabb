import { ActionIcon, Group, Text } from '@mantine/core';
import { IconChevronDown, IconChevronRight } from '@tabler/icons-react';
import { fullName } from '@webgestor/catalog/contract';
import { formatDecimal } from '@webgestor/core';
import { type Column, column, editable, pressOnSpace } from '@webgestor/ui';
import { createContext, type ReactNode, use } from 'react';
import { COLUMN_SETTINGS, type ColumnSetting, type OrderSettings } from '../settings/settings.contract.ts';
import { MAX_QUANTITY, QUANTITY_RULE } from './assistant.contract.ts';
import { lineValue } from './order-value.ts';
import { type DraftRow, ROW_MARKS } from './draft-rows.ts';
import { noteKey } from './retyping.ts';

export const ExpandContext = createContext<(productId: number) => void>(() => undefined);

export function Mark({ kind, letter, label }: (typeof ROW_MARKS)[number]): ReactNode {
  return (
    <abbr className={`order-mark order-${kind}`} title={label}>
      {letter}
    </abbr>
  );
}

function ProductCell({ data: row }: { data: DraftRow }): ReactNode {
  const toggle = use(ExpandContext);
  return (
    <Group gap={6} wrap="nowrap" h="100%" pl={row.isPart ? 28 : 0}>
      {row.lojas && (
        <ActionIcon
          variant="subtle"
          color="gray"
          size="sm"
          tabIndex={-1}
          aria-label={`Lojas de ${row.produto}`}
          aria-expanded={row.isExpanded ?? false}
          onClick={() => toggle(row.produto_id)}
        >
          {row.isExpanded ? <IconChevronDown size={15} /> : <IconChevronRight size={15} />}
        </ActionIcon>
      )}
      <Text inherit truncate className="two-lines" c={row.isPart ? 'dimmed' : undefined} title={fullName(row)}>
        {row.isPart ? row.fantasia : fullName(row)}
      </Text>
      {ROW_MARKS.filter(({ applies }) => !row.isPart && applies(row)).map((mark) => (
        <Mark key={mark.kind} {...mark} />
      ))}
    </Group>
  );
}

const average = { valueFormatter: ({ value }: { value: string }) => formatDecimal(value) };

const OPTIONAL: Record<ColumnSetting, (title: string) => Column<DraftRow>> = {
  COLUNA_CODIGO: (title) => column.code('produto_id', title, { width: 70 }),
  COLUNA_CURVA: (title) => column.text('curva_classe', title, { width: 62 }),
  COLUNA_SALDO: (title) =>
    column.quantity('pedido_saldo', title, { width: 64, cellClassRules: { bad: ({ value }) => Number(value) <= 0 } }),
  COLUNA_EST_MINIMO: (title) => column.quantity('prod_estminimo', title, { width: 76 }),
  COLUNA_TOTAL_VENDA: (title) => column.quantity('pedido_totalvenda', title, { width: 92 }),
  COLUNA_MEDIA: (title) => column.quantity('pedido_mediavenda', title, { width: 66, ...average }),
  COLUNA_CICLO: (title) =>
    column.quantity('ciclo', title, { width: 66, headerTooltip: 'Para quantos dias dá o saldo' }),
  COLUNA_LUCRO: (title) => column.money('lucro', title, { width: 98 }),
  COLUNA_ULTIMA_COMPRA: (title) => column.money('valor_ult_compra', title, { width: 110 }),
  COLUNA_PRECO_LIQUIDO: (title) => column.money('last_prliquido', title, { width: 124 }),
  COLUNA_EQUIVALENTES: (title) => column.quantity('pedido_equivalentes', title, { width: 136 }),
  COLUNA_VENCIMENTO: (title) => column.date('pedido_vencimento_proximo', title, { width: 146 }),
  COLUNA_ULTIMO_FORNECEDOR: (title) => column.text('ultimo_fornecedor', title, { width: 230 }),
  COLUNA_FABRICANTE: (title) => column.text('fabricante', title, { width: 230 }),
  COLUNA_CATEGORIA: (title) => column.text('categoria', title, { width: 180 }),
  COLUNA_LISTA: (title) => column.text('prod_lista', title, { width: 60 }),
  COLUNA_COD_BARRAS: (title) => column.code('cod_barras', title, { width: 140 }),
  COLUNA_COD_BARRAS_HOSPITALAR: (title) => column.code('cod_barras_hospitalar', title, { width: 190 }),
};

export function draftColumns(settings: OrderSettings | undefined, isEditable = false): Column<DraftRow>[] {
  const ordered = column.quantity<DraftRow>('pedido_qtpedido', 'Pedir', {
    role: 'main',
    width: 76,
    pinned: 'right',
    comparator: (a: number, b: number) => a - b,
    cellClass: 'figure order-quantity',
    singleClickEdit: true,
    // The arrows store what was typed and go on, as Enter does.
    suppressKeyboardEvent({ event, editing, api, data }) {
      noteKey(data, event);
      if (editing && (event.key === 'ArrowDown' || event.key === 'ArrowUp')) api.stopEditing();
      return false;
    },
  });
  const quantity = editable(ordered, () => isEditable, { kind: 'whole', max: MAX_QUANTITY, message: QUANTITY_RULE });
  const columns = [
    column.text<DraftRow>('produto', 'Produto', {
      role: 'name',
      width: 290,
      pinned: 'left',
      cellRenderer: ProductCell,
      valueGetter: ({ data }) => data && [fullName(data), data.isExpanded, data.tipo_inclusao].join(' '),
      suppressKeyboardEvent: pressOnSpace,
    }),
    ...(Object.keys(OPTIONAL) as ColumnSetting[])
      .filter((name) => settings?.[name] !== 'N')
      .map((name) => OPTIONAL[name](COLUMN_SETTINGS[name])),
    quantity,
    column.money<DraftRow>('valor_ult_compra', 'Valor', {
      colId: 'valor',
      role: 'main',
      width: 96,
      pinned: 'right',
      valueGetter: ({ data }) => data && lineValue(data),
    }),
  ];
  return columns.map((each) => ({ ...each, sortable: true }));
}
