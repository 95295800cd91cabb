import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { IconPencilCheck } from '@tabler/icons-react';
import {
  type Column,
  column,
  DataGrid,
  optionsOf,
  Pager,
  useApi,
  useRights,
  useRowAction,
} from '@webgestor/platform/web';
import { type ReactNode, useMemo, useState } from 'react';
import { type AddressedInvoice, MAY_MANIFEST, RECIPIENT_EVENTS, sefazContract } from '../sefaz.contract.ts';
import { ManifestForm } from './ManifestForm.tsx';

const COLUMNS: Column<AddressedInvoice>[] = [
  column.code('nota_fiscal', 'Nota', { width: 96 }),
  column.text('emitente', 'Emitente', { flex: 2, tooltipField: 'emitente' }),
  column.text('fantasia', 'Loja', { minWidth: 110, tooltipField: 'fantasia' }),
  column.instant('emissao', 'Emissão', { width: 138 }),
  column.money('valor_total', 'Valor', { width: 96 }),
  column.yesOrNo('tem_xml', 'XML', { width: 68 }),
  column.choice('evento', 'Manifestação', RECIPIENT_EVENTS, { width: 190 }),
  column.date('prazo', 'Concluir até', { width: 104 }),
];

const VIEWS = optionsOf({ resumos: 'Só o resumo', abertas: 'Sem conclusão', todas: 'Todas' });

export function AddressedInvoices(): ReactNode {
  const mayManifest = useRights().can(MAY_MANIFEST);
  const [{ ver, pagina }, setView] = useState({ ver: VIEWS[0]!.value, pagina: 1 });
  const [chosen, choose] = useState<AddressedInvoice[] | null>(null);
  const query = useApi(sefazContract.invoices, { ver, pagina });
  const manifest = useRowAction<AddressedInvoice>({
    label: 'Manifestar',
    Icon: IconPencilCheck,
    run: (invoice) => choose([invoice]),
  });
  const columns = useMemo(() => (mayManifest ? [...COLUMNS, manifest] : COLUMNS), [mayManifest, manifest]);
  const shown = query.data?.lista ?? [];

  return (
    <Stack gap="sm">
      <Group justify="space-between">
        <SegmentedControl
          aria-label="Mostrar notas"
          data={VIEWS}
          value={ver}
          onChange={(picked) => setView({ ver: picked, pagina: 1 })}
        />
        {mayManifest && shown.length > 1 && (
          <Button variant="default" onClick={() => choose(shown)}>
            Manifestar estas {shown.length}
          </Button>
        )}
      </Group>
      <DataGrid
        label="Notas emitidas para a rede"
        columns={columns}
        rows={query.data?.lista}
        rowId={({ chave }) => chave}
        source={query}
        emptyHint="A SEFAZ manda primeiro o resumo de cada nota. Depois da manifestação, o XML chega na consulta seguinte."
        footer={
          <Pager
            page={pagina}
            pageSize={10}
            total={query.data?.total ?? 0}
            onChange={(page) => setView({ ver, pagina: page })}
          />
        }
      />
      {chosen && <ManifestForm invoices={chosen} onClose={() => choose(null)} />}
    </Stack>
  );
}
