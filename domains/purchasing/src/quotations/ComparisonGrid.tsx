import { ActionIcon, Group, Text } from '@mantine/core';
import { IconArrowBackUp, IconCircle } from '@tabler/icons-react';
import { formatDecimal } from '@webgestor/core';
import { type Column, column, DataGrid, type DataGridProps, useCommand } from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import {
  type Bidder,
  type ComparedItem,
  type Comparison,
  type Offer,
  quotationsContract,
} from './quotations.contract.ts';

const offerOf = (item: ComparedItem | undefined, bidderId: number): Offer | undefined =>
  item?.Condicoes.find(({ codigo }) => codigo === bidderId);

function termsOf({ qtd_minima, embalagem }: Offer): string {
  return [embalagem > 1 && `cx. ${embalagem} ·`, qtd_minima > embalagem && `mín. ${qtd_minima} ·`]
    .filter(Boolean)
    .join(' ');
}

function textOf(offer: Offer | undefined): string {
  if (!offer) return '–';
  const note = offer.em_estoque ? termsOf(offer) : 'sem estoque ·';
  return [offer.pedir && (offer.tipoPedir === 'M' ? '✎' : '✓'), note, formatDecimal(offer.valor)]
    .filter(Boolean)
    .join(' ');
}

/** The grid hears the button's click. */
function Price({ offer, text }: { offer: Offer | undefined; text: string }): ReactNode {
  if (!offer || offer.tipoPedir === 'A') return text;
  const [label, Icon] = offer.pedir ? ['Voltar ao melhor preço', IconArrowBackUp] : ['Escolher', IconCircle];
  return (
    <Group gap={4} h="100%" justify="space-between" wrap="nowrap">
      <ActionIcon variant="subtle" color="gray" size="sm" tabIndex={-1} aria-label={label} title={label}>
        <Icon size={15} />
      </ActionIcon>
      {text}
    </Group>
  );
}

function columnsFor(
  bidders: readonly Pick<Bidder, 'codigo' | 'nome'>[],
  mayEdit: boolean,
  hasPacks: boolean,
): Column<ComparedItem>[] {
  return [
    column.text('Descricao', 'Produto', { minWidth: 260, tooltipField: 'Descricao' }),
    column.quantity('Quantidade', 'Qtd.', { width: 60 }),
    ...(hasPacks ? [column.quantity<ComparedItem>('excedente', 'A mais', { width: 72 })] : []),
    column.money('valor_ult_compra', 'Última compra', { width: 110 }),
    ...bidders.map(({ codigo, nome }): Column<ComparedItem> => ({
      colId: String(codigo),
      headerName: nome,
      headerTooltip: nome,
      width: hasPacks ? 196 : 172,
      type: 'rightAligned',
      cellClass: 'figure',
      valueGetter: ({ data }) => textOf(offerOf(data, codigo)),
      cellRenderer: ({ data, value }: { data?: ComparedItem; value: string }) =>
        mayEdit ? <Price offer={offerOf(data, codigo)} text={value} /> : value,
      tooltipValueGetter: ({ data }) =>
        offerOf(data, codigo)?.prazo ? `Pagamento em ${offerOf(data, codigo)?.prazo} dias` : undefined,
      cellClassRules: {
        'offer-automatic': ({ data }) => offerOf(data, codigo)?.tipoPedir === 'A',
        'offer-manual': ({ data }) => offerOf(data, codigo)?.tipoPedir === 'M',
      },
    })),
    column.money('total', 'Total', { role: 'main', width: 96, pinned: 'right' }),
    column.money('economia', 'Economia', {
      width: 96,
      pinned: 'right',
      cellClassRules: { bad: ({ value }) => Number(value) < 0 },
    }),
  ];
}

const isOnButton = (event: Event | null | undefined): boolean =>
  event?.target instanceof Element && event.target.closest('button') !== null;

interface GridProps extends Pick<DataGridProps<ComparedItem>, 'source'> {
  quotationId: number;
  comparison: Comparison | undefined;
  mayEdit: boolean;
}

export function ComparisonGrid({ quotationId: cotacao_id, comparison, source, mayEdit }: GridProps): ReactNode {
  const { run } = useCommand(quotationsContract.choose);
  const bidders = comparison?.dists;
  const hasPacks = comparison?.itens.some(({ Condicoes }) => Condicoes.some(({ embalagem }) => embalagem > 1)) ?? false;
  const columns = useMemo(() => columnsFor(bidders ?? [], mayEdit, hasPacks), [bidders, mayEdit, hasPacks]);

  /** Choosing the same price again gives the choice back to the best price. */
  function choose(item: ComparedItem | undefined, columnId: string): void {
    const offer = offerOf(item, Number(columnId));
    if (mayEdit && item && offer)
      run({ cotacao_id, produto_id: item.produto_id, convite_id: offer.tipoPedir === 'M' ? null : offer.codigo });
  }

  return (
    <>
      <DataGrid
        label="Preços por fornecedor"
        columns={columns}
        rows={comparison?.itens}
        rowId={({ produto_id }) => produto_id}
        source={source}
        height="clamp(220px, 100dvh - 370px, 640px)"
        emptyHint="Os produtos desta cotação já foram confirmados, ou saíram do pedido."
        options={{
          enableCellTextSelection: false,
          onCellClicked: ({ data, column: clicked, event }) => isOnButton(event) && choose(data, clicked.getColId()),
          onCellDoubleClicked: ({ data, column: clicked, event }) =>
            isOnButton(event) || choose(data, clicked.getColId()),
          onCellKeyDown: (cell) =>
            'column' in cell &&
            cell.event instanceof KeyboardEvent &&
            cell.event.key === 'Enter' &&
            choose(cell.data, cell.column.getColId()),
        }}
      />
      <Text size="xs" c="dimmed" mt={6}>
        ✓ Verde: o melhor preço que pode ser entregue. ✎ Azul: a sua escolha. O botão, dois cliques ou Enter em um preço
        escolhem ou desfazem.
        {hasPacks &&
          ' Os preços são por unidade. Onde há "cx.", cada loja pede caixas fechadas, e "A mais" é o que as completa.'}
      </Text>
    </>
  );
}
