import { Text } from '@mantine/core';
import {
  CheckGroup,
  CodeField,
  type Column,
  column,
  DateField,
  FieldRow,
  type FieldSource,
  FlagField,
  MaskedField,
  type OpenRecord,
  optionsOf,
  RecordModal,
  RegisterList,
  TextField,
  useRegisterForm,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { OtherStoresNote } from '../store-lists/OtherStoresNote.tsx';
import { CampaignProducts } from './CampaignProducts.tsx';
import {
  type Campaign,
  campaignErrors,
  campaigns,
  HOURS_REVERSED,
  type Weekday,
  WEEKDAYS,
} from './campaigns.contract.ts';

const hour = (name: 'horario_inicio' | 'horario_fim', header: string): Column<Campaign> =>
  column.text(name, header, { width: 100, cellClass: 'tabular', valueFormatter: ({ value }) => `${String(value)} hs` });

const COLUMNS: Column<Campaign>[] = [
  column.text('lojas', 'Lojas', { tooltipField: 'lojas' }),
  hour('horario_inicio', 'Início'),
  hour('horario_fim', 'Fim'),
  column.date('data_encerramento', 'Encerramento', { role: 'main', width: 130 }),
  column.yesOrNo('ativo', 'Ativo'),
];

const DAYS = optionsOf(WEEKDAYS);
const daysSet = (chosen: readonly Weekday[]): Partial<Campaign> =>
  Object.fromEntries(DAYS.map(({ value }) => [value, chosen.includes(value)]));
const BLANK = {
  campanha: '',
  ativo: true,
  horario_inicio: '',
  horario_fim: '',
  data_encerramento: '',
  ...daysSet(DAYS.map(({ value }) => value)),
};

function Schedule({ form }: { form: FieldSource<Partial<Campaign>> }): ReactNode {
  return (
    <>
      <FieldRow>
        <CodeField id={form.values.campanha_id} />
        <TextField label="Nome" required data-autofocus maxLength={50} {...form.field('campanha')} />
        <MaskedField
          mask="time"
          label="Início"
          placeholder="08:00"
          required
          w={100}
          {...form.field('horario_inicio')}
        />
        <MaskedField mask="time" label="Fim" placeholder="18:00" required w={100} {...form.field('horario_fim')} />
        <DateField label="Encerramento" required w={150} {...form.field('data_encerramento')} />
        <FlagField label="Ativo" {...form.field('ativo')} />
      </FieldRow>
      <CheckGroup
        label="Todos os dias"
        options={DAYS}
        value={DAYS.flatMap(({ value }) => (form.values[value] ? [value] : []))}
        onChange={(chosen) => form.change(daysSet(chosen))}
      />
      <Text size="sm" c="dimmed">
        O arquivo de preços não tem horários nem dias da semana. O agente grava um arquivo quando a campanha começa e
        outro quando ela para, e o caixa precisa importar cada um na hora. Um arquivo baixado à mão traz o preço daquele
        momento.
      </Text>
    </>
  );
}

function CampaignForm(record: OpenRecord<Campaign>): ReactNode {
  const form = useRegisterForm<Partial<Campaign>>(campaigns, record, BLANK, {
    validate: campaignErrors,
    warning: ({ horario_fim, data_encerramento }) => (horario_fim === HOURS_REVERSED ? horario_fim : data_encerramento),
  });
  const { campanha_id, lojas, alteravel = true } = form.values;
  return (
    <RecordModal
      of={campaigns}
      title="Cadastro da campanha"
      size={1040}
      form={form}
      tabHeight={alteravel ? 470 : 400}
      readOnly={!alteravel}
      removable={alteravel}
      tabs={[
        { label: 'Dados da campanha', content: <Schedule form={form} /> },
        {
          label: 'Lista de Produtos',
          blocked: !campanha_id && 'Salve a campanha antes de incluir produtos.',
          independent: true,
          content: campanha_id && <CampaignProducts campaignId={campanha_id} />,
        },
      ]}
    >
      {!alteravel && <OtherStoresNote lojas={lojas} />}
    </RecordModal>
  );
}

export function CampaignsScreen(): ReactNode {
  return (
    <RegisterList register={campaigns} title="Campanhas" label="Campanha" nameHeader="Nome" columns={COLUMNS}>
      {(record) => <CampaignForm {...record} />}
    </RegisterList>
  );
}
