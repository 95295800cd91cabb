import { Button, Stack, Tabs } from '@mantine/core';
import { IconTags } from '@tabler/icons-react';
import { permissionFor, pluck } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  fieldSource,
  LeaveGuard,
  Notice,
  optionsOf,
  Page,
  Pager,
  urlNumber,
  usePageSize,
  useRights,
  useRowChecks,
  useServices,
  useUrlState,
  whenFinished,
} from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import { type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import { hasOfferOverCeiling, hasOfferUnderCost, productsOverCeiling, summarise } from './adjustment.ts';
import { AdjustmentTab } from './AdjustmentTab.tsx';
import { FiltersTab } from './FiltersTab.tsx';
import { type GridRow, gridRow } from './grid-columns.tsx';
import { HistoryTab } from './HistoryTab.tsx';
import { ProductsGrid } from './ProductsGrid.tsx';
import { filterProblem } from './repricing-steps.ts';
import { type PricedProduct, repricingContract, repricingScreen } from './repricing.contract.ts';
import { repricingMachine } from './repricing.machine.ts';
import { SummaryBar } from './SummaryBar.tsx';
import { NO_SELECTION, selectionOf, type UrlSelection } from './url-selection.ts';

const TABS = { filtros: 'Filtros', classificacao: 'Classificação', historico: 'Histórico' };
const NO_PRODUCTS: PricedProduct[] = [];

export function RepricingScreen(): ReactNode {
  const [snapshot, send] = useMachine(repricingMachine, { input: useServices() });
  const { selection, listing, page, checked, adjustment, drafts, justificativa, error } = snapshot.context;
  const [{ aba, ...filters }, setUrl] = useUrlState({ ...NO_SELECTION, aba: 'filtros' });
  const { store, stores } = useCurrentStore();

  const products = listing?.products ?? NO_PRODUCTS;
  const pageSize = usePageSize();
  const onPage = products.slice((page - 1) * pageSize, page * pageSize);
  const checks = useRowChecks<GridRow>(pluck(onPage, 'produto_id'), {
    checked,
    onChange: (ids) => send({ type: 'CHECK', checked: ids }),
  });
  const summary = useMemo(() => summarise(products, drafts, checked), [products, drafts, checked]);
  const cappable = useMemo(() => productsOverCeiling(products, drafts, checked), [products, drafts, checked]);
  const storeName = stores.find(({ filial_id }) => filial_id === listing?.selection.filial_id)?.fantasia ?? '';

  function list(wanted: UrlSelection): void {
    setUrl(wanted, { replace: true });
    send({ type: 'LIST', selection: selectionOf(wanted, urlNumber(wanted.loja) ?? 0) });
  }

  // A link or a reload brings its filters.
  const listFromUrl = useEffectEvent(() => {
    const linked = selectionOf(filters, urlNumber(filters.loja) ?? 0);
    if (!filterProblem(linked)) send({ type: 'LIST', selection: linked });
  });
  useEffect(() => listFromUrl(), []);
  const listAgain = (): void => void (selection && send({ type: 'LIST', selection }));

  return (
    <Page
      title="Precificações"
      actions={
        useRights().can(permissionFor(repricingScreen, 'gravar')) && (
          <Button
            loading={snapshot.matches('saving')}
            disabled={aba === 'historico'}
            onClick={whenFinished(() => send({ type: 'SAVE', storeName }))}
          >
            Salvar
          </Button>
        )
      }
    >
      <Tabs
        value={aba in TABS ? aba : 'filtros'}
        onChange={(tab) => setUrl({ aba: tab }, { replace: true })}
        keepMounted={false}
        mt={-12}
      >
        <Tabs.List mb={6}>
          {optionsOf(TABS).map(({ value, label }) => (
            <Tabs.Tab key={value} value={value}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value="filtros">
          <FiltersTab applied={filters} storeId={store?.filial_id} onFilter={list} />
        </Tabs.Panel>
        <Tabs.Panel value="classificacao">
          <AdjustmentTab
            form={fieldSource(adjustment, {}, (changes) => send({ type: 'ADJUST', changes }))}
            busy={snapshot.matches('previewing')}
            onPreview={() => send({ type: 'PREVIEW' })}
          />
        </Tabs.Panel>
        <Tabs.Panel value="historico">
          <HistoryTab onUndone={listAgain} />
        </Tabs.Panel>
      </Tabs>
      {aba !== 'historico' && !selection && (
        <Notice
          Icon={IconTags}
          title="Filtre os produtos"
          hint="Depois marque os que mudam, escolha o ajuste em Classificação e confira os novos preços antes de salvar."
        />
      )}
      {aba !== 'historico' && selection && (
        <Stack gap={6}>
          {products.length > 0 && (
            <SummaryBar
              total={products.length}
              checks={checks}
              checkAll={() => checks.setChecked(new Set(products.map(({ produto_id }) => produto_id)))}
              summary={summary}
              cappable={cappable.length}
              offersOver={products.some(hasOfferOverCeiling)}
              offersUnder={products.some(hasOfferUnderCost)}
              reason={{ value: justificativa, onChange: (text) => send({ type: 'EXPLAIN', justificativa: text }) }}
              onCap={() => send({ type: 'CAP' })}
            />
          )}
          <ProductsGrid
            rows={
              listing
                ? onPage.map((product) =>
                    gridRow(product, drafts.get(product.produto_id), checked.has(product.produto_id)),
                  )
                : undefined
            }
            checks={checks.column}
            source={{
              error,
              isFetching: snapshot.hasTag('busy'),
              refetch: listAgain,
              request: { endpoint: repricingContract.products, input: { ...selection, margens: true } },
            }}
            footer={
              <Pager
                short
                page={page}
                pageSize={pageSize}
                total={products.length}
                onChange={(next) => send({ type: 'TURN', page: next })}
              />
            }
            onEdit={(product, prices) => send({ type: 'EDIT', product, prices })}
          />
        </Stack>
      )}
      <LeaveGuard wholePage unsaved={summary.changes.length > 0} />
    </Page>
  );
}
