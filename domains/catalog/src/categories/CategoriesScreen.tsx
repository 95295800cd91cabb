import type { RowIn } from '@webgestor/contract';
import { StoreSelector, useCurrentStore } from '@webgestor/stores/web';
import {
  CodeField,
  type Column,
  column,
  FieldRow,
  FigureField,
  FlagField,
  type OpenRecord,
  optionsOf,
  RecordModal,
  RegisterField,
  RegisterList,
  SelectField,
  TextField,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { commissionPatterns } from '../tables/tables.contract.ts';
import { useTermsForm } from '../terms/use-terms.ts';
import { categories, CATEGORY_TYPES, categoryErrors } from './categories.contract.ts';

type Category = RowIn<typeof categories>;

const COLUMNS: Column<Category>[] = [
  column.choice('tipo', 'Tipo', CATEGORY_TYPES, { width: 140 }),
  column.text('comissao', 'Comissão', { width: 180 }),
  column.percent('desconto', 'Desconto máx.', { width: 130 }),
  column.yesOrNo('fidelidade', 'Fidelidade'),
];

function CategoryForm({ storeId, ...record }: OpenRecord<Category> & { storeId: number }): ReactNode {
  const blank: Partial<Category> = {
    filial_id: storeId,
    categoria: '',
    comissao_id: null,
    desconto: '0',
    tipo: 'M',
    fidelidade: false,
  };
  const { form, leaveCommission, leaveDiscount } = useTermsForm(categories, record, blank, {
    fields: ['comissao_id', 'desconto'],
    whose: 'desta categoria',
    validate: categoryErrors,
  });
  return (
    <RecordModal of={categories} title="Categoria" form={form}>
      <FieldRow>
        <CodeField id={form.values.categoria_id} />
        <TextField label="Nome" required data-autofocus maxLength={50} {...form.field('categoria')} />
        <SelectField label="Tipo" w={160} options={optionsOf(CATEGORY_TYPES)} {...form.field('tipo')} />
      </FieldRow>
      <FieldRow>
        <RegisterField
          register={commissionPatterns}
          label="Comissão"
          required
          onBlur={leaveCommission}
          {...form.field('comissao_id')}
        />
        <FigureField
          kind="percent"
          label="Desconto máximo"
          w={160}
          onBlur={leaveDiscount}
          {...form.field('desconto')}
        />
      </FieldRow>
      <FlagField label="Acumula pontos de fidelidade" {...form.field('fidelidade')} />
    </RecordModal>
  );
}

export function CategoriesScreen(): ReactNode {
  const storeId = useCurrentStore().store?.filial_id;
  return (
    <RegisterList
      register={categories}
      title="Cadastro de Categorias"
      label="Categoria"
      columns={COLUMNS}
      store={{ id: storeId, selector: <StoreSelector label="Loja" /> }}
    >
      {(record) => storeId && <CategoryForm storeId={storeId} {...record} />}
    </RegisterList>
  );
}
