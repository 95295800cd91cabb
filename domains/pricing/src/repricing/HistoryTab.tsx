import { Alert, Button, Group, ScrollArea, Stack } from '@mantine/core';
import { PRICE_NAMES } from '@webgestor/catalog/contract';
import { permissionFor, pluralise } from '@webgestor/contract';
import { addDays } from '@webgestor/core';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  DateField,
  Dialog,
  DialogFooter,
  urlNumber,
  UrlPager,
  useApi,
  useCommand,
  useLocalPaging,
  usePageSize,
  usePaging,
  useRights,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type PastRepricing, type RepricedPrice, repricingContract, repricingScreen } from './repricing.contract.ts';

const COLUMNS: Column<PastRepricing>[] = [
  column.code('cab_precificacao_id', 'Código'),
  column.instant('data_precificacao', 'Data'),
  column.text('fantasia', 'Loja'),
  column.text('filtro', 'Filtro', { flex: 2, tooltipField: 'filtro' }),
  column.text('usuario', 'Usuário'),
  column.quantity('precos', 'Preços'),
  column.yesOrNo('desfeita', 'Desfeita'),
];

const PRICE_COLUMNS: Column<RepricedPrice>[] = [
  column.code('produto_id', 'Código'),
  column.text('produto', 'Produto', { flex: 2 }),
  column.choice('campo', 'Preço', PRICE_NAMES, { width: 160 }),
  column.money('anterior', 'De', { role: 'main' }),
  column.money('novo', 'Para', { role: 'main' }),
];

function RepricingDialog({
  repricing,
  onUndone,
  onClose,
}: {
  repricing: PastRepricing;
  onUndone: () => void;
  onClose: () => void;
}): ReactNode {
  const { cab_precificacao_id, filtro, fantasia, precos, desfeita } = repricing;
  const [paging, pager] = useLocalPaging(usePageSize());
  const query = useApi(repricingContract.historyProducts, { cab_precificacao_id, ...paging });
  const undoing = useCommand(repricingContract.undo, { onDone: onUndone });
  const mayUndo = useRights().can(permissionFor(repricingScreen, 'gravar')) && !desfeita;
  const kept = undoing.answer?.mantidos ?? [];
  const question = {
    title: 'Desfazer a precificação?',
    message: `${pluralise(precos, 'preço volta', 'preços voltam')} ao valor anterior em ${fantasia}. Os que mudaram depois ficam como estão.`,
    yes: 'Desfazer',
    dangerous: true,
  };

  return (
    <Dialog title={`Precificação ${cab_precificacao_id}: ${filtro}`} size={900} onClose={onClose}>
      {kept.length > 0 && (
        <Alert
          color="yellow"
          mb="sm"
          title={pluralise(
            kept.length,
            'preço mudou depois, e ficou como está',
            'preços mudaram depois, e ficaram como estão',
          )}
        >
          <ScrollArea.Autosize mah={90} viewportProps={{ tabIndex: 0 }}>
            {kept.join('; ')}
          </ScrollArea.Autosize>
        </Alert>
      )}
      <DataGrid
        label="Preços alterados"
        columns={PRICE_COLUMNS}
        rows={query.data?.lista}
        rowId={({ produto_id, campo }) => `${produto_id}/${campo}`}
        source={query}
        footer={pager(query.data?.total)}
      />
      <DialogFooter
        onClose={onClose}
        aside={
          mayUndo && (
            <Button
              variant="subtle"
              color="red"
              loading={undoing.busy}
              onClick={() => undoing.run({ cab_precificacao_id }, question)}
            >
              Desfazer
            </Button>
          )
        }
      />
    </Dialog>
  );
}

export function HistoryTab({ onUndone }: { onUndone: () => void }): ReactNode {
  const { today } = useCurrentStore();
  const [url, setUrl] = useUrlState({ inicio: addDays(today, -30), fim: today, pagina: '1', registro: '' });
  const query = useApi(repricingContract.history, { dataI: url.inicio, dataF: url.fim });
  const { pagina: page, porPagina: pageSize } = usePaging();
  const all = query.data?.lista;
  const open = all?.find(({ cab_precificacao_id }) => cab_precificacao_id === urlNumber(url.registro));
  return (
    <Stack gap="sm">
      <Group gap="sm">
        <DateField
          label="Data inicial"
          w={150}
          value={url.inicio}
          onChange={(inicio) => setUrl({ inicio: inicio || null, pagina: null })}
        />
        <DateField
          label="Data final"
          w={150}
          value={url.fim}
          onChange={(fim) => setUrl({ fim: fim || null, pagina: null })}
        />
      </Group>
      <DataGrid
        label="Histórico de precificações"
        columns={COLUMNS}
        rows={all?.slice((page - 1) * pageSize, page * pageSize)}
        rowId={({ cab_precificacao_id }) => cab_precificacao_id}
        source={query}
        emptyHint="Não houve precificação neste período."
        onOpen={({ cab_precificacao_id }) => setUrl({ registro: cab_precificacao_id })}
        footer={<UrlPager total={all?.length} />}
      />
      {open && <RepricingDialog repricing={open} onUndone={onUndone} onClose={() => setUrl({ registro: null })} />}
    </Stack>
  );
}
