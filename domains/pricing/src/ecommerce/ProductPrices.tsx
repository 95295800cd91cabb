import { Badge, Box, Button, Group, Stack } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { CategoryField, priceColumn } from '@webgestor/catalog/web';
import { permissionFor } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  FieldRow,
  FigureField,
  FlagField,
  MultiSelectField,
  Notice,
  type Option,
  RegisterField,
  RowCount,
  SelectField,
  submitting,
  TextField,
  useDraft,
  useRights,
  useRowChecks,
  useServices,
  whenFinished,
} from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import type { ColGroupDef } from 'ag-grid-community';
import { type ReactNode, useEffect, useMemo } from 'react';
import { ecommerceContract, ecommerceScreen, priceTypes } from './ecommerce.contract.ts';
import { type AdditionForm, type OnlineRow, productPricesMachine, type SearchForm } from './product-prices.machine.ts';

const FILTER_TYPES: Option<1 | 2>[] = [
  { value: 1, label: 'Produto' },
  { value: 2, label: 'Categoria' },
];

const group = (headerName: string, ...children: Column<OnlineRow>[]): ColGroupDef<OnlineRow> => ({
  headerName,
  children,
});

const COLUMNS = [
  column.code<OnlineRow>('produto_id', 'Código', { width: 68 }),
  column.text<OnlineRow>('cod_barras', 'Cód. Barras', { width: 136, cellClass: 'tabular' }),
  column.text<OnlineRow>('produto', 'Produto', { tooltipField: 'produto' }),
  column.text<OnlineRow>('fantasia', 'Loja', { width: 100, tooltipField: 'fantasia' }),
  group(
    'Digifarma',
    priceColumn('prod_prvenda', 'Pr. Venda', { width: 84 }),
    priceColumn('prod_prpromocao', 'Pr. Promoção', { width: 104 }),
  ),
  group(
    'Adicional Categoria',
    column.percent('porc_categ', '%', { width: 76 }),
    column.money('valor_categ', 'R$', { width: 66 }),
  ),
  group(
    'Adicional Produto',
    column.percent('porc_prod', '%', { width: 76 }),
    column.money('valor_prod', 'R$', { width: 66 }),
  ),
  group(
    'E-Commerce',
    priceColumn('venda_ecommerce', 'Venda', { role: 'main', width: 80 }),
    priceColumn('promocao_ecommerce', 'Promoção', { width: 86 }),
    column.yesOrNo('acima_pmc', '> PMC', {
      width: 66,
      cellRenderer: ({ value }: { value: boolean }) => value && <Badge color="red">Sim</Badge>,
    }),
  ),
];

const ROW_CLASSES = { 'row-bad': ({ data }: { data?: OnlineRow }) => !!data?.acima_pmc };

function SearchFields({
  storeId,
  busy,
  onSearch,
}: {
  storeId: number;
  busy: boolean;
  onSearch: (form: SearchForm) => void;
}): ReactNode {
  const { stores } = useCurrentStore();
  const form = useDraft<SearchForm>({ filterType: 2, filial_id: [storeId], produto: '' });
  return (
    <form {...submitting(() => onSearch(form.values))}>
      <Stack gap="xs">
        <FieldRow>
          <RegisterField register={priceTypes} label="Tipo de preço" required w={190} {...form.field('tipo_preco')} />
          <SelectField label="Filtrar por" w={130} options={FILTER_TYPES} {...form.field('filterType')} />
          {form.values.filterType === 1 ? (
            <TextField label="Produto" required maxLength={100} {...form.field('produto')} />
          ) : (
            <CategoryField label="Categoria" required {...form.field('categoria_id')} />
          )}
          <MultiSelectField
            label="Lojas"
            required
            options={stores.map(({ filial_id, fantasia }) => ({ value: filial_id, label: fantasia }))}
            {...form.field('filial_id')}
          />
        </FieldRow>
        <Group>
          <FlagField label="Saldo > 0" {...form.field('prod_saldo')} />
          <FlagField label="Promocional" {...form.field('promocional')} />
          <FlagField label="Sem PMC" {...form.field('pmc')} />
          <Button type="submit" variant="light" ml="auto" loading={busy} leftSection={<IconSearch size={16} />}>
            Buscar
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

export function ProductPrices({ storeId, onClose }: { storeId: number; onClose: () => void }): ReactNode {
  const [snapshot, send] = useMachine(productPricesMachine, { input: useServices() });
  const { search, stored, rows: previewed } = snapshot.context;
  const ids = useMemo(() => stored.map(({ id }) => id), [stored]);
  const { column: checkColumn, checked, setChecked } = useRowChecks<OnlineRow>(ids);
  useEffect(() => setChecked(new Set()), [stored, setChecked]);
  const rows = useMemo(
    () => previewed.map((row, index) => (checked.has(row.id) ? row : stored[index]!)),
    [previewed, stored, checked],
  );
  const columns = useMemo(() => [checkColumn, ...COLUMNS], [checkColumn]);
  const form = useDraft<AdditionForm>({ target: null, regra_pmc: true });
  const addition = form.values;
  const target = (code: 'V' | 'P', label: string): ReactNode => (
    <FlagField
      label={label}
      value={addition.target === code}
      onChange={(on) => form.change({ target: on ? code : null })}
    />
  );
  const maySave = useRights().can(permissionFor(ecommerceScreen, 'gravar'));

  return (
    <Dialog title="Precificação E-commerce por produto" size={1330} onClose={onClose}>
      <Stack gap="sm">
        <SearchFields
          storeId={storeId}
          busy={snapshot.matches('searching')}
          onSearch={(typed) => send({ type: 'SEARCH', form: typed })}
        />
        <Box mih={392}>
          {search ? (
            <DataGrid
              label="Preços no e-commerce"
              columns={columns}
              rows={snapshot.matches('searching') && rows.length === 0 ? undefined : rows}
              rowId={({ id }) => id}
              source={{
                error: null,
                isFetching: snapshot.matches('searching'),
                refetch: () => undefined,
                request: { endpoint: ecommerceContract.products, input: search },
              }}
              height={348}
              emptyHint="Nenhum produto encontrado"
              footer={<RowCount total={rows.length} />}
              options={{ rowClassRules: ROW_CLASSES }}
            />
          ) : (
            <Notice
              Icon={IconSearch}
              title="Busque os produtos"
              hint="A lista mostra o preço de cada um no canal, e pode ser exportada."
            />
          )}
        </Box>
      </Stack>
      <Group gap="sm" className="dialog-footer">
        {maySave && (
          <>
            <FigureField
              signed
              kind="percent"
              aria-label="Adicional %"
              placeholder="Adicional %"
              w={116}
              {...form.field('novo_porc')}
            />
            <FigureField
              signed
              kind="money"
              aria-label="Adicional R$"
              placeholder="Adicional R$"
              w={116}
              {...form.field('novo_valor')}
            />
            {target('V', 'Venda')}
            {target('P', 'Promoção')}
            <FlagField label="Regra PMC" {...form.field('regra_pmc')} />
            <Button variant="subtle" color="gray" ml="auto" onClick={() => send({ type: 'CLEAR', checked })}>
              Usar o da categoria
            </Button>
            <Button variant="default" onClick={whenFinished(() => send({ type: 'PREVIEW', addition, checked }))}>
              Visualizar
            </Button>
          </>
        )}
        <Button variant="default" ml={maySave ? 0 : 'auto'} onClick={onClose}>
          Fechar
        </Button>
        {maySave && (
          <Button
            loading={snapshot.matches('saving')}
            onClick={whenFinished(() => send({ type: 'SAVE', addition, checked }))}
          >
            Gravar
          </Button>
        )}
      </Group>
    </Dialog>
  );
}
