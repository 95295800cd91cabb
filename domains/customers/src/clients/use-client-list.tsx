import { Text } from '@mantine/core';
import { urlNumber, UrlPager, UrlSearch, usePaging, useUrlState } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { AgreementFilter } from '../agreements/AgreementFilter.tsx';
import type { ClientFilter } from './clients.contract.ts';
import { useSeesClientData } from './client-data.ts';

interface ClientList {
  request: ClientFilter & { pagina: number; porPagina: number };
  isFiltered: boolean;
  filters: ReactNode;
  pager: (total: number | undefined) => ReactNode;
  /** The client who is open, or `novo`. */
  record: string;
  open: (record: number | string | null) => void;
}

/** What every paged list of clients keeps in the URL, and the controls that change it. */
export function useClientList(): ClientList {
  const [url, setUrl] = useUrlState({ busca: '', convenio: '', pagina: '1', registro: '' });
  const convenio = urlNumber(url.convenio);
  const seesData = useSeesClientData();
  const paging = usePaging();
  return {
    request: { searchText: url.busca.slice(0, 100), convenio, ...paging },
    isFiltered: url.busca !== '' || convenio !== null,
    filters: (
      <>
        <UrlSearch
          w={320}
          placeholder={seesData ? 'Buscar por nome, CPF/CNPJ ou cartão...' : 'Buscar por nome ou cartão...'}
        />
        <Text size="sm" c="dimmed" aria-hidden>
          Convênio
        </Text>
        <AgreementFilter
          aria-label="Filtrar por convênio"
          w={220}
          value={convenio}
          onChange={(id: number) => setUrl({ convenio: id || null, pagina: null })}
        />
      </>
    ),
    pager: (total = 0) => <UrlPager total={total} />,
    record: url.registro,
    open: (registro) => setUrl({ registro }),
  };
}
