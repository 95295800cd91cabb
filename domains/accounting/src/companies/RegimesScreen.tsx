import { Button, Group, Paper, Text } from '@mantine/core';
import { permissionFor, type RowIn } from '@webgestor/contract';
import { firstDayOf, formatMonth, monthOf, shiftMonth, type YearMonth } from '@webgestor/core';
import { MonthField, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  FieldRow,
  FigureField,
  FlagField,
  ListScreen,
  type OpenRecord,
  optionsOf,
  RecordModal,
  SelectField,
  useApi,
  useRegisterForm,
  useRights,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { type CompanyStanding, listCompanies, REGIMES, taxRegimes } from './companies.contract.ts';

type Regime = RowIn<typeof taxRegimes>;

const COLUMNS: Column<Regime>[] = [
  column.code('regime_id', 'Código'),
  column.text('razao_social', 'Empresa', { flex: 2 }),
  column.choice('regime', 'Regime', REGIMES, { minWidth: 140 }),
  column.date('vigente_desde', 'Vale desde'),
  column.percent('aliquota_efetiva', 'Alíquota informada', { width: 150 }),
];

interface FormProps extends OpenRecord<Regime> {
  companies: readonly CompanyStanding[];
  /** The company that a new regime starts with. */
  about?: CompanyStanding;
}

function RegimeForm({ companies, about = companies[0], ...record }: FormProps): ReactNode {
  const { today } = useCurrentStore();
  const form = useRegisterForm<Omit<Regime, 'regime_id' | 'versao' | 'razao_social'>>(taxRegimes, record, {
    raiz: about?.raiz ?? '',
    regime: about?.sugestao ?? 'simples',
    vigente_desde: (about?.sugestao && about.crt_desde) || `${today.slice(0, 4)}-01-01`,
    aliquota_efetiva: '',
    inicio_atividade: false,
  });
  const { values, field, change } = form;
  const options = companies.map(({ raiz, razao_social }) => ({ value: raiz, label: `${razao_social} (${raiz})` }));
  return (
    <RecordModal of={taxRegimes} title="Regime tributário" form={form}>
      <SelectField label="Empresa" required options={options} {...field('raiz')} />
      <FieldRow>
        <SelectField label="Regime" required data-autofocus options={optionsOf(REGIMES)} {...field('regime')} />
        <MonthField
          label="Vale desde"
          required
          w={140}
          until={shiftMonth(monthOf(today), 12)}
          {...field('vigente_desde')}
          value={monthOf(values.vigente_desde)}
          onChange={(month: YearMonth) => change({ vigente_desde: firstDayOf(month) })}
        />
      </FieldRow>
      {values.regime === 'simples' ? (
        <FlagField label="A empresa abriu neste mês" {...field('inicio_atividade')} />
      ) : (
        <FigureField kind="percent" label="Impostos sobre a receita" required {...field('aliquota_efetiva')} />
      )}
      <Text size="xs" c="dimmed">
        {values.regime === 'simples'
          ? 'A alíquota sai da receita dos 12 meses anteriores.'
          : 'Peça ao contador a soma de ICMS, PIS, COFINS, IRPJ e CSLL, como parte da receita.'}{' '}
        Quando o regime mudar, cadastre outro com o novo mês.
      </Text>
    </RecordModal>
  );
}

function standingText({ regime, sugestao, crt, crt_desde }: CompanyStanding): string {
  const now = regime ? `Hoje está em ${REGIMES[regime]}.` : 'Está sem regime, e por isso sem estimativa de impostos.';
  if (!sugestao) return now;
  const told = sugestao === 'simples' ? REGIMES.simples : 'regime normal, presumido ou real';
  return `${now} Os cupons dizem ${told} (CRT ${crt}) desde ${formatMonth(crt_desde!)}.`;
}

export function RegimesScreen(): ReactNode {
  const query = useApi(taxRegimes.list, {});
  const companies = useApi(listCompanies, {}).data?.lista;
  const [about, setAbout] = useState<CompanyStanding>();
  const mayCreate = useRights().can(permissionFor(taxRegimes.screen, 'gravar')) && Boolean(companies?.length);
  const notice = companies?.map((company) => (
    <Paper key={company.raiz} withBorder px="md" py="xs" component="section" aria-label={company.razao_social}>
      <Group justify="space-between" gap="xs">
        <Text size="sm" flex="1 1 280px">
          <b>{company.razao_social}</b>, com {company.lojas.length === 1 ? 'uma loja' : `${company.lojas.length} lojas`}
          . {standingText(company)}
        </Text>
        {mayCreate && (company.sugestao || !company.regime) && (
          <Button size="xs" variant="light" onClick={() => setAbout(company)}>
            Informar o regime
          </Button>
        )}
      </Group>
    </Paper>
  ));
  return (
    <>
      <ListScreen<Regime>
        title={taxRegimes.screen.title}
        searchPlaceholder="Buscar empresa ou regime..."
        columns={COLUMNS}
        rows={query.data?.lista}
        source={query}
        rowId={({ regime_id }) => regime_id}
        searchText={({ descricao, razao_social }) => `${descricao} ${razao_social}`}
        mayCreate={mayCreate}
        notice={
          companies?.length === 0 ? (
            <Text size="sm">O regime de uma empresa é para quem tem acesso a todas as lojas dela.</Text>
          ) : (
            notice
          )
        }
      >
        {(record) => companies && <RegimeForm {...record} companies={companies} />}
      </ListScreen>
      {about && companies && (
        <RegimeForm row={null} close={() => setAbout(undefined)} companies={companies} about={about} />
      )}
    </>
  );
}
