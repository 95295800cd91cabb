import { SimpleGrid } from '@mantine/core';
import {
  DigitsField,
  type FieldSource,
  FigureField,
  FlagField,
  optionsOf,
  RegisterField,
  SelectField,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { CategoryField } from '../categories/CategoryField.tsx';
import { CONTROL_NAMES } from '../product-states/control.ts';
import { PRICE_TYPES, SNGPC_UNITS, STATE_FIELDS, TAX_LISTS } from '../product-states/product-state.ts';
import { SupplierField } from '../suppliers/SupplierField.tsx';
import {
  benefits,
  commissionPatterns,
  medicineClasses,
  purchaseGroups,
  subcategories,
  substances,
  taxations,
} from '../tables/tables.contract.ts';
import type { Assignment } from './tidying.contract.ts';

const LABELS = {
  ...STATE_FIELDS,
  controle: { label: 'Controle' },
  substancia_id: { label: 'Incluir a substância' },
  farmacia_popular: { label: 'Farmácia Popular' },
};

const YES_OR_NO = optionsOf({ S: 'Sim', N: 'Não' });

type Name = Exclude<keyof Assignment, 'revisado'>;
type FlagName = { [Each in Name]-?: NonNullable<Assignment[Each]> extends boolean ? Each : never }[Name];

/** The fields of a bulk edit, in tabs. Each starts blank, which keeps what every product has. */
export function assignmentTabs(
  form: FieldSource<Assignment>,
  unitNames: readonly string[] | undefined,
): { label: string; fields: string[]; content: ReactNode }[] {
  const kept = <Field extends Name>(name: Field) => ({
    label: LABELS[name].label,
    placeholder: 'Manter',
    ...form.field(name),
  });
  const flag = (name: FlagName): ReactNode => (
    <SelectField
      clearable
      options={YES_OR_NO}
      {...kept(name)}
      value={form.values[name] == null ? null : form.values[name] ? 'S' : 'N'}
      onChange={(answer) => form.change({ [name]: answer && answer === 'S' })}
    />
  );
  const grid = (fields: ReactNode): ReactNode => (
    <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="sm" verticalSpacing={6} style={{ alignItems: 'end' }}>
      {fields}
    </SimpleGrid>
  );

  return [
    {
      label: 'Cadastro',
      fields: ['categoria_id'],
      content: grid(
        <>
          <CategoryField clearable data-autofocus {...kept('categoria_id')} />
          <SupplierField clearable {...kept('fornecedor_id')} />
          {flag('prod_ativo')}
          <FlagField label="Marcar como revisados" {...form.field('revisado')} />
        </>,
      ),
    },
    {
      label: 'Medicamento',
      fields: ['duracao', 'prod_prfarmapop', 'prod_prfarmapop_bf', 'quant_comp_ml'],
      content: grid(
        <>
          <SelectField clearable options={optionsOf(CONTROL_NAMES)} {...kept('controle')} />
          <SelectField clearable options={SNGPC_UNITS} {...kept('sngpc_unidade')} />
          <RegisterField clearable register={substances} {...kept('substancia_id')} />
          <RegisterField clearable register={medicineClasses} {...kept('class_med')} />
          {flag('uso_continuo')}
          <DigitsField
            length={4}
            {...kept('duracao')}
            value={form.values.duracao?.toString()}
            onChange={(days) => form.change({ duracao: days ? Number(days) : null })}
          />
          {flag('farmacia_popular')}
          <FigureField kind="money" {...kept('prod_prfarmapop')} />
          {flag('gerar_comissao_fp')}
          {flag('autorizado_fpbf')}
          <FigureField kind="money" {...kept('prod_prfarmapop_bf')} />
          <FigureField kind="quantity" {...kept('quant_comp_ml')} />
        </>,
      ),
    },
    {
      label: 'Preço e comissão',
      fields: ['margem_lucro', 'desconto_maximo'],
      content: grid(
        <>
          {flag('atualizar_preco')}
          <SelectField clearable options={optionsOf(PRICE_TYPES)} {...kept('tipo_preco')} />
          <FigureField kind="percent" {...kept('margem_lucro')} />
          <RegisterField clearable register={commissionPatterns} {...kept('padrao_comissao_id')} />
          <FigureField kind="percent" {...kept('desconto_maximo')} />
        </>,
      ),
    },
    {
      label: 'Fiscal',
      fields: ['ncm', 'cest', 'c_class_trib_informado', 'imposto_aliq', 'aliq_icms_deson'],
      content: grid(
        <>
          <RegisterField clearable register={taxations} {...kept('cod_tributacao')} />
          <SelectField
            clearable
            options={optionsOf(TAX_LISTS)}
            {...kept('prod_lista')}
            value={form.values.prod_lista || null}
          />
          <DigitsField length={8} {...kept('ncm')} />
          <DigitsField length={7} {...kept('cest')} />
          <DigitsField length={6} {...kept('c_class_trib_informado')} />
          <DigitsField length={2} {...kept('cst_pis')} />
          <DigitsField length={2} {...kept('cst_cofins')} />
          <DigitsField length={3} {...kept('natureza_receita_pis_cofins')} />
          {flag('tributacao_monofasica')}
          <FigureField kind="percent" {...kept('imposto_aliq')} />
          <FigureField kind="percent" {...kept('aliq_icms_deson')} />
        </>,
      ),
    },
    {
      label: 'Outros',
      fields: ['prod_estminimo'],
      content: grid(
        <>
          <RegisterField clearable register={subcategories} {...kept('subcategoria_id')} />
          <RegisterField clearable register={purchaseGroups} {...kept('grupo_compra_id')} />
          <RegisterField clearable register={benefits} {...kept('beneficio_id')} />
          <SelectField
            clearable
            options={unitNames?.map((unit) => ({ value: unit, label: unit }))}
            {...kept('prod_unidade')}
          />
          <FigureField kind="quantity" {...kept('prod_estminimo')} />
        </>,
      ),
    },
  ];
}
