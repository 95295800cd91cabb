import { Button, Group, SegmentedControl, Stack } from '@mantine/core';
import { IconAlertTriangle, IconCalendarDue } from '@tabler/icons-react';
import { addDays, formatMoney, type IsoDate } from '@webgestor/core';
import { StoreField } from '@webgestor/stores/web';
import { DateField, RegisterField, SearchField, submitting, useApi, useForm } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { chartOfAccounts } from '../classification/classification.contract.ts';
import { billsContract, DAYS_AHEAD } from './bills.contract.ts';
import { toFilter, type UrlFilter } from './bill-filter.ts';

interface FiltersProps {
  url: UrlFilter;
  today: IsoDate;
  onChange: (change: Partial<UrlFilter>, options?: { replace: boolean }) => void;
}

const STATUSES = [
  { value: 'A', label: 'Em aberto' },
  { value: 'P', label: 'Pago' },
  { value: 'T', label: 'Todas' },
  { value: 'H', label: 'Pagas no histórico' },
];

const DATES = [
  { value: 'E', label: 'Emissão' },
  { value: 'V', label: 'Vencimento' },
  { value: 'P', label: 'Pagamento' },
];

function Period({ url, onChange }: FiltersProps): ReactNode {
  const { dataI, dataF } = toFilter(url).periodo ?? {};
  const form = useForm(
    { de: dataI ?? '', ate: dataF ?? '' },
    {
      confirm: false,
      validate: ({ de, ate }) => (de && ate && de > ate ? { ate: 'Anterior à inicial' } : {}),
      save(values) {
        onChange(values);
        return { values };
      },
    },
  );
  return (
    <form {...submitting(form.submit)}>
      <Group gap="xs" align="flex-start">
        <DateField aria-label="Data inicial" placeholder="Data inicial" w={128} {...form.field('de')} />
        <DateField aria-label="Data final" placeholder="Data final" w={128} {...form.field('ate')} />
        <Button type="submit" variant="default">
          Filtrar
        </Button>
      </Group>
    </form>
  );
}

/** What is overdue and what falls due this week. Each lists its bills when pressed. */
export function DueButtons({ url, today, onChange }: FiltersProps): ReactNode {
  const { loja, plano_contas_id } = toFilter(url);
  const due = useApi(billsContract.due, { loja, plano_contas_id }).data;
  if (!due) return null;
  const groups = [
    { ...due.vencidas, label: 'Vencidas', color: 'red', Icon: IconAlertTriangle, de: '', ate: addDays(today, -1) },
    {
      ...due.semana,
      label: 'Vencem em 7 dias',
      color: 'orange',
      Icon: IconCalendarDue,
      de: today,
      ate: addDays(today, DAYS_AHEAD),
    },
  ];
  return groups.map(({ label, quantidade, valor, color, Icon, de, ate }) => {
    const isShown = url.status === 'A' && url.data === 'V' && url.de === de && url.ate === ate;
    return (
      <Button
        key={label}
        variant="light"
        size="compact-xs"
        mr={6}
        color={quantidade > 0 ? color : 'gray'}
        bd={isShown ? '1px solid currentColor' : undefined}
        className="tabular"
        aria-pressed={isShown}
        leftSection={<Icon size={14} />}
        onClick={() => onChange(isShown ? { de: '', ate: '' } : { status: 'A', data: 'V', de, ate, busca: '' })}
      >
        {label}: {quantidade} · {formatMoney(valor)}
      </Button>
    );
  });
}

export function BillFilters(props: FiltersProps): ReactNode {
  const { url, onChange } = props;
  const { loja, plano_contas_id, status, emissao_pagamento } = toFilter(url);
  return (
    <Stack gap="xs" w="100%">
      <Group gap="xs">
        <SearchField
          placeholder="Buscar por fornecedor, favorecido ou documento..."
          flex={1}
          value={url.busca}
          onChange={(busca) => onChange({ busca }, { replace: true })}
        />
        <StoreField
          aria-label="Loja"
          all="TODAS AS LOJAS"
          w={230}
          value={loja ?? 0}
          onChange={(id) => onChange({ loja: String(id) })}
        />
        <RegisterField
          register={chartOfAccounts}
          clearable
          aria-label="Plano de conta"
          placeholder="Plano de conta"
          w={260}
          value={plano_contas_id}
          onChange={(id) => onChange({ plano: String(id ?? '') })}
        />
      </Group>
      <Group gap="xs" align="flex-start">
        <SegmentedControl
          aria-label="Situação"
          mr="auto"
          data={STATUSES}
          value={status}
          onChange={(picked) => onChange({ status: picked, ...(picked === 'A' && url.data === 'P' && { data: 'V' }) })}
        />
        <SegmentedControl
          aria-label="Data do período"
          data={DATES}
          value={emissao_pagamento}
          onChange={(data) => onChange({ data, ...(data === 'P' && { status: 'P' }) })}
        />
        <Period key={`${url.de}/${url.ate}`} {...props} />
      </Group>
    </Stack>
  );
}
