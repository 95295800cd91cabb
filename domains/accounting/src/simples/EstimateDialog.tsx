import { SimpleGrid, Stack, Text } from '@mantine/core';
import { formatDecimal, formatMoney, formatMonth, formatPercent } from '@webgestor/core';
import { type Column, column, DataGrid, Dialog, DialogFooter, Fact } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { REGIMES } from '../companies/companies.contract.ts';
import { BUCKET_NAMES, type Estimate, ESTIMATE_NOTICE } from './simples.contract.ts';

type Arithmetic = NonNullable<Estimate['calculo']>;
type Part = Arithmetic['partes'][number];

const formatRate = (rate: string): string => `${formatDecimal(rate, 4)}%`;

const COLUMNS: Column<Part>[] = [
  column.choice('parte', 'Receita', BUCKET_NAMES, { minWidth: 150, pinned: 'left', width: 200 }),
  column.money('receita', 'Valor', { flex: 1, minWidth: 112 }),
  column.percent('reducao', 'Não paga'),
  column.percent('aliquota', 'Alíquota', { valueFormatter: ({ value }) => formatRate(String(value)) }),
  column.money('imposto', 'Imposto'),
];

function SimplesArithmetic({ estimate, calculo }: { estimate: Estimate; calculo: Arithmetic }): ReactNode {
  const { meses_base, aliquota_efetiva, imposto, sem_segregar, economia } = estimate;
  const { rbt12, faixa, aliquota_nominal, deducao, partes } = calculo;
  const span = [...new Set([meses_base[0]!, meses_base.at(-1)!])].map(formatMonth).join(' a ');
  return (
    <>
      <Text size="sm">
        A receita de 12 meses (RBT12) é de <b>{formatMoney(rbt12)}</b>,{' '}
        {meses_base.length === 12 ? `de ${span}` : `doze vezes a média de ${span}`}, e cai na {faixa}ª faixa do
        Anexo&nbsp;I.
      </Text>
      <Text size="sm" className="tabular">
        Alíquota efetiva = ({formatDecimal(rbt12)} × {formatPercent(aliquota_nominal)} − {formatDecimal(deducao)}) ÷{' '}
        {formatDecimal(rbt12)} = <b>{formatRate(aliquota_efetiva!)}</b>
      </Text>
      <DataGrid label="Receita por tributação" columns={COLUMNS} rows={partes} rowId={({ parte }) => parte} />
      <Text size="xs" c="dimmed">
        A receita com ST não paga a parte do ICMS. A monofásica, pelo NCM, não paga a de PIS e COFINS até 12/2026.
      </Text>
      <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
        <Fact label="Imposto estimado">{formatMoney(imposto!)}</Fact>
        <Fact label="Sem segregar a receita">{formatMoney(sem_segregar!)}</Fact>
        <Fact label="Economia">{formatMoney(economia!)}</Fact>
      </SimpleGrid>
    </>
  );
}

export function EstimateDialog({ estimate, onClose }: { estimate: Estimate; onClose: () => void }): ReactNode {
  const { mes, regime, receita, falta, calculo, aliquota_efetiva, imposto, ressalvas } = estimate;
  return (
    <Dialog title={`${regime ? REGIMES[regime] : 'Impostos'} de ${formatMonth(mes)}`} size={720} onClose={onClose}>
      <Stack gap="sm">
        {falta && <Text size="sm">{falta}</Text>}
        {calculo && <SimplesArithmetic estimate={estimate} calculo={calculo} />}
        {imposto && !calculo && (
          <Text size="sm">
            {formatMoney(receita!)} de receita × {formatPercent(aliquota_efetiva!)}, a alíquota informada ={' '}
            <b>{formatMoney(imposto)}</b>
          </Text>
        )}
        {[...ressalvas, ...(imposto ? [ESTIMATE_NOTICE] : [])].map((text) => (
          <Text key={text} size="sm" c="dimmed">
            {text}
          </Text>
        ))}
      </Stack>
      <DialogFooter onClose={onClose} focused />
    </Dialog>
  );
}
