import type { RowIn } from '@webgestor/contract';
import { column, type Column, FieldRow, FigureField, RegisterScreen, TextField } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { CategoryField } from '../categories/CategoryField.tsx';
import { ControlledListField } from './ControlledListField.tsx';
import {
  benefits,
  commissionPatterns,
  medicineClasses,
  purchaseGroups,
  subcategories,
  substances,
  taxations,
  units,
} from './tables.contract.ts';

export function CommissionPatternsScreen(): ReactNode {
  return (
    <RegisterScreen
      register={commissionPatterns}
      title="Cadastro de Padrões de Comissão"
      label="Padrão de Comissão"
      columns={COMMISSION_COLUMNS}
      blank={{ percentual: '' }}
      fields={(form) => (
        <FigureField kind="percent" label="Percentual" required w={160} {...form.field('percentual')} />
      )}
    />
  );
}

export function PurchaseGroupsScreen(): ReactNode {
  return <RegisterScreen register={purchaseGroups} title="Cadastro de Grupos de Compras" label="Grupo de Compras" />;
}

export function TaxationsScreen(): ReactNode {
  return <RegisterScreen register={taxations} title="Cadastro de Tributações" label="Tributação" />;
}

export function BenefitsScreen(): ReactNode {
  return <RegisterScreen register={benefits} title="Cadastro de Benefícios" label="Benefício" />;
}

export function UnitsScreen(): ReactNode {
  return (
    <RegisterScreen
      register={units}
      title="Cadastro de Unidades de Medida"
      label="Unidade"
      nameLabel="Sigla"
      columns={UNIT_COLUMNS}
      blank={{ descricao: '' }}
      fields={(form) => <TextField label="Descrição" required maxLength={50} {...form.field('descricao')} />}
    />
  );
}

export function MedicineClassesScreen(): ReactNode {
  return <RegisterScreen register={medicineClasses} title="Cadastro de Classes de Medicamento" label="Classe" />;
}

export function SubcategoriesScreen(): ReactNode {
  return (
    <RegisterScreen
      register={subcategories}
      title="Cadastro de Subcategoria"
      label="Subcategoria"
      columns={SUBCATEGORY_COLUMNS}
      fields={(form) => (
        <FieldRow>
          <CategoryField clearable label="Categoria" {...form.field('categoria_id')} />
          <FigureField kind="percent" label="Desconto" w={140} {...form.field('desconto')} />
        </FieldRow>
      )}
    />
  );
}

export function SubstancesScreen(): ReactNode {
  return (
    <RegisterScreen
      register={substances}
      title="Cadastro de Substâncias"
      label="Substância"
      columns={SUBSTANCE_COLUMNS}
      fields={(form) => <ControlledListField label="Lista" w={160} {...form.field('lista')} />}
    />
  );
}

const COMMISSION_COLUMNS = [column.percent<RowIn<typeof commissionPatterns>>('percentual', 'Percentual')];
const UNIT_COLUMNS = [column.text<RowIn<typeof units>>('descricao', 'Descrição', { flex: 3 })];
const SUBSTANCE_COLUMNS = [column.text<RowIn<typeof substances>>('lista', 'Lista', { width: 100 })];
const SUBCATEGORY_COLUMNS: Column<RowIn<typeof subcategories>>[] = [
  column.text('categoria', 'Categoria'),
  column.percent('desconto', 'Desconto'),
];
