import { Button } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { type OutputOf, pluralise } from '@webgestor/contract';
import { StoreField } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  DialogFooter,
  SheetImportButton,
  useApi,
  useCommand,
  useRights,
  useRowAction,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { cardsContract, MAY_IMPORT_CARDS } from '../cards/cards.contract.ts';
import { acquirerSheet } from './acquirer-sheet.contract.ts';

type Sheet = OutputOf<typeof cardsContract.sheets>['lista'][number];

const COLUMNS: Column<Sheet>[] = [
  column.instant('importada_em', 'Importada em'),
  column.text('fantasia', 'Loja'),
  column.date('primeiro_dia', 'Vendas de', { width: 100 }),
  column.date('ultimo_dia', 'Até', { width: 100 }),
  column.quantity('linhas', 'Linhas'),
];

function SheetsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const query = useApi(cardsContract.sheets, {});
  const removal = useCommand(cardsContract.removeSheet);
  const remove = useRowAction<Sheet>({
    label: 'Excluir',
    Icon: IconTrash,
    run: ({ planilha_id, linhas, fantasia }) =>
      removal.run(
        { planilha_id },
        {
          title: 'Excluir a planilha?',
          message: `Ela trouxe ${pluralise(linhas, 'linha')} de ${fantasia}. Essas vendas voltam a valer pela tabela de taxas.`,
          yes: 'Excluir',
          dangerous: true,
        },
      ),
  });
  const columns = useMemo(() => [...COLUMNS, remove], [remove]);
  return (
    <Dialog title="Últimas planilhas importadas" size={720} onClose={onClose}>
      <DataGrid
        label="Planilhas"
        columns={columns}
        rows={query.data?.lista}
        rowId={({ planilha_id }) => planilha_id}
        source={query}
        height={(query.data?.lista.length ?? 0) > 10 ? 400 : undefined}
        emptyHint="Baixe a planilha de vendas no portal da sua adquirente, e use Importar planilha."
      />
      <DialogFooter onClose={onClose} focused />
    </Dialog>
  );
}

/** The buttons that load an acquirer's sheet, and that list those that were loaded. */
export function AcquirerSheets({ storeId }: { storeId: number }): ReactNode {
  const [isListing, setListing] = useState(false);
  if (!useRights().can(MAY_IMPORT_CARDS)) return null;
  return (
    <>
      <Button variant="subtle" color="gray" onClick={() => setListing(true)}>
        Importadas
      </Button>
      <SheetImportButton
        kind={acquirerSheet}
        options={{ filial_id: storeId }}
        fields={(form) => <StoreField label="Loja da maquininha" w={260} {...form.field('filial_id')} />}
      />
      {isListing && <SheetsDialog onClose={() => setListing(false)} />}
    </>
  );
}
