import { Badge, Button, Radio, SimpleGrid, Text } from '@mantine/core';
import { IconArrowsExchange, IconDiscount, IconRadar } from '@tabler/icons-react';
import { decimal, formatMoney } from '@webgestor/core';
import { counted, type OutputOf } from '@webgestor/platform/contract';
import {
  type Column,
  column,
  DataGrid,
  Page,
  SearchField,
  urlNumber,
  UrlPager,
  useApi,
  usePaging,
  useRights,
  useRowAction,
  useUrlState,
} from '@webgestor/platform/web';
import { StoreField } from '@webgestor/stores/web';
import { type ReactNode, useMemo, useState } from 'react';
import { MAY_SEND_GOODS } from '../../transfers/transfers.contract.ts';
import { type TransferDraft, TransferForm } from '../../transfers/view/TransferForm.tsx';
import { type ExpiringBatch, expiryContract, expiryScreen, HORIZONS, MAY_MARK_DOWN } from '../expiry.contract.ts';
import { MarkDownForm } from './MarkDownForm.tsx';
import { RecallDialog } from './RecallDialog.tsx';
import { useExits } from './use-exits.tsx';

function DaysLeft({ value }: { value: number }): ReactNode {
  return value < 0 ? <Badge color="red">Vencido</Badge> : value;
}

const COLUMNS: Column<ExpiringBatch>[] = [
  column.text('produto', 'Produto', { flex: 3, tooltipField: 'produto' }),
  column.text('fantasia', 'Loja', { flex: 2, minWidth: 100, tooltipField: 'fantasia' }),
  column.text('num_lote', 'Lote', { width: 94, tooltipField: 'num_lote' }),
  column.date('validade', 'Validade', { width: 102 }),
  column.quantity('dias', 'Dias', { width: 88, cellRenderer: DaysLeft }),
  column.quantity('quantidade', 'Qtd.', { width: 58 }),
  column.quantity('venda_mensal', 'Por mês', {
    width: 74,
    headerTooltip: 'Unidades vendidas por mês, nos últimos 90 dias',
  }),
  column.quantity('em_risco', 'Sobram', {
    width: 72,
    headerTooltip: 'Unidades que, nesse ritmo, não serão vendidas a tempo',
  }),
  column.money('valor_em_risco', 'Em risco', { width: 86 }),
];

type Horizons = OutputOf<typeof expiryContract.list>['prazos'];

function HorizonCards({
  horizons,
  value,
  onChange,
}: {
  horizons?: Horizons;
  value: number;
  onChange: (days: number) => void;
}): ReactNode {
  return (
    <Radio.Group aria-label="Prazo" value={String(value)} onChange={(days) => onChange(Number(days))}>
      <SimpleGrid cols={{ base: 2, sm: 5 }} spacing="xs">
        {HORIZONS.map((days) => {
          const found = horizons?.find(({ dias }) => dias === days);
          const look =
            days === value
              ? { bg: 'var(--surface-selected)', bd: '1px solid var(--mantine-primary-color-filled)' }
              : { bg: 'var(--mantine-color-body)', bd: '1px solid var(--line)' };
          return (
            <Radio.Card key={days} value={String(days)} radius="md" px="sm" py={8} {...look}>
              <Text size="xs">
                {days === 0 ? 'Vencidos' : `Em ${days} dias`}
                {found && ` · ${counted(found.lotes, 'lote')}`}
              </Text>
              <Text fz={18} fw={640} className="tabular">
                {found ? formatMoney(found.valor_em_risco) : '–'}
              </Text>
            </Radio.Card>
          );
        })}
      </SimpleGrid>
    </Radio.Group>
  );
}

/** The buttons on a row, and the forms that they open. */
function useRemedies(): { columns: Column<ExpiringBatch>[]; forms: ReactNode } {
  const { can } = useRights();
  const [open, setOpen] = useState<{ form: 'transfer' | 'price'; batch: ExpiringBatch } | null>(null);
  const offered = ({ dias }: ExpiringBatch): boolean => dias >= 0;
  const transfer = useRowAction<ExpiringBatch>({
    label: 'Transferir',
    Icon: IconArrowsExchange,
    offered,
    run: (batch) => setOpen({ form: 'transfer', batch }),
  });
  const price = useRowAction<ExpiringBatch>({
    label: 'Remarcar',
    Icon: IconDiscount,
    offered,
    run: (batch) => setOpen({ form: 'price', batch }),
  });
  const exits = useExits<ExpiringBatch>('vencimento');
  const [maySend, mayPrice] = [can(MAY_SEND_GOODS), can(MAY_MARK_DOWN)];
  const columns = useMemo(
    () => [
      ...COLUMNS,
      ...[...(maySend ? [transfer] : []), ...(mayPrice ? [price] : []), ...exits.columns].map((action) => ({
        ...action,
        width: 34,
        minWidth: 34,
      })),
    ],
    [maySend, mayPrice, transfer, price, exits.columns],
  );
  const close = (): void => setOpen(null);
  const toDraft = ({
    filial_id,
    produto_id,
    produto,
    num_lote,
    em_risco,
    quantidade,
  }: ExpiringBatch): TransferDraft => ({
    filial_id,
    item: [{ produto_id, produto, num_lote, quantidade: decimal(em_risco).gt(0) ? em_risco : quantidade }],
  });
  const forms = (
    <>
      {open?.form === 'transfer' && <TransferForm draft={toDraft(open.batch)} onClose={close} />}
      {open?.form === 'price' && <MarkDownForm batch={open.batch} onClose={close} />}
      {exits.form}
    </>
  );
  return { columns, forms };
}

export function ExpiryScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ loja: '0', dias: '90', busca: '', pagina: '1', lote: '' });
  const [isTracing, setTracing] = useState(false);
  const filial_id = urlNumber(url.loja);
  const paging = usePaging();
  const dias = HORIZONS.find((days) => String(days) === url.dias) ?? 90;
  const query = useApi(expiryContract.list, { filial_id, dias, busca: url.busca, ...paging });
  const { columns, forms } = useRemedies();

  function trace(batch: string | null): void {
    setTracing(batch !== null);
    setUrl({ lote: batch }, { replace: true });
  }

  return (
    <Page
      title={expiryScreen.title}
      subtitle="O custo do que vence antes de ser vendido, no ritmo de cada loja"
      actions={
        <>
          <SearchField
            placeholder="Buscar produto..."
            w={220}
            value={url.busca}
            onChange={(busca) => setUrl({ busca, pagina: null }, { replace: true })}
          />
          <StoreField
            aria-label="Loja"
            all="TODAS AS LOJAS"
            w={200}
            value={filial_id ?? 0}
            onChange={(id: number) => setUrl({ loja: id, pagina: null })}
          />
          <Button variant="default" leftSection={<IconRadar size={16} />} onClick={() => trace('')}>
            Rastrear lote
          </Button>
        </>
      }
    >
      <HorizonCards
        horizons={query.data?.prazos}
        value={dias}
        onChange={(days) => setUrl({ dias: days, pagina: null })}
      />
      <DataGrid
        label="Lotes"
        columns={columns}
        rows={query.data?.lista}
        rowId={(row) => [row.filial_id, row.produto_id, row.num_lote].join()}
        source={query}
        emptyHint={
          url.busca
            ? undefined
            : 'Nenhum lote em estoque vence neste prazo. Os lotes vêm das notas lançadas e do estoque inicial.'
        }
        footer={<UrlPager total={query.data?.total} />}
      />
      {forms}
      {(isTracing || url.lote) && <RecallDialog batch={url.lote} onChange={trace} onClose={() => trace(null)} />}
    </Page>
  );
}
