import { Group, SegmentedControl, Text } from '@mantine/core';
import { CategoryField, ProductField } from '@webgestor/catalog/web';
import { field, fieldErrors } from '@webgestor/contract';
import { formatMoney, formatQuantity } from '@webgestor/core';
import { FigureField, type Form, FormModal, SelectField, TextField, useForm, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { unregisteredLines } from './draft.ts';
import { launchContract, type ProductDraft, productDraft } from './launch.contract.ts';
import { draftProduct, type ReviewLine } from './review-lines.ts';
import type { DraftProps } from './draft-props.ts';

const PRICE_TYPES = [
  { value: 'M', label: 'Monitorado (PMC)' },
  { value: 'L', label: 'Liberado' },
] as const;

const newProduct = productDraft.extend({
  prod_prvenda: field.aboveZero(field.money, 'Por favor informe um preço de venda!'),
});
const existingProduct = z.object({ produto_id: field.id });

type Values = Omit<ProductDraft, 'categoria_id'> & {
  mode: string;
  categoria_id: number | null;
  produto_id: number | null;
};

/** A factor that was changed in the form is a person's answer. */
const toDraft = (values: Values, proposedFactor: string): ProductDraft => ({
  ...values,
  embalagem: values.embalagem && {
    ...values.embalagem,
    confirmada: values.embalagem.confirmada || values.fator !== proposedFactor,
  },
  categoria_id: values.categoria_id!,
  margem_lucro: values.tipo_preco === 'L' ? values.margem_lucro || null : null,
});

function NewProductFields({
  form,
  priceWith,
}: {
  form: Form<Values>;
  priceWith: (fator: string, markup: string | null | undefined) => string;
}): ReactNode {
  const { fator, margem_lucro, tipo_preco } = form.values;
  return (
    <>
      <Group grow align="flex-start" gap="sm">
        <TextField label="Produto" required maxLength={50} {...form.field('produto')} />
        <TextField label="Apresentação" maxLength={50} {...form.field('apresentacao')} />
      </Group>
      <Group grow align="flex-start" gap="sm">
        <TextField label="Código de barras" maxLength={14} {...form.field('cod_barras')} />
        <CategoryField label="Categoria" required {...form.field('categoria_id')} />
      </Group>
      <Group grow align="flex-start" gap="sm">
        <FigureField
          kind="quantity"
          label="Fator"
          required
          {...form.field('fator')}
          onChange={(typed) => form.change({ fator: typed, prod_prvenda: priceWith(typed, margem_lucro) })}
        />
        <SelectField label="Tipo de preço" options={PRICE_TYPES} {...form.field('tipo_preco')} />
        <FigureField
          kind="percent"
          label="Markup"
          disabled={tipo_preco === 'M'}
          {...form.field('margem_lucro')}
          onChange={(typed) => form.change({ margem_lucro: typed, prod_prvenda: priceWith(fator, typed) })}
        />
        <FigureField kind="money" label="Preço de venda" required {...form.field('prod_prvenda')} />
      </Group>
    </>
  );
}

/** Gives a line its product: a new one, or one that is already registered. */
export function LineProductForm({ draft, send, line }: DraftProps & { line: ReviewLine }): ReactNode {
  const { api } = useServices();
  const { item } = line;
  const mayCreate = draft.mayRegister && line.product === null;
  const proposed = draftProduct(line, draft, null);
  const form = useForm<Values>(
    { ...proposed, mode: mayCreate ? 'new' : 'existing', categoria_id: null, produto_id: null },
    {
      confirm: false,
      validate: (values) =>
        values.mode === 'new'
          ? fieldErrors(newProduct, toDraft(values, proposed.fator))
          : fieldErrors(existingProduct, values),
      async save(values) {
        const created =
          values.mode === 'new'
            ? await api(launchContract.registerProducts, {
                forn_cnpj: draft.note.issuerTaxId ?? '',
                produtos: [toDraft(values, proposed.fator)],
              })
            : null;
        if (created && values.fator !== proposed.fator)
          send({ type: 'CHANGE_LINE', line: item.line, change: { factor: values.fator } });
        send({ type: 'PICK_PRODUCTS', picked: { [item.line]: created?.produtos[0] ?? values.produto_id! } });
        if (!created) return {};
        return { msg: 'Produto cadastrado com sucesso!' };
      },
      onClosed: () => send({ type: 'CLOSE_FORM' }),
    },
  );
  const priceWith = (factor: string, markup: string | null | undefined): string =>
    /[1-9]/.test(factor)
      ? draftProduct({ ...line, factor }, draft, markup || null).prod_prvenda
      : form.values.prod_prvenda;

  return (
    <FormModal
      title={`Produto do item ${item.line}`}
      form={form}
      size={720}
      submitLabel={form.values.mode === 'new' ? 'Cadastrar' : 'Vincular'}
    >
      <Text size="sm" c="dimmed">
        Na nota: {item.description}, {formatQuantity(item.quantity)} {item.unit} a {formatMoney(item.unitPrice)}
      </Text>
      {mayCreate && (
        <SegmentedControl
          data={[
            { value: 'new', label: 'Cadastrar produto novo' },
            { value: 'existing', label: 'Usar produto já cadastrado' },
          ]}
          {...form.field('mode')}
        />
      )}
      {form.values.mode === 'new' ? (
        <NewProductFields form={form} priceWith={priceWith} />
      ) : (
        <ProductField label="Produto cadastrado" required data-autofocus {...form.field('produto_id')} />
      )}
    </FormModal>
  );
}

const commonTerms = z.object({ categoria_id: field.id, margem_lucro: field.percent });

/** Registers every missing product at once. */
export function AllProductsForm({ draft, send }: DraftProps): ReactNode {
  const { api } = useServices();
  const missing = unregisteredLines(draft);
  const form = useForm<{ categoria_id: number | null; margem_lucro: string }>(
    { categoria_id: null, margem_lucro: '' },
    {
      confirm: false,
      validate: (values) => fieldErrors(commonTerms, values),
      async save({ categoria_id, margem_lucro }) {
        const drafts = missing.map((line) => ({
          ...draftProduct(line, draft, margem_lucro),
          categoria_id: categoria_id!,
        }));
        const { produtos } = await api(launchContract.registerProducts, {
          forn_cnpj: draft.note.issuerTaxId ?? '',
          produtos: drafts,
        });
        send({
          type: 'PICK_PRODUCTS',
          picked: Object.fromEntries(missing.map(({ item }, index) => [item.line, produtos[index]!])),
        });
        return { msg: 'Produtos cadastrados com sucesso!' };
      },
      onClosed: () => send({ type: 'CLOSE_FORM' }),
    },
  );
  return (
    <FormModal
      title="Cadastrar os produtos que faltam"
      form={form}
      size="lg"
      submitLabel={`Cadastrar ${missing.length}`}
    >
      <Text size="sm">
        Nome, código de barras e dados fiscais vêm da nota. O preço de venda é o PMC; sem PMC, é o custo mais o markup.
      </Text>
      <Group align="flex-start" gap="sm">
        <CategoryField label="Categoria" flex={1} required {...form.field('categoria_id')} />
        <FigureField kind="percent" label="Markup" w={140} required {...form.field('margem_lucro')} />
      </Group>
    </FormModal>
  );
}
