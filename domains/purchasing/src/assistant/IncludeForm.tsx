import { TextInput } from '@mantine/core';
import { ProductField } from '@webgestor/catalog/web';
import { field } from '@webgestor/contract';
import { formatQuantity, sellingUnits } from '@webgestor/core';
import { FieldRow, FormModal, useApi, useForm, useServices, WholeField } from '@webgestor/ui';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { assistantContract, MAX_QUANTITY } from './assistant.contract.ts';
import { failingAs, type ToolProps } from './tool-props.ts';

const BLANK = { produto_id: 0, qtde_pedir: 1 };

export function IncludeForm({
  choice: {
    filial_id,
    form: { sessao_id },
  },
  onClosed,
}: ToolProps): ReactNode {
  const { api } = useServices();
  const [included, setIncluded] = useState(0);
  const form = useForm(BLANK, {
    confirm: false,
    validate: ({ produto_id, qtde_pedir }) => ({
      ...(!produto_id && { produto_id: field.REQUIRED }),
      ...(!qtde_pedir && { qtde_pedir: 'Informe um valor maior que zero' }),
    }),
    async save(values) {
      const { msg } = await api(assistantContract.include, { produto: { ...values, filial_id, sessao_id } }).catch(
        failingAs('Erro ao Incluir o Produto!'),
      );
      setIncluded(included + 1);
      return { msg, values: BLANK };
    },
    onClosed,
  });
  const { produto_id } = form.values;
  const stock = useApi(assistantContract.monthlyMovement, produto_id ? { produto_id, filial_id } : null).data
    ?.prod_saldo;
  const fields = useRef<HTMLDivElement>(null);
  useEffect(() => void (included > 0 && fields.current?.querySelector('input')?.focus()), [included]);
  return (
    <FormModal title="Incluir Produto" submitLabel="Incluir" size={680} form={form}>
      <div ref={fields}>
        <FieldRow>
          <ProductField
            key={included}
            label="Produto"
            required
            data-autofocus
            {...form.field('produto_id')}
            onPick={({ fator }) =>
              fator !== '1' && form.change({ qtde_pedir: sellingUnits('1', fator).ceil().toNumber() })
            }
          />
          <TextInput
            label="Saldo"
            w={80}
            readOnly
            tabIndex={-1}
            variant="filled"
            classNames={{ input: 'figure' }}
            value={stock ? formatQuantity(stock) : ''}
          />
          <WholeField label="Pedir" w={90} required max={MAX_QUANTITY} {...form.field('qtde_pedir')} />
        </FieldRow>
      </div>
    </FormModal>
  );
}
