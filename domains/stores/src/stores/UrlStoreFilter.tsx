import { urlNumber, useUrlState } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { StoreField } from './StoreSelector.tsx';

/** Narrows a list to the store in the URL's `loja`, and returns to its first page. */
export function UrlStoreFilter({ all = 'TODAS AS LOJAS', w = 220 }: { all?: string; w?: number }): ReactNode {
  const [url, setUrl] = useUrlState({ loja: '0', pagina: '1' });
  return (
    <StoreField
      aria-label="Filtrar por loja"
      all={all}
      w={w}
      value={urlNumber(url.loja) ?? 0}
      onChange={(loja: number) => setUrl({ loja, pagina: null })}
    />
  );
}
