import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { IconBarcode, IconCloudDownload, IconPencilCheck } from '@tabler/icons-react';
import { formatInstant } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  optionsOf,
  Pager,
  useApi,
  useCommand,
  useRights,
  useRowAction,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { MAY_RECEIVE } from '../inbox/inbox.contract.ts';
import { type AddressedInvoice, MAY_MANIFEST, RECIPIENT_EVENTS, sefazContract } from './sefaz.contract.ts';
import { KeyForm } from './KeyForm.tsx';
import { ManifestForm } from './ManifestForm.tsx';

const isOpenToEvents = ({ eventos_possiveis }: AddressedInvoice): boolean => eventos_possiveis.length > 0;

function deadlineOf(invoice: AddressedInvoice | undefined): string {
  if (!invoice?.prazo_em) return '–';
  return isOpenToEvents(invoice) ? formatInstant(invoice.prazo_em, invoice.fuso) : 'Prazo encerrado';
}

const COLUMNS: Column<AddressedInvoice>[] = [
  column.code('nota_fiscal', 'Nota', { width: 96 }),
  column.text('emitente', 'Emitente', { flex: 2, tooltipField: 'emitente' }),
  column.text('fantasia', 'Loja', { minWidth: 110, tooltipField: 'fantasia' }),
  column.instant('emissao', 'Emissão', { width: 138 }),
  column.money('valor_total', 'Valor', { width: 96 }),
  column.yesOrNo('tem_xml', 'XML', { width: 68 }),
  column.choice('evento', 'Manifestação', RECIPIENT_EVENTS, { width: 190 }),
  column.instant('prazo_em', 'Concluir até', {
    width: 138,
    valueFormatter: ({ data }) => deadlineOf(data),
  }),
];

const VIEWS = optionsOf({ resumos: 'Só o resumo', abertas: 'Sem conclusão', todas: 'Todas' });

export function AddressedInvoices(): ReactNode {
  const { can } = useRights();
  const [mayManifest, mayFetch] = [can(MAY_MANIFEST), can(MAY_RECEIVE)];
  const [isTypingKey, setTypingKey] = useState(false);
  const [{ ver, pagina }, setView] = useState({ ver: VIEWS[0]!.value, pagina: 1 });
  const [chosen, choose] = useState<AddressedInvoice[] | null>(null);
  const query = useApi(sefazContract.invoices, { ver, pagina });
  const manifest = useRowAction<AddressedInvoice>({
    label: 'Manifestar',
    Icon: IconPencilCheck,
    offered: isOpenToEvents,
    run: (invoice) => choose([invoice]),
  });
  const fetching = useCommand(sefazContract.fetchByKey, { failure: 'Atenção' });
  const fetchXml = useRowAction<AddressedInvoice>({
    label: 'Buscar o XML',
    Icon: IconCloudDownload,
    offered: (invoice) => !invoice.tem_xml && invoice.evento !== null && isOpenToEvents(invoice),
    run: ({ chave }) => fetching.busy || fetching.run({ chave }),
  });
  const columns = useMemo(
    () => [...COLUMNS, ...(mayFetch ? [fetchXml] : []), ...(mayManifest ? [manifest] : [])],
    [mayFetch, fetchXml, mayManifest, manifest],
  );
  const open = query.data?.lista.filter(isOpenToEvents) ?? [];

  return (
    <Stack gap="sm">
      <Group justify="space-between">
        <SegmentedControl
          aria-label="Mostrar notas"
          data={VIEWS}
          value={ver}
          onChange={(picked) => setView({ ver: picked, pagina: 1 })}
        />
        <Group gap="xs">
          {mayFetch && (
            <Button variant="default" leftSection={<IconBarcode size={16} />} onClick={() => setTypingKey(true)}>
              Buscar pela chave
            </Button>
          )}
          {mayManifest && open.length > 1 && (
            <Button variant="default" onClick={() => choose(open)}>
              Manifestar estas {open.length}
            </Button>
          )}
        </Group>
      </Group>
      <DataGrid
        label="Notas emitidas para a rede"
        columns={columns}
        rows={query.data?.lista}
        rowId={({ chave, evento, tem_xml, eventos_possiveis }) => [chave, evento, tem_xml, eventos_possiveis].join()}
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
      {isTypingKey && <KeyForm onClose={() => setTypingKey(false)} />}
      {chosen && <ManifestForm invoices={chosen} onClose={() => choose(null)} />}
    </Stack>
  );
}
