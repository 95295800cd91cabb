import { permissionFor } from '@webgestor/contract';
import {
  type Column,
  column,
  DataGrid,
  NEW_RECORD,
  NewRecordButton,
  Page,
  urlNumber,
  UrlPager,
  UrlSearch,
  useApi,
  usePaging,
  useRights,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { FlyerForm } from './FlyerForm.tsx';
import { type Flyer, flyersContract, flyersScreen } from './flyers.contract.ts';

const COLUMNS: Column<Flyer>[] = [
  column.code('tabloid_id', 'Código'),
  column.text('tabloid', 'Tabloide'),
  column.date('inicio_promocao', 'Início'),
  column.date('termino_promocao', 'Fim', { role: 'main' }),
  column.text('estado', 'Estado', { width: 90 }),
  column.yesOrNo('ativo', 'Ativo'),
];

export function FlyersScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ busca: '', pagina: '1', registro: '' });
  const { pagina, porPagina } = usePaging();
  const typed = url.busca.trim();
  const tabloide = typed.length >= 3 || urlNumber(typed) ? typed : undefined;
  const query = useApi(flyersContract.list, { tabloide, pagina, porPagina });
  const mayCreate = useRights().can(permissionFor(flyersScreen, 'gravar'));
  const openId = urlNumber(url.registro);

  return (
    <Page
      title="Tabloides"
      actions={mayCreate && <NewRecordButton />}
      filters={<UrlSearch placeholder="Buscar Tabloide..." />}
    >
      <DataGrid
        label="Tabloides"
        columns={COLUMNS}
        rows={query.data?.retorno}
        rowId={({ tabloid_id }) => tabloid_id}
        source={query}
        emptyHint={
          tabloide
            ? undefined
            : 'Um tabloide é uma lista de ofertas com prazo, que vai para os caixas e sai impressa para os clientes.'
        }
        onOpen={({ tabloid_id }) => setUrl({ registro: tabloid_id })}
        footer={<UrlPager total={query.data?.total} />}
      />
      {(openId !== null || (url.registro === NEW_RECORD && mayCreate)) && (
        <FlyerForm key={url.registro} flyerId={openId} onClose={() => setUrl({ registro: null })} />
      )}
    </Page>
  );
}
