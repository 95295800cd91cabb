import { Group, Pagination, Text } from '@mantine/core';
import { formatQuantity } from '@webgestor/core';
import type { ReactNode } from 'react';

interface PagerProps {
  page: number;
  pageSize: number;
  total: number;
  onChange: (page: number) => void;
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
  const [first, last, all] = [(page - 1) * pageSize + 1, Math.min(page * pageSize, total), total].map((count) =>
    formatQuantity(String(count)),
  );
  return (
    <Group justify="space-between" px="sm" py={6} mih={42}>
      <Text size="xs" c="dimmed" className="tabular" role="status">
        {total > pageSize ? `${first}–${last} de ${all}` : all} {total === 1 ? 'registro' : 'registros'}
      </Text>
      <Pagination
        size="sm"
        hideWithOnePage
        {...(short && { siblings: 0, boundaries: 0, withEdges: true })}
        total={Math.ceil(total / pageSize)}
        value={page}
        onChange={onChange}
        getControlProps={(control) => ({ 'aria-label': CONTROLS[control] })}
      />
    </Group>
  );
}

/** The footer of a list that has no pages. */
export function RowCount({ total }: { total: number }): ReactNode {
  return <Pager page={1} pageSize={total || 1} total={total} onChange={() => undefined} />;
}
