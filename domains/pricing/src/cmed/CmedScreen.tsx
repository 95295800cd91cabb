import { Badge, Button, SegmentedControl } from '@mantine/core';
import { permissionFor, pluralise } from '@webgestor/contract';
import { formatDate, formatQuantity } from '@webgestor/core';
import { StoreSelector, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  DateField,
  optionsOf,
  Page,
  SheetImportButton,
  UrlPager,
  useApi,
  useCommand,
  usePaging,
  useRights,
  useRowChecks,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useEffect, useMemo } from 'react';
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
  column.text('produto', 'Produto', { cellRenderer: Name, tooltipField: 'produto' }),
  column.money('anterior', 'PMC anterior', { width: 116 }),
  column.money('pmc', 'PMC'),
  column.money('prod_prvenda', 'Pr. Venda'),
  column.money('sugerido', 'Novo preço', {
    cellStyle: ({ data }) => ({ fontWeight: data?.sugerido === data?.prod_prvenda ? 400 : 620 }),
  }),
];

const ACTIONS: Partial<Record<Finding, { verb: string; outcome: string }>> = {
  acima: {
    verb: 'Limitar ao PMC',
    outcome: 'Os preços acima do teto descem até ele. Dá para desfazer no histórico de Precificações.',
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
  const [url, setUrl] = useUrlState({ situacao: 'acima', pagina: '1', aliquotas: 'N' });
  const { store } = useCurrentStore();
  const situacao = optionsOf(FINDINGS).find(({ value }) => value === url.situacao)?.value ?? 'acima';
  const { pagina, porPagina } = usePaging();
  const query = useApi(
    cmedContract.compare,
    store ? { filial_id: store.filial_id, situacao, pagina, porPagina } : null,
  );
  const { lista, total = 0, totais, aliquotas, edicao } = query.data ?? {};

  const { can, todas_as_lojas } = useRights();
  const mayEdit = can(permissionFor(cmedScreen, 'gravar'));
  const action = mayEdit && ACTIONS[situacao];
  const {
    column: checkColumn,
    checked,
    setChecked,
  } = useRowChecks<Comparison>(lista?.map(({ produto_id }) => produto_id) ?? []);
  const columns = useMemo(() => (action ? [checkColumn, ...COLUMNS] : COLUMNS), [action, checkColumn]);
  function show(changes: Parameters<typeof setUrl>[0]): void {
    setChecked(new Set());
    setUrl({ pagina: null, ...changes });
  }
  const applying = useCommand(cmedContract.apply, { onDone: () => show({}) });
  const accepting = useCommand(cmedContract.accept, { onDone: () => show({}) });
  useEffect(() => setChecked(new Set()), [store?.filial_id, setChecked]);
  const count = pluralise(checked.size || total, 'produto');

  function act(): void {
    if (!store || !action) return;
    const chosen = { filial_id: store.filial_id, produtos: checked.size > 0 ? [...checked] : undefined };
    const question = {
      title: `${action.verb} em ${store.fantasia}: ${count}?`,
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
          {mayEdit && aliquotas && (
            <Button variant="default" onClick={() => setUrl({ aliquotas: 'S' })}>
              ICMS {aliquotas.aliquota.replace('.', ',')}%{aliquotas.alc && ' ALC'}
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
          <StoreSelector label="Loja" />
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
      <DataGrid
        label="Produtos na tabela CMED"
        columns={columns}
        rows={lista}
        rowId={({ produto_id }) => produto_id}
        source={query}
        emptyHint={
          edicao
            ? 'Nenhum produto desta loja está nesta situação.'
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
