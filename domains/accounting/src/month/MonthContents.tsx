import { SimpleGrid, Text } from '@mantine/core';
import { IconFileAlert, IconFileOff, IconListNumbers } from '@tabler/icons-react';
import { type OutputOf, pluralise } from '@webgestor/contract';
import { formatInstant, formatMoney, REVENUE_BUCKETS, sum } from '@webgestor/core';
import { importScreen } from '@webgestor/integration/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import { Banner, type Column, column, DataGrid, Fact, Panel, useRights } from '@webgestor/ui';
import { sumBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { missingNumbersScreen } from '../missing-numbers/missing-numbers.contract.ts';
import { BUCKET_NAMES, ESTIMATE_NOTICE } from '../simples/simples.contract.ts';
import { LINK_DAYS, type monthContract, type StoreMonth } from './month.contract.ts';

type Overview = OutputOf<typeof monthContract.overview>;

const COLUMNS: Column<StoreMonth>[] = [
  column.text('fantasia', 'Loja', { minWidth: 130, pinned: 'left', width: 170, flex: undefined }),
  ...(
    [
      ['vendas', 'Vendas'],
      ['sem_xml', 'Vendas sem XML'],
      ['outros', 'Outros emitidos'],
      ['notas_recebidas', 'NF-e recebidas'],
      ['inutilizacoes', 'Inutilizações'],
      ['numeros_faltantes', 'Nº faltantes'],
      ['contas_pagas', 'Contas pagas'],
    ] as const
  ).map(([field, title]) => column.quantity<StoreMonth>(field, title, { flex: 1, minWidth: 120 })),
];

function Revenue({ receita }: Pick<Overview, 'receita'>): ReactNode {
  if (!receita) return <Text size="sm">Não há vendas neste mês.</Text>;
  return (
    <>
      <SimpleGrid cols={{ base: 2, md: 5 }} spacing="sm">
        {REVENUE_BUCKETS.map((bucket) => (
          <Fact key={bucket} label={BUCKET_NAMES[bucket]}>
            {formatMoney(receita[bucket])}
          </Fact>
        ))}
        <Fact label="Total">
          <b>{formatMoney(sum(Object.values(receita)))}</b>
        </Fact>
      </SimpleGrid>
      <Text size="xs" c="dimmed" mt="xs">
        {ESTIMATE_NOTICE}
      </Text>
    </>
  );
}

function Mailing({ impedimento, contadores, envios }: Overview): ReactNode {
  const fuso = useCurrentStore().store?.fuso ?? 'America/Sao_Paulo';
  return (
    <>
      <Text size="sm">
        {impedimento ?? `Vai para ${contadores.join(' e ')}, como um link que vale por ${LINK_DAYS} dias.`}
      </Text>
      {envios.map(({ email, criado_em, expira_em }, index) => (
        <Text key={index} size="sm" c="dimmed" mt={4}>
          Enviado para {email} em {formatInstant(criado_em, fuso)}, com validade até {formatInstant(expira_em, fuso)}.
        </Text>
      ))}
    </>
  );
}

/** What a package holds, with what it lacks said first. */
export function MonthContents({ raiz, mes, ...overview }: Overview & { raiz: string; mes: string }): ReactNode {
  const { lojas } = overview;
  const { can } = useRights();
  const [missing, withNoXml] = [
    sumBy(lojas, (store) => store.numeros_faltantes),
    sumBy(lojas, (store) => store.sem_xml),
  ];
  const idle = lojas.filter(({ vendas }) => vendas === 0);
  const gaps = {
    to: `/admin/${missingNumbersScreen.path}?empresa=${raiz}&mes=${mes}&ver=todas`,
    label: 'Ver os números',
  };
  return (
    <>
      {missing > 0 && (
        <Banner color="orange" Icon={IconListNumbers} link={can(missingNumbersScreen.name) ? gaps : undefined}>
          {pluralise(missing, 'número falta', 'números faltam')} na numeração deste mês.
        </Banner>
      )}
      {withNoXml > 0 && (
        <Banner
          color="orange"
          Icon={IconFileAlert}
          link={can(importScreen.name) ? { to: `/admin/${importScreen.path}`, label: 'Importar os XML' } : undefined}
        >
          {pluralise(withNoXml, 'venda está', 'vendas estão')} sem XML. O pacote traz a lista, com a chave de cada uma.
        </Banner>
      )}
      {idle.length > 0 && (
        <Banner color="orange" Icon={IconFileOff}>
          Sem vendas neste mês: {idle.map(({ fantasia }) => fantasia).join(', ')}.
        </Banner>
      )}
      <DataGrid label="Conteúdo do pacote" columns={COLUMNS} rows={lojas} rowId={({ filial_id }) => filial_id} />
      <Panel title="Receita segregada">
        <Revenue {...overview} />
      </Panel>
      <Panel title="Envio ao contador">
        <Mailing {...overview} />
      </Panel>
    </>
  );
}
