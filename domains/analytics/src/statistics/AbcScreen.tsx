import { Alert, Badge, Button, Flex, Group, Paper, Stack, Switch, Text } from '@mantine/core';
import { IconAdjustments } from '@tabler/icons-react';
import { useSeesCosts } from '@webgestor/catalog/web';
import { pluralise, type ReportRow } from '@webgestor/contract';
import { formatMoney, formatPercent, formatQuantity } from '@webgestor/core';
import { type Column, optionsOf, SelectField, useRights, useUrlState } from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { useFilters } from '../selection/use-filters.ts';
import { CostBasisField } from './CostBasisField.tsx';
import { CurvesDialog } from './CurvesDialog.tsx';
import { ParetoChart } from './ParetoChart.tsx';
import { PRODUCT_LOOKS } from './product-looks.tsx';
import { codesOf, COST_BASES, CURVE_TYPES } from './statistic-shape.contract.ts';
import { EVERY_FILTER, StatisticPage } from './StatisticPage.tsx';
import { type AbcClassTotal, MAY_SET_CURVES, statistics } from './statistics.contract.ts';
import { codeIn, formOf, useStatistic } from './use-statistic.ts';

type ClassColors = Record<string, string>;

const CLASS_COLORS = ['green', 'yellow', 'red'];

function ClassCard({
  total,
  color,
  isMoney,
  shown,
  onToggle,
}: {
  total: AbcClassTotal;
  color: string;
  isMoney: boolean;
  shown: boolean;
  onToggle: () => void;
}): ReactNode {
  return (
    <Paper withBorder px="md" py={8} role="group" aria-label={`Classe ${total.nome}`}>
      <Group justify="space-between" wrap="nowrap">
        <Badge color={color}>Classe {total.nome}</Badge>
        <Switch size="xs" aria-label={`Mostrar a classe ${total.nome}`} checked={shown} onChange={onToggle} />
      </Group>
      <Group justify="space-between" align="baseline" gap={4} className="tabular">
        <Text fz={19} fw={640}>
          {isMoney ? formatMoney(total.total) : formatQuantity(total.total)}
        </Text>
        <Text size="xs" c="dimmed">
          {pluralise(total.itens, 'item', 'itens')} · {formatPercent(total.porc)}
        </Text>
      </Group>
    </Paper>
  );
}

function looksOf(names: string): Record<string, Column<ReportRow>> {
  const cellRenderer = ({ value }: { value?: string }): ReactNode =>
    value && <Badge color={CLASS_COLORS[names.indexOf(value)]}>{value}</Badge>;
  return { ...PRODUCT_LOOKS, curva_classe: { type: undefined, cellClass: undefined, cellRenderer } };
}

export function AbcScreen(): ReactNode {
  const filters = useFilters({ curva: 'analisa_curva_custom', compra: 'CMV' });
  const { applied, draft } = filters;
  const [{ ocultas }, setUrl] = useUrlState({ ocultas: '', pagina: '1' });
  const [isCustomising, setCustomising] = useState(false);
  const seesCosts = useSeesCosts();
  const { lucro: _profit, ...withoutCosts } = CURVE_TYPES;
  const types = seesCosts ? CURVE_TYPES : withoutCosts;
  const tipoCurva = codeIn(codesOf(types), applied.curva);
  const input = {
    form: { ...formOf(applied), tipoCurva, compra: codeIn(codesOf(COST_BASES), applied.compra) },
    ocultas: ocultas.match(/[A-Z]/g)?.slice(-3),
  };
  const query = useStatistic(statistics.abc, input);
  const curve = query.error ? undefined : query.data;
  const names = curve?.total.map(({ nome }) => nome).join('') ?? '';
  const looks = useMemo(() => looksOf(names), [names]);
  const colors: ClassColors = Object.fromEntries([...names].map((name, index) => [name, CLASS_COLORS[index]!]));
  const isMoney = tipoCurva !== 'analisa_curva_custom_item';
  const toggle = (name: string): void =>
    setUrl({ ocultas: ocultas.includes(name) ? ocultas.replace(name, '') : ocultas + name, pagina: null });
  const mayCustomise = useRights().can(MAY_SET_CURVES);
  return (
    <StatisticPage
      statistic={statistics.abc}
      filters={filters}
      fields={EVERY_FILTER}
      input={input}
      query={query}
      looks={looks}
      actions={
        mayCustomise && (
          <Button variant="default" leftSection={<IconAdjustments size={16} />} onClick={() => setCustomising(true)}>
            Personalizar
          </Button>
        )
      }
      moreFields={
        <>
          <SelectField aria-label="Tipo de curva" w={240} options={optionsOf(types)} {...draft.field('curva')} />
          {seesCosts && <CostBasisField {...draft.field('compra')} />}
        </>
      }
    >
      {curve?.aviso && <Alert color="yellow">{curve.msg}</Alert>}
      {curve && curve.pareto.length > 0 && (
        <Flex gap="xs" direction={{ base: 'column', md: 'row' }}>
          <Stack gap="xs" w={{ md: 330 }} flex="none" justify="space-between">
            {curve.total.map((total) => (
              <ClassCard
                key={total.nome}
                total={total}
                color={colors[total.nome]!}
                isMoney={isMoney}
                shown={!ocultas.includes(total.nome)}
                onToggle={() => toggle(total.nome)}
              />
            ))}
          </Stack>
          <Paper withBorder flex={1} miw={0} p={4}>
            <ParetoChart points={curve.pareto} colors={colors} counts={!isMoney} />
          </Paper>
        </Flex>
      )}
      {isCustomising && (
        <CurvesDialog onClosed={() => setCustomising(false)} onSaved={() => setUrl({ ocultas: null })} />
      )}
    </StatisticPage>
  );
}
