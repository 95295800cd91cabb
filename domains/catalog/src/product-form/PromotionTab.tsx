import { Box, Fieldset, Flex, Group, Stack, Text } from '@mantine/core';
import { permissionFor } from '@webgestor/contract';
import {
  checkFinished,
  column,
  type Column,
  DataGrid,
  DateField,
  FieldRow,
  type FieldSource,
  FlagField,
  optionsOf,
  SelectField,
  useIsNarrow,
  useRights,
  WholeField,
} from '@webgestor/ui';
import { type ReactNode, useRef, useState } from 'react';
import { priceColumn } from '../prices/price-column.ts';
import type { PriceField } from '../prices/prices.contract.ts';
import { Tiers } from '../product-links/Tiers.tsx';
import { PAY_AND_TAKE_PRICES } from '../product-states/product-state.ts';
import { productsScreen } from '../products/products.contract.ts';
import type { ShownDetails } from './product-form.contract.ts';
import { detailsIn, type ProductValues, storeFields } from './product-values.ts';
import { CappedStores, CeilingOffer, PriceFields, usePriceRights } from './PriceFields.tsx';

const STORE_COLUMNS: Column<ShownDetails>[] = [
  column.text('fantasia', 'Loja'),
  priceColumn('prod_prvenda', 'Venda'),
  priceColumn('prod_prpromocao', 'Promoção'),
  column.yesOrNo('proprio', 'Próprio', { width: 76 }),
];

function Terms({ store, disabled }: { store: FieldSource<ShownDetails>; disabled: boolean }): ReactNode {
  const dates = (name: 'inicio_promocao' | 'termino_promocao', label: string): ReactNode => (
    <DateField
      label={label}
      {...store.field(name)}
      onChange={(day) => store.change({ [name]: day, ...(day && { promocao_permanente: false }) })}
    />
  );
  return (
    <Fieldset variant="unstyled" disabled={disabled}>
      <Stack gap="sm">
        <FieldRow>
          {dates('inicio_promocao', 'Início da promoção')}
          {dates('termino_promocao', 'Término da promoção')}
          <FlagField
            label="Permanente"
            value={store.values.promocao_permanente}
            onChange={(on) =>
              store.change({ promocao_permanente: on, ...(on && { inicio_promocao: null, termino_promocao: null }) })
            }
          />
          <FlagField label="Só à vista" {...store.field('promocao_vista')} />
        </FieldRow>
        <FieldRow>
          <WholeField label="Pague" w={90} max={10} {...store.field('promocao_pague')} />
          <WholeField label="Leve" w={90} max={15} {...store.field('promocao_leve')} />
          <SelectField
            label="Pague/leve sobre"
            options={optionsOf(PAY_AND_TAKE_PRICES)}
            {...store.field('tipo_preco_promocao_pl')}
          />
          <FlagField label="Vale para convênios" {...store.field('promocao_convenio')} />
        </FieldRow>
      </Stack>
    </Fieldset>
  );
}

const periodOf = (store: ShownDetails): string =>
  [store.promocao_permanente, store.inicio_promocao, store.termino_promocao].join();

export function PromotionTab({ form, saved }: { form: FieldSource<ProductValues>; saved: ProductValues }): ReactNode {
  const { values, errors } = form;
  const stores = detailsIn(values);
  const wrong = stores.find(({ filial_id }) =>
    Object.keys(errors).some((path) => path.startsWith(`detalhes.${filial_id}.`)),
  );
  const [chosenId, choose] = useState(wrong?.filial_id ?? values.filial_id);
  const prices = useRef<HTMLDivElement>(null);
  const shown = stores.find(({ filial_id }) => filial_id === chosenId) ?? stores[0]!;
  const store = storeFields(form, shown);
  const rights = usePriceRights(values, shown.filial_id);
  const { can } = useRights();
  const isNarrow = useIsNarrow();
  const maySet = (name: PriceField): boolean =>
    can(permissionFor(productsScreen, 'gravar')) && rights(name) && !shown.seguir_central;

  return (
    <Flex gap="md" align={{ md: 'flex-start' }} direction={{ base: 'column', md: 'row' }}>
      <Box w={{ md: 420 }} flex="none">
        <DataGrid
          label="Preços por loja"
          columns={STORE_COLUMNS}
          rows={stores}
          rowId={({ filial_id }) => filial_id}
          height={isNarrow && stores.length > 3 ? 163 : stores.length > 12 ? 490 : undefined}
          selection={{ row: shown, onSelect: ({ filial_id }) => checkFinished(prices.current!) && choose(filial_id) }}
        />
      </Box>
      <Stack gap="sm" flex={1} miw={0}>
        <Group justify="space-between">
          <Text fw={600} size="sm">
            {shown.fantasia}
          </Text>
          {shown.proprio && (
            <FlagField
              label="Voltar aos preços e à promoção da central"
              disabled={!rights('pmc')}
              {...store.field('seguir_central')}
            />
          )}
        </Group>
        <Stack gap="sm" ref={prices}>
          <FieldRow>
            <PriceFields form={store} maySet={maySet} />
          </FieldRow>
          <CeilingOffer prices={store} reason={form.field('justificativa')} />
          <CappedStores values={values} storeId={shown.filial_id} />
          <Terms store={store} disabled={!maySet('prod_prpromocao')} />
          <Text size="xs" c="dimmed">
            O arquivo de preços leva só o preço de uma unidade, à vista. Pague/leve, escalonado, crediário, fidelidade e
            as condições de pagamento chegam apenas aos caixas ligados à API.
          </Text>
        </Stack>
        <Tiers
          key={shown.filial_id}
          productId={values.produto_id!}
          store={shown}
          unsaved={saved.detalhes.some(
            (each) => each.filial_id === shown.filial_id && periodOf(each) !== periodOf(shown),
          )}
          mayEdit={rights('prod_prpromocao') && !shown.seguir_central}
        />
      </Stack>
    </Flex>
  );
}
