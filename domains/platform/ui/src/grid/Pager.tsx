import { Group, Pagination, Text } from '@mantine/core';
import { formatQuantity } from '@webgestor/core';
import { type ReactNode, useEffect, useState } from 'react';
import { usePageSize } from '../kit/services-context.ts';
import { useIsNarrow } from '../kit/use-is-narrow.ts';
import { urlNumber, useUrlState } from '../kit/use-url-state.ts';

interface PagerProps {
  page: number;
  pageSize: number;
  total: number;
  onChange: (page: number, options?: { replace: boolean }) => void;
  /** Shows at most three page numbers. */
  short?: boolean;
}

const CONTROLS = {
  next: 'Próxima página',
  previous: 'Página anterior',
  first: 'Primeira página',
  last: 'Última página',
};

export function Pager({ page, pageSize, total, onChange, short }: PagerProps): ReactNode {
  const isNarrow = useIsNarrow();
  const lastPage = Math.max(Math.ceil(total / pageSize), 1);
  // A page runs out when its last row is removed, or when its link is an old one.
  useEffect(() => void (page > lastPage && total > 0 && onChange(lastPage, { replace: true })));
  const [first, last, all] = [(page - 1) * pageSize + 1, Math.min(page * pageSize, total), total].map((count) =>
    formatQuantity(String(count)),
  );
  return (
    <Group justify="space-between" gap={6} px="sm" py={6} mih={42}>
      <Text size="xs" c="dimmed" className="tabular" role="status">
        {total > pageSize ? `${first}–${last} de ${all}` : all} {total === 1 ? 'registro' : 'registros'}
      </Text>
      <Pagination
        size="sm"
        hideWithOnePage
        {...((short || isNarrow) && { siblings: 0, boundaries: 0, withEdges: !isNarrow })}
        total={lastPage}
        value={page}
        onChange={onChange}
        getControlProps={(control) => ({ 'aria-label': CONTROLS[control] })}
      />
    </Group>
  );
}

/** The page in the URL and the user's page size, as a list's endpoint takes them. */
export function usePaging(usualSize?: number): { pagina: number; porPagina: number } {
  const [{ pagina }] = useUrlState({ pagina: '1' });
  return { pagina: urlNumber(pagina) ?? 1, porPagina: usePageSize(usualSize) };
}

/** The footer of a list that is read with `usePaging`. */
export function UrlPager({ total = 0, usualSize }: { total: number | undefined; usualSize?: number }): ReactNode {
  const [, setUrl] = useUrlState({ pagina: '1' });
  const { pagina, porPagina } = usePaging(usualSize);
  return (
    <Pager
      page={pagina}
      pageSize={porPagina}
      total={total}
      onChange={(page, options) => setUrl({ pagina: page }, options)}
    />
  );
}

/** For a list inside a dialog, whose page stays out of the URL: what to ask for, and the footer. */
export function useLocalPaging(
  porPagina: number,
): [{ pagina: number; porPagina: number }, (total?: number) => ReactNode] {
  const [pagina, setPage] = useState(1);
  return [
    { pagina, porPagina },
    (total = 0) => <Pager page={pagina} pageSize={porPagina} total={total} onChange={setPage} />,
  ];
}

/** The footer of a list that has no pages. */
export function RowCount({ total }: { total: number }): ReactNode {
  return <Pager page={1} pageSize={total || 1} total={total} onChange={() => undefined} />;
}
