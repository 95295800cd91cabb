import { Pill, Text } from '@mantine/core';
import { formatInstant, parseDate } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  DateField,
  Dialog,
  Page,
  Pager,
  SearchField,
  SelectField,
  urlNumber,
  useApi,
  usePageSize,
  useUrlState,
} from '@webgestor/platform/web';
import type { ReactNode } from 'react';
import { auditContract, type AuditEntry } from './audit.contract.ts';
import { type Change, changesOf } from './changes.ts';

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const asTitle = { valueFormatter: ({ value }: { value: string }) => capitalised(value) };
const wrapped = { wrapText: true, autoHeight: true, cellClass: 'cell-wrapped' };

const COLUMNS: Column<AuditEntry>[] = [
  column.instant('instante', 'Quando'),
  column.text('usuario', 'Quem'),
  column.text('acao', 'Ação', { width: 130, ...asTitle }),
  column.text('assunto', 'Assunto', asTitle),
  column.text('descricao', 'Registro', { flex: 2 }),
  column.text('fantasia', 'Loja'),
];

const CHANGE_COLUMNS: Column<Change>[] = [
  column.text('campo', 'Campo', { width: 210 }),
  column.text('antes', 'Antes', wrapped),
  column.text('depois', 'Depois', wrapped),
];

function EntryDialog({ entry, onClose }: { entry: AuditEntry; onClose: () => void }): ReactNode {
  const changes = changesOf(entry);
  return (
    <Dialog title={entry.descricao} size={760} onClose={onClose}>
      <Text size="sm" c="dimmed" mb="sm">
        {capitalised(entry.acao)} · {capitalised(entry.assunto)} · {entry.usuario} ·{' '}
        {formatInstant(entry.instante, entry.fuso)}
      </Text>
      {changes.length > 0 ? (
        <DataGrid label="Campos alterados" columns={CHANGE_COLUMNS} rows={changes} rowId={({ campo }) => campo} />
      ) : (
        <Text size="sm">Esta operação não tem campos para comparar.</Text>
      )}
    </Dialog>
  );
}

export function AuditScreen(): ReactNode {
  const [url, setUrl] = useUrlState({
    busca: '',
    usuario: '',
    de: '',
    ate: '',
    entidade: '',
    registro: '',
    pagina: '1',
    evento: '',
  });
  const paging = { pagina: urlNumber(url.pagina) ?? 1, porPagina: usePageSize(15) };
  const options = useApi(auditContract.filters, {}).data;
  const query = useApi(auditContract.list, {
    ...paging,
    texto: url.busca,
    usuario_id: urlNumber(url.usuario),
    dataI: parseDate(url.de) ?? undefined,
    dataF: parseDate(url.ate) ?? undefined,
    entidade: url.entidade,
    registro: url.registro,
  });
  const open = query.data?.lista.find(({ auditoria_id }) => auditoria_id === urlNumber(url.evento));
  const filter: typeof setUrl = (changes, how) => setUrl({ ...changes, pagina: null }, how);

  return (
    <Page
      title="Auditoria"
      subtitle="Quem fez o quê, no horário da matriz"
      filters={
        <>
          <SearchField
            flex={1}
            placeholder="Buscar registro..."
            value={url.busca}
            onChange={(busca) => filter({ busca }, { replace: true })}
          />
          {url.registro && (
            <Pill
              size="md"
              withRemoveButton
              removeButtonProps={{ 'aria-label': 'Ver todos os registros', 'aria-hidden': false, tabIndex: 0 }}
              onRemove={() => filter({ registro: null })}
            >
              Código {url.registro}
            </Pill>
          )}
          <SelectField
            clearable
            aria-label="Assunto"
            placeholder="Assunto"
            w={190}
            options={options?.entidades.map(({ entidade, assunto }) => ({
              value: entidade,
              label: capitalised(assunto),
            }))}
            value={url.entidade || null}
            onChange={(entidade) => filter({ entidade, registro: null })}
          />
          <SelectField
            clearable
            aria-label="Usuário"
            placeholder="Usuário"
            w={190}
            options={options?.usuarios.map(({ usuario_id, usuario }) => ({ value: usuario_id, label: usuario }))}
            value={urlNumber(url.usuario)}
            onChange={(usuario) => filter({ usuario })}
          />
          <DateField
            aria-label="De"
            placeholder="De"
            w={136}
            value={parseDate(url.de)}
            onChange={(de) => filter({ de })}
          />
          <DateField
            aria-label="Até"
            placeholder="Até"
            w={136}
            value={parseDate(url.ate)}
            onChange={(ate) => filter({ ate })}
          />
        </>
      }
    >
      <DataGrid
        label="Operações"
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ auditoria_id }) => auditoria_id}
        source={query}
        onOpen={({ auditoria_id }) => setUrl({ evento: auditoria_id })}
        footer={
          <Pager
            page={paging.pagina}
            pageSize={paging.porPagina}
            total={query.data?.total ?? 0}
            onChange={(pagina) => setUrl({ pagina })}
          />
        }
      />
      {open && <EntryDialog entry={open} onClose={() => setUrl({ evento: null })} />}
    </Page>
  );
}
