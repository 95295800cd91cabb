import { TagsInput } from '@mantine/core';
import { apparentMargin, formatMoney, formatPercent } from '@webgestor/core';
import {
  CodeField,
  DigitsField,
  FieldRow,
  FigureField,
  FlagField,
  optionsOf,
  RegisterField,
  type RunningForm,
  SelectField,
  ShownFigure,
  TextField,
  useApi,
  useFollowUp,
  useServices,
  WholeField,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { categoriesContract } from '../categories/categories.contract.ts';
import { CategoryField } from '../categories/CategoryField.tsx';
import { PRICE_TYPES } from '../product-states/product-state.ts';
import { useSeesCosts } from '../products/cost-column.ts';
import { SupplierField } from '../suppliers/SupplierField.tsx';
import {
  benefits,
  commissionPatterns,
  purchaseGroups,
  subcategories,
  taxations,
  units,
} from '../tables/tables.contract.ts';
import { afterBarcode, afterMarkup, afterPackSize, lastCostOf } from './product-prompts.ts';
import type { ProductValues } from './product-values.ts';
import { isPromotionOn } from './product-rules.ts';
import { CappedStores, CeilingOffer, PriceFields, usePriceRights } from './PriceFields.tsx';

interface TabProps {
  form: RunningForm<ProductValues>;
}

/** A product that was imported without one of these may be saved without it. */
const isRequired = ({ saved }: TabProps['form'], name: keyof ProductValues): boolean =>
  !saved.produto_id || !!saved[name];

function Naming({ form }: TabProps): ReactNode {
  const services = useServices();
  const leave = useFollowUp(form, 'cod_barras', (values) => afterBarcode(services, values, 'cod_barras'));
  return (
    <FieldRow>
      <CodeField id={form.values.produto_id} />
      <DigitsField
        label="Código de barras"
        required={isRequired(form, 'cod_barras')}
        data-autofocus
        w={160}
        length={14}
        onBlur={leave}
        {...form.field('cod_barras')}
      />
      <TextField label="Produto" required flex={3} {...form.field('produto')} />
      <TextField label="Apresentação" flex={2} {...form.field('apresentacao')} />
      <FlagField label="Ativo" {...form.field('prod_ativo')} />
    </FieldRow>
  );
}

function Classification({ form }: TabProps): ReactNode {
  const { values } = form;
  const categoryRows = useApi(categoriesContract.options, {}).data?.lista;
  const subcategoryRows = useApi(subcategories.list, {}).data?.lista ?? [];
  const known = useApi(units.list, {}).data?.lista.map(({ unidade }) => unidade) ?? [];
  const unitNames = new Set([...known, values.prod_unidade ?? 'UN']);

  /** A product with no commission yet takes its category's terms. */
  function classify(categoria_id: number): void {
    const category = categoryRows?.find((row) => row.categoria_id === categoria_id);
    const takesTerms = category?.comissao_id && (!values.produto_id || !values.padrao_comissao_id);
    form.change({
      categoria_id,
      subcategoria_id: null,
      ...(takesTerms && { padrao_comissao_id: category.comissao_id, desconto_maximo: category.desconto }),
    });
  }

  return (
    <>
      <FieldRow>
        <CategoryField
          label="Categoria"
          required={isRequired(form, 'categoria_id')}
          {...form.field('categoria_id')}
          onChange={classify}
        />
        <SelectField
          clearable
          label="Subcategoria"
          options={subcategoryRows
            .filter(({ categoria_id }) => !categoria_id || categoria_id === values.categoria_id)
            .map(({ subcategoria_id, subcategoria }) => ({ value: subcategoria_id, label: subcategoria }))}
          {...form.field('subcategoria_id')}
        />
        <SupplierField
          label="Fornecedor"
          required={isRequired(form, 'fornecedor_id')}
          flex="2 1 150px"
          {...form.field('fornecedor_id')}
        />
        <SelectField
          label="Unidade"
          required
          w={110}
          options={[...unitNames].map((unit) => ({ value: unit, label: unit }))}
          {...form.field('prod_unidade')}
        />
      </FieldRow>
      <FieldRow>
        <RegisterField
          register={commissionPatterns}
          label="Padrão de comissão"
          required={isRequired(form, 'padrao_comissao_id')}
          {...form.field('padrao_comissao_id')}
        />
        <RegisterField
          register={taxations}
          label="Tributação"
          required={isRequired(form, 'cod_tributacao')}
          {...form.field('cod_tributacao')}
        />
        <RegisterField
          clearable
          register={purchaseGroups}
          label="Grupo de compras"
          {...form.field('grupo_compra_id')}
        />
        <RegisterField clearable register={benefits} label="Benefício" {...form.field('beneficio_id')} />
        <FlagField
          label="Uso contínuo"
          value={values.uso_continuo}
          onChange={(on) => form.change({ uso_continuo: on, ...(!on && { duracao: null }) })}
        />
        <WholeField
          label="Duração (dias)"
          w={110}
          max={9999}
          disabled={!values.uso_continuo}
          {...form.field('duracao')}
        />
      </FieldRow>
    </>
  );
}

function Pricing({ form }: TabProps): ReactNode {
  const services = useServices();
  const { values } = form;
  const maySet = usePriceRights(values, values.filial_id);
  const seesCosts = useSeesCosts();
  const leaveMarkup = useFollowUp(form, 'markup', (typed) => afterMarkup(services, typed));
  const terms = values.detalhes.find(({ filial_id }) => filial_id === values.filial_id);
  const isRunning = !terms || isPromotionOn(terms, terms.hoje);
  const profit = apparentMargin({
    sale: values.prod_prvenda || '0',
    promotion: (isRunning && values.prod_prpromocao) || null,
    purchase: lastCostOf(values),
  });

  return (
    <>
      <FieldRow>
        {seesCosts && (
          <FigureField
            kind="money"
            label="Preço de compra"
            required={isRequired(form, 'prod_prcompra')}
            {...form.field('prod_prcompra')}
          />
        )}
        <PriceFields form={form} maySet={maySet} />
        <FigureField kind="money" label="PMC" disabled={!maySet('pmc')} {...form.field('pmc')} />
      </FieldRow>
      <CeilingOffer prices={form} reason={form.field('justificativa')} />
      <CappedStores values={values} storeId={values.filial_id} />
      <FieldRow>
        <SelectField
          label="Tipo de preço"
          options={optionsOf(PRICE_TYPES)}
          value={values.tipo_preco}
          onChange={(tipo_preco) => form.change({ tipo_preco, ...(tipo_preco === 'M' && { markup: '0' }) })}
        />
        {seesCosts && (
          <FigureField
            kind="percent"
            label="Markup"
            disabled={values.tipo_preco === 'M'}
            onBlur={leaveMarkup}
            {...form.field('markup')}
          />
        )}
        <FigureField kind="percent" label="Desconto máximo" {...form.field('desconto_maximo')} />
        {seesCosts && (
          <>
            <ShownFigure
              label="Última compra"
              value={values.valor_ult_compra && formatMoney(values.valor_ult_compra)}
            />
            <ShownFigure label="CMV" value={values.prod_cmv && formatMoney(values.prod_cmv)} />
            <ShownFigure label="Margem aparente" value={profit && formatPercent(profit)} />
          </>
        )}
      </FieldRow>
    </>
  );
}

function Stocking({ form }: TabProps): ReactNode {
  const services = useServices();
  const leaveSize = useFollowUp(form, 'hospitalar', (values) => afterPackSize(services, values));
  const leaveCode = useFollowUp(form, 'cod_barras_hospitalar', (values) =>
    afterBarcode(services, values, 'cod_barras_hospitalar'),
  );
  const further = form.field('outros_codigos');
  return (
    <FieldRow>
      <FigureField kind="quantity" label="Estoque mínimo" w={120} {...form.field('prod_estminimo')} />
      <FigureField kind="quantity" label="Emb. hospitalar" w={120} onBlur={leaveSize} {...form.field('hospitalar')} />
      <DigitsField
        label="Cód. barras hospitalar"
        w={160}
        length={14}
        onBlur={leaveCode}
        {...form.field('cod_barras_hospitalar')}
      />
      <TagsInput
        label="Outros códigos de barras"
        placeholder="Digite e tecle Enter"
        splitChars={[',', ' ', ';']}
        {...further}
        error={further.error ?? Object.entries(form.errors).find(([path]) => path.startsWith('outros_codigos.'))?.[1]}
      />
      <FlagField label="Atualizar preço pela nota" {...form.field('atualizar_preco')} />
    </FieldRow>
  );
}

export function IdentificationTab({ form }: TabProps): ReactNode {
  return (
    <>
      <Naming form={form} />
      <Classification form={form} />
      <Pricing form={form} />
      <Stocking form={form} />
      <FieldRow>
        <FigureField kind="money" label="Preço Farmácia Popular" {...form.field('prod_prfarmapop')} />
        <FigureField kind="money" label="Preço Bolsa Família" {...form.field('prod_prfarmapop_bf')} />
        <FigureField kind="quantity" label="Comprimidos ou ml" {...form.field('quant_comp_ml')} />
        <FlagField label="Comissão na Farmácia Popular" {...form.field('gerar_comissao_fp')} />
        <FlagField label="Autorizado no Bolsa Família" {...form.field('autorizado_fpbf')} />
      </FieldRow>
    </>
  );
}
