import { Button, Group, Stack } from '@mantine/core';
import { IconFilter } from '@tabler/icons-react';
import { categoriesContract, purchaseGroups, subcategories, suppliersContract } from '@webgestor/catalog/contract';
import { ProductsField } from '@webgestor/catalog/web';
import type { Register } from '@webgestor/contract';
import { StoreField } from '@webgestor/stores/web';
import {
  FieldRow,
  type FieldSource,
  FigureField,
  FlagField,
  MultiSelectField,
  type Option,
  optionsOf,
  SelectField,
  submitting,
  urlNumber,
  useApi,
  useDraft,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { FILTER_KINDS, type FilterKind } from './repricing.contract.ts';
import { InvoiceChooser } from './InvoiceChooser.tsx';
import { idsOf, kindOf, type UrlSelection } from './url-selection.ts';

const PRICED = { zero: 'Só com preço zero', maior: 'Só com preço' };
const PROBLEMS = { pmc: 'Acima do PMC', custo: 'Abaixo do custo' };

function useOptions(kind: FilterKind): Option<number>[] {
  const listed: Register = kind === 'grupo' ? purchaseGroups : subcategories;
  const isListed = kind === 'grupo' || kind === 'subcategoria';
  const rows = useApi(listed.list, isListed ? {} : null).data?.lista;
  const categories = useApi(categoriesContract.options, kind === 'categoria' ? {} : null).data?.lista;
  const makers = useApi(suppliersContract.options, kind === 'fabricante' ? {} : null).data?.lista;
  if (isListed)
    return rows?.map((row) => ({ value: Number(row[listed.idField]), label: String(row[listed.nameField]) })) ?? [];
  return (
    categories?.map((row) => ({ value: row.categoria_id, label: row.categoria })) ??
    makers?.map((row) => ({ value: row.fornecedor_id, label: row.fornecedor })) ??
    []
  );
}

function FilterValues({
  draft,
  storeId,
}: {
  draft: FieldSource<UrlSelection>;
  storeId: number | undefined;
}): ReactNode {
  const [kind, ids] = [kindOf(draft.values), idsOf(draft.values)];
  const options = useOptions(kind);
  const choose = (chosen: readonly (number | string)[]): void => draft.change({ ids: chosen.join() });

  if (kind === 'nota')
    return (
      <InvoiceChooser
        storeId={storeId}
        number={draft.values.numero}
        onChoose={({ cab_nota_id, nota_fiscal }) => draft.change({ ids: String(cab_nota_id), numero: nota_fiscal })}
      />
    );
  if (kind === 'produto') return <ProductsField label="Produtos" value={ids} onChange={choose} />;
  if (kind === 'markup') {
    return (
      <>
        <FigureField kind="percent" label="Markup de" {...draft.field('de')} />
        <FigureField kind="percent" label="Até" {...draft.field('ate')} />
      </>
    );
  }
  return <MultiSelectField label={FILTER_KINDS[kind]} options={options} value={ids} onChange={choose} />;
}

export function FiltersTab({
  applied,
  storeId,
  onFilter,
}: {
  applied: UrlSelection;
  storeId: number | undefined;
  onFilter: (filters: UrlSelection) => void;
}): ReactNode {
  const draft = useDraft(applied);
  const { values } = draft;
  const chosenStore = urlNumber(values.loja) ?? storeId;
  const flag = (name: 'saldo' | 'todos', label: string): ReactNode => (
    <FlagField label={label} value={values[name] === 'S'} onChange={(on) => draft.change({ [name]: on ? 'S' : 'N' })} />
  );

  return (
    <form {...submitting(() => onFilter({ ...values, loja: String(chosenStore ?? '') }))}>
      <Stack gap="xs">
        <FieldRow>
          <StoreField
            label="Loja"
            w={230}
            value={chosenStore}
            onChange={(id: number) => draft.change({ loja: String(id) })}
          />
          <SelectField
            label="Filtrar por"
            w={190}
            options={optionsOf(FILTER_KINDS)}
            value={kindOf(values)}
            onChange={(tipo) => draft.change({ tipo, ids: '', de: '', ate: '', numero: '' })}
          />
          <FilterValues draft={draft} storeId={chosenStore} />
        </FieldRow>
        <Group gap="sm">
          <SelectField
            clearable
            aria-label="Preço de venda"
            placeholder="Com ou sem preço"
            w={230}
            options={optionsOf<string>(PRICED)}
            value={values.preco || null}
            onChange={(preco) => draft.change({ preco: preco ?? '' })}
          />
          <SelectField
            clearable
            aria-label="Problema"
            placeholder="Qualquer situação"
            w={190}
            options={optionsOf<string>(PROBLEMS)}
            value={values.problema || null}
            onChange={(problema) => draft.change({ problema: problema ?? '' })}
          />
          {flag('saldo', 'Só com saldo')}
          {flag('todos', 'Todo o catálogo')}
          <Button type="submit" variant="light" ml="auto" leftSection={<IconFilter size={16} />}>
            Filtrar
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
