import { Badge, Button, SegmentedControl, Text } from '@mantine/core';
import { permissionFor, pluralise } from '@webgestor/contract';
import { formatDate, formatQuantity } from '@webgestor/core';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  DateField,
  optionsOf,
  Page,
  SheetImportButton,
  urlNumber,
  UrlPager,
  useApi,
  useCommand,
  usePaging,
  useRights,
  useRowChecks,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { cmedSheet } from './cmed-sheet.contract.ts';
import { cmedContract, cmedScreen, type Comparison, type Finding, FINDINGS } from './cmed.contract.ts';
import { RatesDialog } from './RatesDialog.tsx';

function Name({ data }: { data: Comparison }): ReactNode {
  return (
    <>
      {data.ambiguo && (
        <Badge
          color="yellow"
          size="sm"
          mr={6}
          title="O código de barras está em mais de uma linha da lista. Vale o menor PMC, até o produto ter o registro MS."
        >
          Repetido na lista
        </Badge>
      )}
      {data.produto}
    </>
  );
}

const COLUMNS: Column<Comparison>[] = [
  column.code('produto_id', 'Código', { width: 76 }),
  column.text('cod_barras', 'Cód. Barras', { width: 136, cellClass: 'tabular' }),
  column.text('produto', 'Produto', { flex: 2, cellRenderer: Name, tooltipField: 'produto' }),
  column.text('fantasia', 'Loja', { width: 130, flex: 0, tooltipField: 'fantasia' }),
  column.money('anterior', 'PMC anterior', { width: 116 }),
  column.money('pmc', 'PMC', { role: 'main', width: 84 }),
  column.money('prod_prvenda', 'Pr. Venda', { role: 'main', width: 92 }),
  column.money('sugerido', 'Novo preço', {
    width: 100,
    cellStyle: ({ data }) => ({ fontWeight: data?.sugerido === data?.prod_prvenda ? 400 : 620 }),
  }),
];

const OTHERS = column.text<Comparison>('outros', 'Também acima', { flex: 1.5, tooltipField: 'outros' });

/** Ticking a row ticks its product in every store that is shown. */
const rowId = ({ produto_id, filial_id }: Comparison): string => `${produto_id}/${filial_id}`;
const productOf = ({ produto_id }: Comparison): number => produto_id;

const ACTIONS: Partial<Record<Finding, { verb: string; outcome: string }>> = {
  acima: {
    verb: 'Limitar ao PMC',
    outcome:
      'Os preços acima do teto descem até ele, inclusive nos tabloides e campanhas em vigor. Os das lojas podem ser desfeitos no histórico de Precificações.',
  },
  subir: {
    verb: 'Reajustar',
    outcome: 'Os preços sobem na mesma proporção do teto. Dá para desfazer no histórico de Precificações.',
  },
  retido: {
    verb: 'Aceitar o teto',
    outcome: 'Estes tetos mudaram mais de 50%, o que costuma ser erro na embalagem hospitalar do cadastro.',
  },
};

export function CmedScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ situacao: 'acima', loja: '', pagina: '1', aliquotas: 'N' });
  const { stores, store: current } = useCurrentStore();
  const store = stores.find(({ filial_id }) => filial_id === urlNumber(url.loja) || stores.length === 1);
  const filial_id = store?.filial_id;
  const situacao = optionsOf(FINDINGS).find(({ value }) => value === url.situacao)?.value ?? 'acima';
  const { pagina, porPagina } = usePaging();
  const query = useApi(cmedContract.compare, stores.length > 0 ? { filial_id, situacao, pagina, porPagina } : null);
  const { lista, total = 0, totais, aliquotas, edicao } = query.data ?? {};

  const { can, todas_as_lojas } = useRights();
  const mayEdit = can(permissionFor(cmedScreen, 'gravar'));
  const action = mayEdit && ACTIONS[situacao];
  const {
    column: checkColumn,
    checked,
    setChecked,
  } = useRowChecks<Comparison>([...new Set(lista?.map(productOf))], undefined, productOf);
  const columns = useMemo(
    () => [
      ...(action ? [checkColumn] : []),
      ...(situacao === 'acima'
        ? [...COLUMNS.filter(({ field }) => field !== 'anterior' && field !== 'cod_barras'), OTHERS]
        : COLUMNS),
    ],
    [action, checkColumn, situacao],
  );
  function show(changes: Parameters<typeof setUrl>[0]): void {
    setChecked(new Set());
    setUrl({ pagina: null, ...changes });
  }
  const applying = useCommand(cmedContract.apply, { onDone: () => show({}) });
  const accepting = useCommand(cmedContract.accept, { onDone: () => show({}) });
  const count = checked.size > 0 || store ? pluralise(checked.size || total, 'produto') : pluralise(total, 'preço');

  function act(): void {
    if (!action) return;
    const chosen = { filial_id, produtos: checked.size > 0 ? [...checked] : undefined };
    const question = {
      title: `${action.verb} em ${store?.fantasia ?? 'todas as lojas'}: ${count}?`,
      message: action.outcome,
      yes: action.verb,
    };
    if (situacao === 'acima' || situacao === 'subir') applying.run({ ...chosen, situacao }, question);
    else accepting.run(chosen, question);
  }

  return (
    <Page
      title="Tabela CMED"
      subtitle={
        edicao
          ? `Lista de ${formatDate(edicao.publicada_em)}, com ${pluralise(edicao.medicamentos, 'apresentação', 'apresentações')}.`
          : 'O preço máximo de cada medicamento, por loja.'
      }
      actions={
        <>
          {mayEdit && (
            <Button variant="default" onClick={() => show({ aliquotas: 'S', loja: filial_id ?? current?.filial_id })}>
              {aliquotas ? `ICMS ${aliquotas.aliquota.replace('.', ',')}%${aliquotas.alc ? ' ALC' : ''}` : 'ICMS'}
            </Button>
          )}
          {todas_as_lojas && (
            <SheetImportButton
              label="Importar lista"
              kind={cmedSheet}
              options={{ data: null }}
              fields={(form) => (
                <DateField
                  label="Publicada em"
                  placeholder="A data da lista"
                  w={170}
                  value={form.values.data}
                  onChange={(data) => form.change({ data: data || null })}
                />
              )}
            />
          )}
          {action && total > 0 && (
            <Button loading={applying.busy || accepting.busy} onClick={act}>
              {action.verb}: {count}
            </Button>
          )}
        </>
      }
      filters={
        <>
          <StoreField
            aria-label="Loja"
            all="Todas as lojas"
            w={210}
            value={filial_id ?? 0}
            onChange={(loja: number) => show({ loja: loja || null })}
          />
          <SegmentedControl
            value={situacao}
            data={optionsOf(FINDINGS).map(({ value, label }) => ({
              value,
              label: totais ? `${label}: ${formatQuantity(String(totais[value]))}` : label,
            }))}
            onChange={(chosen) => show({ situacao: chosen })}
          />
        </>
      }
    >
      {situacao === 'limitado' && (
        <Text size="sm" c="dimmed">
          Estas lojas herdam um preço maior que o seu PMC, e por isso vendem pelo PMC. Não é preciso fazer nada.
        </Text>
      )}
      <DataGrid
        label="Produtos na tabela CMED"
        columns={columns}
        rows={lista}
        rowId={rowId}
        source={query}
        emptyHint={
          edicao
            ? 'Nenhum produto está nesta situação.'
            : 'Baixe a lista de preços (PMC) no site da Anvisa e use Importar lista.'
        }
        footer={<UrlPager total={total} />}
      />
      {url.aliquotas === 'S' && aliquotas && store && (
        <RatesDialog rates={aliquotas} storeName={store.fantasia} onClose={() => setUrl({ aliquotas: null })} />
      )}
    </Page>
  );
}
