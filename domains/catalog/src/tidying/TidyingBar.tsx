import { Button, Group, Paper, Text } from '@mantine/core';
import { permissionFor, pluralise } from '@webgestor/contract';
import { formatQuantity } from '@webgestor/core';
import { type RowChecks, useRights } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { type ListedProduct, type ProductFilter, productsScreen } from '../products/products.contract.ts';
import { AssignDialog } from './AssignDialog.tsx';
import { MergeDialog } from './MergeDialog.tsx';

interface TidyingBarProps {
  checks: Pick<RowChecks<ListedProduct>, 'checked' | 'setChecked'>;
  page: readonly ListedProduct[];
  filter: ProductFilter;
  /** How many products the filter matches. */
  total: number;
}

/** What can be done to the ticked products, or to all that the filter matches. */
export function TidyingBar({ checks: { checked, setChecked }, page, filter, total }: TidyingBarProps): ReactNode {
  const { can, todas_as_lojas } = useRights();
  const [open, setOpen] = useState<'ticked' | 'all' | 'merge' | null>(null);
  if (checked.size === 0) return null;
  const only = checked.size === 1 ? page.find(({ produto_id }) => checked.has(produto_id)) : undefined;

  function close(done: boolean): void {
    setOpen(null);
    if (done) setChecked(new Set());
  }

  return (
    <Paper withBorder px="sm" py={6} role="group" aria-label="Produtos marcados">
      <Group gap="xs">
        <Text size="sm" fw={560} mr="auto">
          {pluralise(checked.size, 'produto marcado', 'produtos marcados')}
        </Text>
        <Button size="compact-sm" variant="subtle" color="gray" onClick={() => setChecked(new Set())}>
          Desmarcar
        </Button>
        {only && todas_as_lojas && can(permissionFor(productsScreen, 'unificar')) && (
          <Button size="compact-sm" variant="default" onClick={() => setOpen('merge')}>
            Unificar a outro produto
          </Button>
        )}
        {total > checked.size && (
          <Button size="compact-sm" variant="default" onClick={() => setOpen('all')}>
            Alterar todos os {formatQuantity(String(total))} do filtro
          </Button>
        )}
        <Button size="compact-sm" onClick={() => setOpen('ticked')}>
          Alterar marcados
        </Button>
      </Group>
      {open === 'ticked' && (
        <AssignDialog
          target={{ produtos: [...checked], filial_id: filter.filial_id }}
          count={checked.size}
          onClose={close}
        />
      )}
      {open === 'all' && <AssignDialog target={{ form: filter }} count={total} onClose={close} />}
      {open === 'merge' && only && <MergeDialog duplicate={only} onClose={() => close(true)} />}
    </Paper>
  );
}
