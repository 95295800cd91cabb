import { Text } from '@mantine/core';
import { goodsClassName } from '@webgestor/core';
import {
  DigitsField,
  FieldRow,
  type FieldSource,
  FigureField,
  FlagField,
  optionsOf,
  RegisterField,
  SelectField,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { TAX_LISTS } from '../product-states/product-state.ts';
import { medicineClasses } from '../tables/tables.contract.ts';
import type { ProductValues } from './product-values.ts';

export const FISCAL_FIELDS = [
  'ncm',
  'cest',
  'c_class_trib_informado',
  'cst_pis',
  'cst_cofins',
  'natureza_receita_pis_cofins',
  'imposto_aliq',
  'aliq_icms_deson',
];

function describeClass({ c_class_trib_informado: typed, c_class_trib_notas: learned }: ProductValues): string {
  const named = (code: string): string => `${code} (${goodsClassName(code) ?? 'confira o código com o contador'})`;
  if (typed?.length !== 6)
    return learned
      ? `Em branco, vale o das notas dos fornecedores: ${named(learned)}.`
      : 'Em branco, vale o das notas dos fornecedores. Nenhuma o trouxe ainda.';
  const differs = learned && learned !== typed;
  return `Vale ${named(typed)}, e nenhuma nota o muda.${differs ? ` As notas dizem ${named(learned)}.` : ''}`;
}

export function FiscalTab({ form }: { form: FieldSource<ProductValues> }): ReactNode {
  return (
    <>
      <FieldRow>
        <DigitsField label="NCM" length={8} {...form.field('ncm')} />
        <DigitsField label="CEST" length={7} {...form.field('cest')} />
        <FigureField kind="percent" label="Alíquota de imposto" {...form.field('imposto_aliq')} />
        <FigureField kind="percent" label="Alíquota de ICMS desonerado" {...form.field('aliq_icms_deson')} />
      </FieldRow>
      <FieldRow>
        <DigitsField label="CST PIS" length={2} {...form.field('cst_pis')} />
        <DigitsField label="CST COFINS" length={2} {...form.field('cst_cofins')} />
        <DigitsField label="Natureza da receita PIS/COFINS" length={3} {...form.field('natureza_receita_pis_cofins')} />
        <SelectField
          clearable
          label="Lista PIS/COFINS"
          options={optionsOf(TAX_LISTS)}
          {...form.field('prod_lista')}
          value={form.values.prod_lista || null}
        />
      </FieldRow>
      <FieldRow>
        <RegisterField
          clearable
          register={medicineClasses}
          label="Classe do medicamento"
          w={268}
          {...form.field('class_med')}
        />
        <FlagField label="Tributação monofásica" {...form.field('tributacao_monofasica')} />
      </FieldRow>
      <FieldRow>
        <DigitsField
          label="cClassTrib (IBS e CBS)"
          length={6}
          w={268}
          placeholder={form.values.c_class_trib_notas ?? undefined}
          {...form.field('c_class_trib_informado')}
        />
        <Text size="sm" c="dimmed" mt={{ sm: 28 }} flex="1 1 260px">
          {describeClass(form.values)}
        </Text>
      </FieldRow>
    </>
  );
}
