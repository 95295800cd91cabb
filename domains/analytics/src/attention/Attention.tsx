import { NavLink, SimpleGrid, Skeleton, Text, ThemeIcon } from '@mantine/core';
import {
  type Icon,
  IconAlertTriangle,
  IconCalendarDue,
  IconCalendarExclamation,
  IconCopy,
  IconDatabaseExclamation,
  IconFileAlert,
  IconFileInvoice,
  IconFileSearch,
  IconGavel,
  IconPackageOff,
  IconTrendingDown,
} from '@tabler/icons-react';
import type { AttentionLine } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { Failure, linkTo, Panel, useApi } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { needsAttention } from './attention.contract.ts';

const ICONS: Record<AttentionLine['icone'], Icon> = {
  alert: IconAlertTriangle,
  backup: IconDatabaseExclamation,
  due: IconCalendarDue,
  duplicate: IconCopy,
  expiry: IconCalendarExclamation,
  file: IconFileAlert,
  invoice: IconFileInvoice,
  law: IconGavel,
  loss: IconTrendingDown,
  review: IconFileSearch,
  shortage: IconPackageOff,
};

function Line({ titulo, valor, detalhe, icone, cor, path, exemplos }: AttentionLine): ReactNode {
  const Sign = ICONS[icone];
  return (
    <NavLink
      component={Link}
      to={linkTo({ path })}
      title={exemplos?.join(', ')}
      px={6}
      py={4}
      bdrs="sm"
      leftSection={
        <ThemeIcon variant="light" color={cor}>
          <Sign size={17} />
        </ThemeIcon>
      }
      label={titulo}
      description={
        <>
          {valor !== null && (
            <Text span inherit fw={620} c="var(--mantine-color-text)" className="tabular">
              {formatMoney(valor)}
            </Text>
          )}{' '}
          {detalhe}
        </>
      }
    />
  );
}

export function Attention(): ReactNode {
  const { data, error, refetch } = useApi(needsAttention, {}, { pollMs: 10 * 60_000 });
  return (
    <Panel title="Precisa de atenção" pb="sm">
      {error ? (
        <Failure error={error} retry={refetch} />
      ) : !data ? (
        <Skeleton h={46} />
      ) : data.lista.length === 0 ? (
        <Text size="sm" c="dimmed">
          Nada por enquanto.
        </Text>
      ) : (
        <SimpleGrid cols={{ base: 1, xs: 2, md: 3, xl: 4 }} spacing={4}>
          {data.lista.map((matter) => (
            <Line key={matter.assunto} {...matter} />
          ))}
        </SimpleGrid>
      )}
    </Panel>
  );
}
