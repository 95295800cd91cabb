import { Pill } from '@mantine/core';
import { parseDate } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  DateField,
  Page,
  SearchField,
  SelectField,
  urlNumber,
  UrlPager,
  useApi,
  usePaging,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { auditContract, type AuditEntry } from './audit.contract.ts';
import { capitalised, EntryDialog } from './EntryDialog.tsx';

const asTitle = { valueFormatter: ({ value }: { value: string }) => capitalised(value) };

const COLUMNS: Column<AuditEntry>[] = [
  column.instant('instante', 'Quando', { role: 'main' }),
  column.text('usuario', 'Quem'),
  column.text('acao', 'Ação', { width: 130, ...asTitle }),
  column.text('assunto', 'Assunto', asTitle),
  column.text('descricao', 'Registro', { flex: 3, tooltipField: 'descricao' }),
  column.text('fantasia', 'Loja'),
];

const PAGE_SIZE = 14;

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
  const paging = usePaging(PAGE_SIZE);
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
  const openId = urlNumber(url.evento);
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
        footer={<UrlPager total={query.data?.total} usualSize={PAGE_SIZE} />}
      />
      {openId && <EntryDialog entryId={openId} onClose={() => setUrl({ evento: null })} />}
    </Page>
  );
}
