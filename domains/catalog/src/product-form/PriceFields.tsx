import { Alert, Button, Group, Text } from '@mantine/core';
import { permissionFor } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import { useCurrentStore } from '@webgestor/stores/web';
import { type FieldSource, FigureField, type InputProps, TextField, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { PRICE_FIELDS, type PriceField, someOf } from '../prices/prices.contract.ts';
import { productsScreen } from '../products/products.contract.ts';
import { cappedStores, pricesOverCeiling, type ProductValues } from './product-values.ts';

type Prices = Partial<Record<PriceField | 'pmc', string | null>>;

/** Whether the user may set a price in a store: their profile, their stores and the store's field rules all have a say. */
export function usePriceRights(
  { produto_id, config_field }: ProductValues,
  storeId: number | undefined,
): (name: PriceField | 'pmc') => boolean {
  const { can, todas_as_lojas } = useRights();
  const isOurs = useCurrentStore().stores.some(({ filial_id }) => filial_id === storeId);
  const isReserved = (name: string): boolean =>
    (name === 'pmc' && !todas_as_lojas) ||
    config_field.some(({ filial_id, campo, regra }) => filial_id === storeId && campo === name && regra);
  return (name) => !produto_id || (can(permissionFor(productsScreen, 'precos')) && isOurs && !isReserved(name));
}

const LABELS = {
  prod_prvenda: 'Preço de venda',
  prod_prpromocao: 'Promoção',
  prod_prcrediario: 'Crediário',
  prod_prfidelidade: 'Fidelidade',
};

export function PriceFields({
  form,
  maySet,
}: {
  form: Pick<FieldSource<Prices>, 'values' | 'errors' | 'change'>;
  maySet: (name: PriceField) => boolean;
}): ReactNode {
  return PRICE_FIELDS.map((name) => (
    <FigureField
      key={name}
      kind="money"
      label={LABELS[name]}
      required={name === 'prod_prvenda'}
      disabled={!maySet(name)}
      value={form.values[name]}
      error={form.errors[name]}
      onChange={(price) => form.change({ [name]: price })}
    />
  ));
}

interface CeilingOfferProps {
  prices: Pick<FieldSource<Prices>, 'values' | 'change'>;
  reason: Pick<InputProps<string>, 'value' | 'onChange'>;
}

/** Shows while a price is over the PMC: cap it, or as an administrator say why it stays. */
export function CeilingOffer({ prices, reason }: CeilingOfferProps): ReactNode {
  const { administrador } = useRights();
  const over = pricesOverCeiling(prices.values);
  const { pmc } = prices.values;
  if (over.length === 0 || !pmc) return null;
  return (
    <Alert color="yellow" py={6} role="status">
      <Group gap="sm">
        <Text size="sm" flex={1}>
          Há preço acima do PMC, que é {formatMoney(pmc)}.
        </Text>
        {administrador && (
          <TextField
            aria-label="Justificativa"
            placeholder="Justificativa para manter o preço"
            w={340}
            maxLength={200}
            {...reason}
          />
        )}
        <Button variant="default" onClick={() => prices.change(Object.fromEntries(over.map((name) => [name, pmc])))}>
          Limitar ao PMC
        </Button>
      </Group>
    </Alert>
  );
}

/** Names the stores that sell at their own ceiling in place of this store's price. */
export function CappedStores({ values, storeId }: { values: ProductValues; storeId: number | undefined }): ReactNode {
  const stores = cappedStores(values, storeId);
  if (stores.length === 0) return null;
  return (
    <Alert color="gray" py={6} role="status">
      O preço herdado fica no PMC da loja em{' '}
      {someOf(stores.map(({ fantasia, pmc }) => `${fantasia} (${formatMoney(pmc!)})`))}.
    </Alert>
  );
}
