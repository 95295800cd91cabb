import { Alert, Text } from '@mantine/core';
import { costColumn, SupplierField } from '@webgestor/catalog/web';
import { fieldErrors, type OutputOf, pluralise } from '@webgestor/contract';
import { decimal, formatDecimal, roundMoney, sum } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  editable,
  FieldRow,
  figureEditing,
  FigureField,
  FormModal,
  Loaded,
  TextField,
  useApi,
  useForm,
  useServices,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { adjustmentsContract, type SupplierReturn, supplierReturn } from './adjustments.contract.ts';

type Goods = SupplierReturn['item'][number] & { produto: string };
type Line = Goods & OutputOf<typeof adjustmentsContract.previewReturn>['lista'][number];

const COLUMNS: Column<Line>[] = [
  column.text('produto', 'Produto', { flex: 3, tooltipField: 'produto' }),
  column.text('num_lote', 'Lote', { width: 100 }),
  editable(column.quantity('quantidade', 'Qtd.', { width: 72 })),
  column.text('fornecedor', 'Última compra', { flex: 2, tooltipField: 'fornecedor' }),
  costColumn('valor', 'Custou', { width: 92 }),
];

interface ReturnProps {
  storeId: number;
  goods: Goods[];
  onClosed: (returned: boolean) => void;
}

interface FormProps extends Omit<ReturnProps, 'goods'> {
  lines: Line[];
  onQuantity: (line: Line, quantity: string) => void;
}

const keyOf = ({ produto_id, num_lote }: Goods): string => `${produto_id} ${num_lote}`;

function Form({ storeId, lines, onQuantity, onClosed }: FormProps): ReactNode {
  const { api, dialogs } = useServices();
  const suppliers = new Set(lines.flatMap(({ fornecedor_id }) => fornecedor_id ?? []));
  const [only] = suppliers.size === 1 ? suppliers : [];
  const item = lines.filter(({ quantidade }) => quantidade !== '0');
  const form = useForm<Partial<SupplierReturn>>(
    { filial_id: storeId, fornecedor_id: only, valor_credito: '', observacao: '' },
    {
      confirm: false,
      validate: (values) => fieldErrors(supplierReturn, { ...values, item }),
      async save(values) {
        dialogs.toast(
          'Pronto!',
          (await api(adjustmentsContract.giveBack, supplierReturn.parse({ ...values, item }))).msg,
        );
        onClosed(true);
        return { values };
      },
      onClosed: () => onClosed(false),
    },
  );
  const costs = lines.flatMap(({ valor }) => valor ?? []);
  return (
    <FormModal
      title="Devolver ao fornecedor"
      size={780}
      form={form}
      submitLabel={`Devolver ${pluralise(item.length, 'item', 'itens')}`}
    >
      {suppliers.size > 1 && <Alert color="yellow">Estes produtos vieram de fornecedores diferentes.</Alert>}
      <DataGrid
        label="Itens a devolver"
        columns={COLUMNS}
        rows={lines}
        rowId={keyOf}
        options={figureEditing<Line>((line, _field, units) => onQuantity(line, units?.toFixed() ?? '0'))}
        height={lines.length > 7 ? 290 : undefined}
      />
      {form.errors.item && <Alert color="red">{form.errors.item}</Alert>}
      <FieldRow>
        <SupplierField label="Fornecedor" required data-autofocus {...form.field('fornecedor_id')} />
        <FigureField
          kind="money"
          label="Valor do crédito"
          w={150}
          placeholder={costs.length > 0 ? formatDecimal(sum(costs)) : 'O que custou'}
          {...form.field('valor_credito')}
        />
      </FieldRow>
      <TextField label="Observação" maxLength={200} {...form.field('observacao')} />
      <Text size="xs" c="dimmed">
        Saem do estoque agora, e viram um crédito com o fornecedor. A NF-e de devolução, com as mesmas quantidades, não
        os baixa de novo, e o valor dela passa a ser o do crédito.
      </Text>
    </FormModal>
  );
}

/** Sends several batches of one store back to one supplier. */
export function ReturnForm({ goods, ...props }: ReturnProps): ReactNode {
  const query = useApi(adjustmentsContract.previewReturn, { filial_id: props.storeId, item: goods });
  const [typed, setTyped] = useState<Record<string, string>>({});
  const lines = query.data?.lista.map(({ valor, ...terms }, at): Line => {
    const held = goods[at]!;
    const quantidade = typed[keyOf(held)] ?? held.quantidade;
    return {
      ...held,
      ...terms,
      quantidade,
      valor: valor && roundMoney(decimal(valor).times(quantidade).dividedBy(held.quantidade)).toFixed(2),
    };
  });
  if (lines)
    return <Form {...props} lines={lines} onQuantity={(line, units) => setTyped({ ...typed, [keyOf(line)]: units })} />;
  return (
    <Dialog title="Devolver ao fornecedor" onClose={() => props.onClosed(false)}>
      <Loaded query={query}>{() => null}</Loaded>
    </Dialog>
  );
}
