import { Checkbox, Group, Text } from '@mantine/core';
import { IconArrowBackUp, IconCheck } from '@tabler/icons-react';
import { formatDate, formatMoney } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  FormModal,
  MoneyTotals,
  TextField,
  UrlPager,
  useApi,
  useCommand,
  useForm,
  usePaging,
  useRights,
  useRowAction,
  useServices,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { METHOD_NAMES } from './card-names.ts';
import {
  CARD_FAULTS,
  type CardFaultKind,
  cardsContract,
  type ListedFault,
  MAY_SETTLE_CARDS,
} from './cards.contract.ts';
import { useSaleLink } from './use-sale-link.ts';

const EXPLANATIONS: Record<CardFaultKind, string> = {
  sem_adquirente:
    'Estão no cupom e não na planilha da adquirente, e por isso não serão pagas. Veja se foram em outra maquininha, ou em dinheiro.',
  sem_cupom:
    'Estão na planilha da adquirente e em nenhum cupom. Serão pagas, mas a venda pode ter ficado sem registro.',
  taxa_maior:
    'A adquirente descontou mais do que diz Taxas de Cartão. Exporte a lista para contestar, ou corrija a tabela.',
};

const SALE: Column<ListedFault>[] = [
  column.date('dia', 'Data', { role: 'name', width: 98 }),
  column.text('hora', 'Hora', { width: 60, cellClass: 'tabular' }),
  column.text('fantasia', 'Loja', { minWidth: 100, tooltipField: 'fantasia' }),
  column.choice('modalidade', 'Modalidade', METHOD_NAMES, { width: 100 }),
  column.text('bandeira', 'Bandeira', { width: 100 }),
  column.text('autorizacao', 'Autorização', { minWidth: 100, tooltipField: 'autorizacao' }),
  column.money('bruto', 'Valor', { width: 90 }),
];

const FEES: Column<ListedFault>[] = [
  column.money('taxa_cobrada', 'Cobrado', { width: 80 }),
  column.money('taxa_tabela', 'Tabela', { width: 74 }),
  column.money('valor', 'A mais', { width: 74 }),
];

const NOTE = column.text<ListedFault>('observacao', 'Observação', { tooltipField: 'observacao' });

function ResolveForm({ fault, onClosed }: { fault: ListedFault; onClosed: () => void }): ReactNode {
  const { api } = useServices();
  const form = useForm(
    { observacao: '' },
    {
      confirm: false,
      validate: () => ({}),
      save: (values) => api(cardsContract.resolve, { ...values, lista: [fault] }),
      onClosed,
    },
  );
  return (
    <FormModal title="Dar por resolvida" size={480} form={form} submitLabel="Resolver">
      <Text size="sm">
        {CARD_FAULTS[fault.tipo]}: {formatMoney(fault.valor)}, em {formatDate(fault.dia)}. Sai desta lista, e nenhum
        valor muda.
      </Text>
      <TextField label="O que houve" maxLength={200} data-autofocus {...form.field('observacao')} />
    </FormModal>
  );
}

export function FaultList({ kind, storeId }: { kind: CardFaultKind; storeId: number | null }): ReactNode {
  const [url, setUrl] = useUrlState({ resolvidas: '', pagina: '1' });
  const resolvidas = url.resolvidas === 'S';
  const query = useApi(cardsContract.faults, { filial_id: storeId, tipo: kind, resolvidas, ...usePaging() });
  const maySettle = useRights().can(MAY_SETTLE_CARDS);
  const [resolving, setResolving] = useState<ListedFault | null>(null);
  const reopening = useCommand(cardsContract.resolve);
  const saleLink = useSaleLink<ListedFault>();
  const resolve = useRowAction<ListedFault>(
    resolvidas
      ? { label: 'Reabrir', Icon: IconArrowBackUp, run: (fault) => reopening.run({ lista: [fault], reabrir: true }) }
      : { label: 'Dar por resolvida', Icon: IconCheck, run: setResolving },
  );
  const columns = useMemo(
    () => [
      ...SALE,
      ...(kind === 'taxa_maior' ? FEES : []),
      ...(resolvidas ? [NOTE] : []),
      saleLink,
      ...(maySettle ? [resolve] : []),
    ],
    [kind, resolvidas, maySettle, saleLink, resolve],
  );
  return (
    <>
      <Group gap="sm">
        <Text size="sm" flex="1 1 260px">
          {EXPLANATIONS[kind]}
        </Text>
        <Checkbox
          label="Resolvidas"
          checked={resolvidas}
          onChange={({ currentTarget }) => setUrl({ resolvidas: currentTarget.checked ? 'S' : null, pagina: null })}
        />
        <MoneyTotals amounts={{ Total: query.data?.valor }} />
      </Group>
      <DataGrid
        key={`${kind} ${resolvidas}`}
        label={CARD_FAULTS[kind]}
        columns={columns}
        rows={query.data?.lista}
        rowId={({ filial_id, dia, codigo }) => `${filial_id} ${dia} ${codigo}`}
        source={query}
        emptyHint={
          resolvidas
            ? undefined
            : 'Cada planilha da adquirente que você importa é conferida com os cupons e com a tabela de taxas.'
        }
        footer={<UrlPager total={query.data?.total} />}
      />
      {resolving && <ResolveForm fault={resolving} onClosed={() => setResolving(null)} />}
    </>
  );
}
