import { Button, Group, Paper, Stack } from '@mantine/core';
import { IconListDetails, IconTrash } from '@tabler/icons-react';
import { CategoryField } from '@webgestor/catalog/web';
import { permissionFor } from '@webgestor/contract';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  FieldRow,
  fieldSource,
  FigureField,
  FlagField,
  Page,
  RegisterField,
  RowCount,
  submitting,
  urlNumber,
  useApi,
  useCommand,
  useRights,
  useRowAction,
  useServices,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import {
  type CategoryAddition,
  ecommerceContract,
  ecommerceScreen,
  type ListedAddition,
  priceTypes,
} from './ecommerce.contract.ts';
import { ProductPrices } from './ProductPrices.tsx';

const COLUMNS: Column<ListedAddition>[] = [
  column.text('descricao', 'Tipo de preço'),
  column.text('categoria', 'Categoria', { flex: 2 }),
  column.percent('desc_porc', 'Adicional %', { role: 'main', width: 116 }),
  column.money('valor', 'Adicional R$'),
  column.yesOrNo('integra_promocao', 'Promoção'),
  column.yesOrNo('regra_pmc', 'Regra PMC'),
];

type Values = Partial<CategoryAddition>;

function problemOf({ filial_id, categoria_id, tipo_preco }: Values): string | undefined {
  if (!filial_id) return 'Por favor selecione a loja a ser configurada!';
  if (!categoria_id) return 'Por favor selecione a categoria a ser configurada!';
  return tipo_preco ? undefined : 'Por favor selecione o tipo do preço a ser configurado!';
}

export function EcommerceScreen(): ReactNode {
  const { dialogs } = useServices();
  const [url, setUrl] = useUrlState({ loja: '', produtos: 'N' });
  const { store } = useCurrentStore();
  const filial_id = urlNumber(url.loja) ?? store?.filial_id;
  const query = useApi(ecommerceContract.categories, filial_id ? { filial_id } : null);
  const mayEdit = useRights().can(permissionFor(ecommerceScreen, 'gravar'));

  const [values, setValues] = useState<Values>({ regra_pmc: true });
  // Choosing a channel and a category that already have an addition shows it.
  const form = fieldSource(values, {}, (changed) => {
    const typed = { ...values, ...changed };
    const isChoice = 'tipo_preco' in changed || 'categoria_id' in changed;
    const stored = query.data?.lista.find(
      (row) => row.tipo_preco === typed.tipo_preco && row.categoria_id === typed.categoria_id,
    );
    setValues((isChoice && stored) || typed);
  });
  const saving = useCommand(ecommerceContract.saveCategory, { failure: 'Erro na gravação dos dados!' });
  const removing = useCommand(ecommerceContract.removeCategory);
  const removal = useRowAction<ListedAddition>({
    label: 'Excluir',
    Icon: IconTrash,
    color: 'red',
    run: (row) =>
      removing.run(row, { title: `Excluir o adicional de ${row.categoria}?`, yes: 'Excluir', dangerous: true }),
  });
  const columns = useMemo(() => (mayEdit ? [...COLUMNS, removal] : COLUMNS), [mayEdit, removal]);

  function save(): void {
    const addition = { ...values, filial_id, desc_porc: values.desc_porc || '0', valor: values.valor || '0' };
    const problem = problemOf(addition);
    if (problem) void dialogs.tell('Atenção', problem);
    else saving.run(addition as CategoryAddition);
  }

  return (
    <Page
      title="Precificação E-commerce"
      subtitle="O que cada canal de venda soma ao preço da loja. O adicional de um produto substitui o da sua categoria."
      actions={
        <Button variant="default" leftSection={<IconListDetails size={16} />} onClick={() => setUrl({ produtos: 'S' })}>
          Por Produto
        </Button>
      }
    >
      <Paper withBorder p="md" component="form" {...submitting(save)}>
        <Stack gap="sm">
          <FieldRow>
            <StoreField label="Loja" value={filial_id} onChange={(loja: number) => setUrl({ loja })} />
            <RegisterField register={priceTypes} label="Tipo de preço" {...form.field('tipo_preco')} />
            <CategoryField label="Categoria" {...form.field('categoria_id')} />
            <FigureField signed kind="percent" label="Adicional %" w={120} {...form.field('desc_porc')} />
            <FigureField signed kind="money" label="Adicional R$" w={120} {...form.field('valor')} />
          </FieldRow>
          <Group>
            <FlagField
              label="Integra Promoção?"
              description="A promoção, o tabloide ou a campanha que vale na loja também vai para o canal"
              {...form.field('integra_promocao')}
            />
            <FlagField label="Regra PMC" description="O preço nunca passa do PMC" {...form.field('regra_pmc')} />
            {mayEdit && (
              <Button type="submit" ml="auto" loading={saving.busy}>
                Salvar
              </Button>
            )}
          </Group>
        </Stack>
      </Paper>
      <DataGrid
        label="Adicionais por categoria"
        columns={columns}
        rows={query.data?.lista}
        rowId={({ tipo_preco, categoria_id }) => `${tipo_preco}/${categoria_id}`}
        source={query}
        emptyHint="Sem adicional, o canal vende pelo preço da loja."
        onOpen={setValues}
        footer={<RowCount total={query.data?.lista.length ?? 0} />}
      />
      {url.produtos === 'S' && filial_id && (
        <ProductPrices storeId={filial_id} onClose={() => setUrl({ produtos: null })} />
      )}
    </Page>
  );
}
