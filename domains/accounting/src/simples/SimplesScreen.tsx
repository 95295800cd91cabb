import { Button, SimpleGrid } from '@mantine/core';
import { IconAlertTriangle, IconBuildingStore, IconPigMoney, IconReceiptTax } from '@tabler/icons-react';
import { type OutputOf, permissionFor, pluralise } from '@webgestor/contract';
import { formatMoney, formatMonth } from '@webgestor/core';
import { MonthRange, urlMonth } from '@webgestor/stores/web';
import {
  Banner,
  type Column,
  column,
  DataGrid,
  linkTo,
  Notice,
  Page,
  RowCount,
  SelectField,
  Stat,
  useApi,
  useRights,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { companyRoot, REGIMES, taxRegimes } from '../companies/companies.contract.ts';
import { EstimateDialog } from './EstimateDialog.tsx';
import { RevenuesForm } from './RevenuesForm.tsx';
import { type Estimate, ESTIMATE_NOTICE, simplesContract, simplesScreen } from './simples.contract.ts';

type Answer = OutputOf<typeof simplesContract.list>;

const COLUMNS: Column<Estimate>[] = [
  column.text('mes', 'Mês', {
    width: 88,
    pinned: 'left',
    cellClass: 'tabular',
    valueFormatter: ({ value }) => formatMonth(String(value)),
  }),
  column.money('imposto', 'Imposto estimado', { width: 136 }),
  column.money('economia', 'Economia'),
  column.money('sem_segregar', 'Sem segregar', { width: 120 }),
  column.money('receita', 'Receita', { width: 124 }),
  column.money('calculo.rbt12', 'RBT12', { width: 128 }),
  column.percent('aliquota_efetiva', 'Alíquota'),
  column.choice('regime', 'Regime', REGIMES, { minWidth: 140 }),
];

function Lacking({ lista }: Answer): ReactNode {
  const { can } = useRights();
  const lacking = lista.filter(({ falta }) => falta !== null);
  const [unregistered, other] = [null, 'simples'].map((wanted) =>
    lacking.findLast(({ regime, receita }) => regime === wanted && receita !== null),
  );
  const isEmpty = lista.every(({ receita }) => receita === null);
  const toRegimes = can(taxRegimes.screen.name)
    ? { to: linkTo(taxRegimes.screen), label: 'Informar o regime' }
    : undefined;
  const texts = [
    ...(isEmpty ? [{ text: 'Não há vendas nestes meses. Importe os XML dos cupons.' }] : []),
    ...(unregistered ? [{ text: `${formatMonth(unregistered.mes)}: ${unregistered.falta}`, link: toRegimes }] : []),
    ...(other ? [{ text: `${formatMonth(other.mes)}: ${other.falta}` }] : []),
    ...(lista.findLast(({ ressalvas }) => ressalvas.length > 0)?.ressalvas ?? []).map((text) => ({ text })),
  ];
  return texts.map(({ text, ...banner }) => (
    <Banner key={text} color="yellow" Icon={IconAlertTriangle} {...banner}>
      {text}
    </Banner>
  ));
}

function Totals({ meses, imposto, economia }: NonNullable<Answer['totais']>): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="xs">
      <Stat
        label="Simples estimado"
        Icon={IconReceiptTax}
        value={formatMoney(imposto)}
        note={`Em ${pluralise(meses, 'mês encerrado', 'meses encerrados')}, com monofásico e ST segregados`}
      />
      <Stat
        label="Pago a mais, se a receita não foi segregada"
        Icon={IconPigMoney}
        color="green"
        value={formatMoney(economia)}
        note="Compare com as guias. A restituição pode ser pedida até cinco anos depois"
      />
    </SimpleGrid>
  );
}

export function SimplesScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ empresa: '', de: '', ate: '', mes: '', informar: '' });
  const asked = { raiz: companyRoot.safeParse(url.empresa).data, de: urlMonth(url.de), ate: urlMonth(url.ate) };
  const query = useApi(simplesContract.list, asked);
  const { empresa, empresas = [], receitas = [], totais, lista } = query.data ?? {};
  const mayType = useRights().can(permissionFor(simplesScreen, 'informar')) && receitas.length > 0;
  const open = lista?.find(({ mes }) => mes === url.mes);
  return (
    <Page
      title={simplesScreen.title}
      subtitle={`${empresa ? `${empresa.razao_social}. ` : ''}${ESTIMATE_NOTICE}`}
      actions={mayType && <Button onClick={() => setUrl({ informar: 'S' })}>Informar receitas anteriores</Button>}
      filters={
        <>
          {empresas.length > 1 && (
            <SelectField
              aria-label="Empresa"
              w={280}
              options={empresas.map(({ raiz, razao_social }) => ({ value: raiz, label: `${razao_social} (${raiz})` }))}
              value={empresa?.raiz}
              onChange={(raiz: string) => setUrl({ empresa: raiz })}
            />
          )}
          <MonthRange de={asked.de ?? query.data?.de} ate={asked.ate ?? query.data?.ate} onChange={setUrl} />
        </>
      }
    >
      {empresa === null ? (
        <Notice
          Icon={IconBuildingStore}
          title="O imposto é da empresa inteira"
          hint="Só quem tem acesso a todas as lojas de uma empresa vê a sua estimativa."
        />
      ) : (
        <>
          {query.data && <Lacking {...query.data} />}
          {totais && <Totals {...totais} />}
          <DataGrid
            label="Impostos estimados"
            columns={COLUMNS}
            rows={lista}
            rowId={({ mes }) => mes}
            source={query}
            onOpen={({ mes }) => setUrl({ mes })}
            footer={<RowCount total={lista?.length ?? 0} />}
          />
        </>
      )}
      {open && <EstimateDialog estimate={open} onClose={() => setUrl({ mes: null })} />}
      {empresa && mayType && url.informar && (
        <RevenuesForm raiz={empresa.raiz} months={receitas} onClosed={() => setUrl({ informar: null })} />
      )}
    </Page>
  );
}
