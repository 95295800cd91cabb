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
import { formatMoney } from '@webgestor/core';
import { DAYS_AHEAD } from '@webgestor/payables/contract';
import { counted } from '@webgestor/platform/contract';
import { Failure, linkTo, Panel, useApi } from '@webgestor/platform/web';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { DAYS_TO_EXPIRY, type Matter, type NeedsAttention, needsAttention } from './attention.contract.ts';

const WORDS: Record<Matter, { Icon: Icon; color: string; one: string; many: string; money: string }> = {
  acima_do_pmc: {
    Icon: IconGavel,
    color: 'red',
    one: 'produto acima do PMC',
    many: 'produtos acima do PMC',
    money: 'além do teto, no estoque',
  },
  abaixo_do_custo: {
    Icon: IconTrendingDown,
    color: 'red',
    one: 'produto abaixo do custo',
    many: 'produtos abaixo do custo',
    money: 'de prejuízo, no estoque',
  },
  validade: {
    Icon: IconCalendarExclamation,
    color: 'orange',
    one: 'lote vence sem vender',
    many: 'lotes vencem sem vender',
    money: `em risco, em ${DAYS_TO_EXPIRY} dias`,
  },
  ruptura: {
    Icon: IconPackageOff,
    color: 'orange',
    one: 'mais vendido em falta',
    many: 'mais vendidos em falta',
    money: 'de venda por mês',
  },
  notas: {
    Icon: IconFileInvoice,
    color: 'blue',
    one: 'nota a lançar',
    many: 'notas a lançar',
    money: 'fora do estoque',
  },
  notas_a_conferir: {
    Icon: IconFileSearch,
    color: 'orange',
    one: 'nota lançada a conferir',
    many: 'notas lançadas a conferir',
    money: 'em notas',
  },
  arquivos_recusados: {
    Icon: IconFileAlert,
    color: 'red',
    one: 'arquivo de loja recusado',
    many: 'arquivos de loja recusados',
    money: 'Pode faltar venda',
  },
  vendas_em_duvida: {
    Icon: IconCopy,
    color: 'orange',
    one: 'venda pode estar em dobro',
    many: 'vendas podem estar em dobro',
    money: 'na receita',
  },
  contas_vencidas: {
    Icon: IconAlertTriangle,
    color: 'red',
    one: 'conta vencida',
    many: 'contas vencidas',
    money: 'em atraso',
  },
  contas_a_vencer: {
    Icon: IconCalendarDue,
    color: 'blue',
    one: 'conta a vencer',
    many: 'contas a vencer',
    money: `em ${DAYS_AHEAD + 1} dias`,
  },
  backup: {
    Icon: IconDatabaseExclamation,
    color: 'red',
    one: 'dia sem cópia do backup',
    many: 'dias sem cópia do backup',
    money: 'Baixe e guarde fora do servidor',
  },
};

function Line({ assunto, quantidade, valor, path, exemplos }: NeedsAttention): ReactNode {
  const { Icon: Sign, color, one, many, money } = WORDS[assunto];
  return (
    <NavLink
      component={Link}
      to={linkTo({ path })}
      title={exemplos?.join(', ')}
      px={6}
      py={4}
      bdrs="sm"
      leftSection={
        <ThemeIcon variant="light" color={color}>
          <Sign size={17} />
        </ThemeIcon>
      }
      label={counted(quantidade, one, many)}
      description={
        <>
          {assunto !== 'arquivos_recusados' && assunto !== 'backup' && (
            <Text span inherit fw={620} c="var(--mantine-color-text)" className="tabular">
              {formatMoney(valor)}
            </Text>
          )}{' '}
          {money}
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
        <SimpleGrid cols={{ base: 1, xs: 2, md: 4 }} spacing={4}>
          {data.lista.map((matter) => (
            <Line key={matter.assunto} {...matter} />
          ))}
        </SimpleGrid>
      )}
    </Panel>
  );
}
