import { ActionIcon, Badge, Button, Group, Text } from '@mantine/core';
import { IconChevronDown, IconChevronRight, IconReplace } from '@tabler/icons-react';
import {
  decimal,
  formatDecimal,
  formatQuantity,
  isEntryCfop,
  parseTypedDecimal,
  roundMoney,
  roundQuantity,
  toEntryCfop,
} from '@webgestor/core';
import { type Column, column } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { LineChange } from './draft.ts';
import { type LineRow, priceStanding } from './line-rows.ts';

const ICMS_CODES = /^[0-8](00|02|10|15|20|30|40|41|50|51|53|60|61|70|90|101|102|103|201|202|203|300|400|500|900)$/;

function positiveFigure(typed: string, limit: string, places?: number): ReturnType<typeof parseTypedDecimal> {
  const figure = parseTypedDecimal(typed, places);
  return figure?.gt(0) && figure.lt(limit) ? figure : null;
}

/** What typing in a cell does to its line, or the rule that the text broke. */
export function changeFromCell(field: string | undefined, typed: string): LineChange | string {
  if (field === 'cfop') return /^\d{4}$/.test(typed) ? { cfop: toEntryCfop(typed) } : 'O CFOP deve ter 4 dígitos.';
  if (field === 'cst')
    return ICMS_CODES.test(typed)
      ? { cst: typed }
      : 'O CST é o dígito da origem seguido de 2 dígitos, ou de 3 no CSOSN. Por exemplo: 060.';
  if (field === 'factor') {
    const factor = positiveFigure(typed, '100000');
    return factor?.gte('0.0001')
      ? { factor: roundQuantity(factor).toString() }
      : 'O fator é o número de unidades de venda em cada unidade da nota.';
  }
  if (typed === '') return { typedPrice: null };
  const price = positiveFigure(typed, '10000000', 2);
  return price ? { typedPrice: roundMoney(price).toFixed(2) } : 'Informe um preço como 12,90, com até 9 dígitos.';
}

function Toggle({ data }: { data: LineRow }): ReactNode {
  const Icon = data.expanded ? IconChevronDown : IconChevronRight;
  return (
    <ActionIcon
      variant="subtle"
      color="gray"
      size="sm"
      tabIndex={-1}
      aria-label={`Lotes do item ${data.line}`}
      aria-expanded={data.expanded}
    >
      <Icon size={15} />
    </ActionIcon>
  );
}

function Product({ data: { name, source, lacksProduct }, editable }: { data: LineRow; editable: boolean }): ReactNode {
  const { product } = source;
  return (
    <Group gap={6} wrap="nowrap" h="100%">
      <Text inherit truncate flex={1} className="two-lines">
        {name}
      </Text>
      {product?.prod_ativo === false && (
        <Badge color="orange" size="sm" flex="none">
          Inativo
        </Badge>
      )}
      {(product?.psicotropico || product?.antimicrobiano) && (
        <Badge color="gray" size="sm" flex="none">
          Controlado
        </Badge>
      )}
      {editable && lacksProduct && (
        <Button size="compact-xs" color="red" tabIndex={-1} flex="none">
          Cadastrar
        </Button>
      )}
      {editable && product && (
        <ActionIcon variant="subtle" color="gray" size="sm" tabIndex={-1} aria-label="Trocar o produto">
          <IconReplace size={14} />
        </ActionIcon>
      )}
    </Group>
  );
}

const STANDINGS = {
  zero: { tone: 'caution', sign: '' },
  above: { tone: 'bad', sign: '▲ ' },
  below: { tone: 'good', sign: '▼ ' },
};

function priceColumn(editable: boolean): Column<LineRow> {
  const standing = (row: LineRow | undefined): { tone: string; sign: string } | null => {
    const name = row && priceStanding(row);
    return name ? STANDINGS[name] : null;
  };
  return column.money('price', 'Pr. Venda', {
    role: 'main',
    width: 100,
    pinned: 'right',
    editable: ({ data }) => editable && data?.price != null,
    valueGetter: ({ data }) => data?.price && formatDecimal(data.price),
    valueFormatter: ({ data, value }) => (value ? `${standing(data)?.sign ?? ''}${String(value)}` : '–'),
    cellClass: ({ data }) => ['figure', editable && data?.price ? 'cell-editable' : '', standing(data)?.tone ?? ''],
    cellStyle: { fontWeight: 600 },
  });
}

/** A price over the ceiling or under cost never blocks a launch, but it must be seen. */
const isOverCeiling = (row: LineRow | undefined): boolean =>
  Boolean(row?.price && row.pmc && decimal(row.price).gt(row.pmc));

export function lineColumns(editable: boolean, setsPrices: boolean): Column<LineRow>[] {
  const typed = { editable, cellClass: ['figure', editable ? 'cell-editable' : ''] };
  const fixed = { pinned: 'left', suppressMovable: true } as const;
  return [
    {
      ...fixed,
      colId: 'batches',
      headerName: 'Lotes',
      headerClass: 'visually-hidden-header',
      width: 34,
      minWidth: 34,
      resizable: false,
      cellClass: 'cell-control',
      cellRenderer: Toggle,
      valueGetter: ({ data }) => data?.expanded,
    },
    column.text('name', 'Produto', {
      ...fixed,
      role: 'name',
      width: 244,
      cellRenderer: Product,
      cellRendererParams: { editable },
      equals: () => false,
      tooltipValueGetter: ({ data }) => `Na nota: ${data?.source.item.description}`,
    }),
    column.code('cfop', 'CFOP', {
      ...typed,
      width: 62,
      cellClassRules: { bad: ({ value }) => !isEntryCfop(String(value)) },
    }),
    column.quantity('quantity', 'Qtde', {
      width: 74,
      valueFormatter: ({ data }) => (data ? `${formatQuantity(data.quantity)} ${data.source.item.unit}` : ''),
    }),
    column.code('factor', 'Fator', {
      ...typed,
      width: 60,
      headerTooltip: 'Unidades de venda em cada unidade da nota',
      cellClassRules: { caution: ({ data }) => data?.source.factorSource === 'guessed' },
      valueFormatter: ({ data, value }) => `${data?.source.factorSource === 'guessed' ? '? ' : ''}${String(value)}`,
      equals: () => false,
      valueGetter: ({ data }) => data && formatQuantity(data.factor).replaceAll('.', ''),
    }),
    column.quantity('entering', 'Entram', { width: 70, headerTooltip: 'Unidades de venda que entram no estoque' }),
    column.money('total', 'Total', { width: 90 }),
    column.money('unitCost', 'Custo un.', { width: 80 }),
    column.money('lastCost', 'Custo ant.', { width: 84, headerTooltip: 'O custo da última compra' }),
    column.money('pmc', 'PMC', {
      width: 78,
      equals: () => false,
      valueFormatter: ({ data }) => (data?.pmc ? `${isOverCeiling(data) ? '! ' : ''}${formatDecimal(data.pmc)}` : '–'),
      cellClassRules: { bad: ({ data }) => isOverCeiling(data) },
      tooltipValueGetter: ({ data }) => (isOverCeiling(data) ? 'O preço de venda está acima do PMC' : ''),
    }),
    column.money('centralPrice', 'Pr. Matriz', { width: 82 }),
    column.code('cst', 'CST', { ...typed, width: 56 }),
    column.money('unitPrice', 'Vl. unitário', { width: 96 }),
    column.money('discount', 'Desconto', { width: 90 }),
    column.money('st', 'ST', { width: 84 }),
    column.money('ipi', 'IPI', { width: 84 }),
    column.code('barcode', 'Cód. barras', { width: 140 }),
    priceColumn(editable && setsPrices),
    column.percent('markup', 'Markup', {
      width: 90,
      pinned: 'right',
      cellClassRules: { bad: ({ value }) => String(value).startsWith('-') },
    }),
  ];
}
