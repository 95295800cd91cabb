import { Anchor, NavLink, Paper, SimpleGrid, Skeleton, Stack, Text } from '@mantine/core';
import { IconCalendarTime } from '@tabler/icons-react';
import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { type OutputOf, pluralise } from '@webgestor/contract';
import { decimal, formatDate, formatMoney, formatPercent, type IsoDate, monthOf, startOfMonth } from '@webgestor/core';
import { Banner, Failure, linkTo, useApi, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { goalsScreen, MAY_SET_GOALS } from '../goals/goals.contract.ts';
import { profitScreen } from '../statistics/statistics.contract.ts';
import { Growth, moneyOrDash, Pace } from './comparisons.tsx';
import { type Compared, morningContract } from './morning.contract.ts';
import { StoresTable } from './StoresTable.tsx';
import './morning.css';

type Sales = OutputOf<typeof morningContract.sales>;

export const SELDOM = { pollMs: 10 * 60_000 };

const spell = (day: IsoDate, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString('pt-BR', { ...parts, timeZone: 'UTC' });

interface PeriodCardProps {
  label: string;
  days: string;
  sales: Sales;
  period: 'ontem' | 'mes';
  children?: ReactNode;
}

function PeriodCard({ label, days, sales, period, children }: PeriodCardProps): ReactNode {
  const figures = sales.total[period];
  const selling = sales.lojas.map((store) => store[period]).filter(({ venda }) => venda !== null);
  const among = (base: keyof Compared): string => {
    const count = selling.filter((store) => store[base] !== null).length;
    return count < selling.length ? `, em ${pluralise(count, 'loja')}` : '';
  };
  return (
    <Paper withBorder p="md" role="group" aria-label={label}>
      <Text size="sm" c="dimmed">
        <Text span inherit fw={600} c="var(--mantine-color-text)">
          {label}
        </Text>{' '}
        · {days}
      </Text>
      <Text fz={26} fw={640} lh="40px" className="tabular">
        {moneyOrDash(figures.venda)}
      </Text>
      <Stack gap={2} c="dimmed" className="morning-notes">
        {figures.variacao !== null && (
          <div>
            <Growth {...figures} /> sobre o ano passado{among('variacao')}
          </div>
        )}
        {figures.variacao === null && figures.venda !== null && <div>Sem o ano passado para comparar</div>}
        {figures.ritmo !== null && (
          <div>
            <Pace {...figures} /> da meta {period === 'ontem' ? 'do dia' : 'até aqui'}
            {among('ritmo')}
          </div>
        )}
        {children}
      </Stack>
    </Paper>
  );
}

function GoalNote({ total: { meta_do_mes, por_dia }, ontem }: Sales): ReactNode {
  const { can } = useRights();
  if (!meta_do_mes && !can(MAY_SET_GOALS)) return null;
  const needed = por_dia && decimal(por_dia).gt(0) && `Faltam ${formatMoney(por_dia)} por dia`;
  return (
    <Anchor component={Link} to={linkTo(goalsScreen) + (meta_do_mes ? `?mes=${monthOf(ontem)}` : '')} inherit>
      {meta_do_mes ? needed || `Meta de ${formatMoney(meta_do_mes)}` : 'Definir metas'}
    </Anchor>
  );
}

interface LineProps {
  titulo: string;
  figure: string;
  detalhe: string;
  isBad: boolean;
  path?: string;
}

function Line({ titulo, figure, detalhe, isBad, path }: LineProps): ReactNode {
  const line = {
    className: 'morning-line',
    label: titulo,
    description: detalhe,
    rightSection: <span className={isBad ? 'figure bad' : 'figure'}>{figure}</span>,
  };
  return path ? <NavLink component={Link} to={linkTo({ path })} {...line} /> : <NavLink component="div" {...line} />;
}

function MarginLine({ total: { margem, lucro, sem_custo }, ontem }: Sales): ReactNode {
  const { can } = useRights();
  const parts = [
    lucro && `${formatMoney(lucro)} de lucro`,
    sem_custo && !decimal(sem_custo).isZero() && `${formatMoney(sem_custo)} vendidos sem custo`,
  ];
  return (
    <Line
      titulo="Margem do mês"
      figure={margem ? formatPercent(margem, 1) : '–'}
      detalhe={parts.filter(Boolean).join('; ') || 'Sem vendas até ontem'}
      isBad={Number(margem) < 0}
      path={can(profitScreen.name) ? `${profitScreen.path}?de=${startOfMonth(ontem)}&ate=${ontem}` : undefined}
    />
  );
}

/** A chain that has only imported past months has nothing to show for this one. */
function OldSales({ ontem, ultima_venda }: Sales): ReactNode {
  const { can } = useRights();
  if (!ultima_venda || ultima_venda >= startOfMonth(ontem)) return null;
  const to = `${linkTo(profitScreen)}?de=${startOfMonth(ultima_venda)}&ate=${ultima_venda}`;
  const link = can(profitScreen.name) ? { to, label: `Ver ${spell(ultima_venda, { month: 'long' })}` } : undefined;
  return (
    <Banner color="blue" Icon={IconCalendarTime} link={link}>
      As últimas vendas que chegaram são de {formatDate(ultima_venda)}.
    </Banner>
  );
}

/** What an owner asks first thing: how yesterday and the month went, the margin, the bank and the tills. */
export function Morning(): ReactNode {
  const { data: sales, error, refetch } = useApi(morningContract.sales, {}, SELDOM);
  const money = useApi(morningContract.headlines, {}, SELDOM);
  const seesCosts = useRights().can(COSTS_RIGHT.name);
  if (error)
    return (
      <Paper withBorder>
        <Failure error={error} retry={refetch} />
      </Paper>
    );
  if (!sales) return <Skeleton h={168} />;
  const { ontem, lojas } = sales;
  const stopped = lojas.filter(({ parou_em }) => parou_em);
  const hasMoney = seesCosts || money.data?.lista.length !== 0;
  return (
    <>
      <OldSales {...sales} />
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm" className={hasMoney ? 'morning-cards' : undefined}>
        <PeriodCard
          label="Ontem"
          days={spell(ontem, { weekday: 'long', day: '2-digit', month: '2-digit' })}
          sales={sales}
          period="ontem"
        >
          {stopped.length > 0 && (
            <div className="caution">
              {stopped.length > 1
                ? `Não chegaram vendas de ${stopped.length} lojas`
                : `As vendas de ${stopped[0]!.fantasia} param em ${formatDate(stopped[0]!.parou_em!)}`}
            </div>
          )}
        </PeriodCard>
        <PeriodCard label="Mês até ontem" days={spell(ontem, { month: 'long' })} sales={sales} period="mes">
          <GoalNote {...sales} />
        </PeriodCard>
        {hasMoney && (
          <Paper withBorder p={6} role="group" aria-label="Margem e dinheiro" className="morning-money">
            {seesCosts && <MarginLine {...sales} />}
            {money.error && <Failure error={money.error} retry={money.refetch} />}
            {!money.data && !money.error && <Skeleton h={96} />}
            {money.data?.lista.map(({ valor, ...line }) => (
              <Line key={line.titulo} {...line} figure={moneyOrDash(valor)} isBad={Number(valor) < 0} />
            ))}
          </Paper>
        )}
      </SimpleGrid>
      {lojas.length > 1 && <StoresTable stores={lojas} />}
    </>
  );
}
