import { SupplierField } from '@webgestor/catalog/web';
import { acceptingWarnings, field, permissionFor } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  download,
  FieldRow,
  fieldSource,
  FormModal,
  type Option,
  SelectField,
  TextField,
  useApi,
  useForm,
  useRights,
  useServices,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { assistantScreen } from '../assistant/assistant.contract.ts';
import { failingAs, mayLeaveOut, type ToolProps } from '../assistant/tool-props.ts';
import { type DraftChoice, ordersContract } from '../orders/orders.contract.ts';
import { settingsContract } from '../settings/settings.contract.ts';
import { remittanceValues, storeValues } from './file-values.ts';
import {
  DISTRIBUTOR_BRANCHES,
  FORMATS,
  orderFiles,
  PAYMENT_TERMS,
  type QuotationFormat,
  type RemittanceCodes,
} from './files.contract.ts';
import type { FileValues } from './layout.ts';
import { LayoutPreview } from './LayoutPreview.tsx';

const FAILURE = 'Erro na geração do arquivo!';

function useFileValues({ filial_id, form }: DraftChoice): FileValues {
  const { stores } = useCurrentStore();
  const store = stores.find((each) => (filial_id ? each.filial_id === filial_id : each.is_central)) ?? stores[0];
  return store ? storeValues(store, new Date(), form.sessao_id) : {};
}

export function QuotationFileForm({
  format,
  choice,
  ordered,
  onClosed,
}: ToolProps & { format: QuotationFormat }): ReactNode {
  const { api, dialogs } = useServices();
  const layout = useApi(orderFiles.layout, { formato: format }).data?.layout;
  const values = useFileValues(choice);
  const form = useForm(
    {},
    {
      confirm: false,
      validate: () => ({}),
      async save(nothing) {
        if (!(await mayLeaveOut(dialogs, ordered))) return { values: nothing };
        download((await api(orderFiles[format], choice).catch(failingAs(FAILURE))).path);
        return undefined;
      },
      onClosed,
    },
  );
  return (
    <FormModal title={FORMATS[format].title} submitLabel="Gerar arquivo" size={760} form={form}>
      {layout && <LayoutPreview format={format} layout={layout} values={values} ordered={ordered} />}
    </FormModal>
  );
}

const numbered = (names: Record<number, string>): Option<number>[] =>
  Object.entries(names).map(([value, label]) => ({ value: Number(value), label }));

export function RemittanceForm({ choice, ordered, onClosed }: ToolProps): ReactNode {
  const { api, dialogs } = useServices();
  const mayConfirm = useRights().can(permissionFor(assistantScreen, 'confirmar'));
  const suppliers = useApi(settingsContract.suppliers, {}).data?.lista;
  const [fornecedor_id, setSupplier] = useState<number>();
  const supplier = suppliers?.find((each) => each.fornecedor_id === fornecedor_id);
  const stored = useApi(
    orderFiles.layout,
    fornecedor_id ? { formato: 'remessa', fornecedor_id, filial_id: choice.filial_id } : null,
  ).data;
  const codesOf = (typed: RemittanceCodes): RemittanceCodes => ({
    prazo: 1,
    filial_servimed: 1,
    ...stored?.filtros,
    ...typed,
  });

  const form = useForm<RemittanceCodes>(
    {},
    {
      confirm: false,
      validate: () => (fornecedor_id ? {} : { fornecedor: field.REQUIRED }),
      async save(values) {
        if (!fornecedor_id || !(await mayLeaveOut(dialogs, ordered))) return { values };
        download(
          (
            await api(orderFiles.remittance, {
              ...choice,
              filtros: { ...codesOf(values), fornecedor: fornecedor_id },
            }).catch(failingAs(FAILURE))
          ).path,
        );
        const question = {
          title: `Confirmar o pedido a ${supplier?.fornecedor}?`,
          message: 'Os produtos da remessa saem da lista e abatem as próximas sugestões até a nota chegar.',
          yes: 'SIM',
          no: 'Agora não',
        };
        return mayConfirm && (await dialogs.ask(question))
          ? acceptingWarnings(dialogs, (avisos_aceitos) =>
              api(ordersContract.confirm, { ...choice, fornecedor_id, remessa: true, avisos_aceitos }),
            )
          : undefined;
      },
      onClosed,
    },
  );
  const codes = codesOf(form.values);
  const shown = fieldSource(codes, form.errors, form.change);
  const values = { ...useFileValues(choice), ...remittanceValues(codes, supplier?.forn_cnpj ?? '') };
  return (
    <FormModal title="Gerar Remessa Para a Distribuidora" submitLabel="Gerar arquivo" size={760} form={form}>
      <SupplierField
        label="Distribuidora"
        required
        data-autofocus
        value={fornecedor_id}
        error={fornecedor_id ? undefined : form.errors.fornecedor}
        onChange={(id: number) => setSupplier(id)}
      />
      <FieldRow>
        <TextField label="Código da farmácia" maxLength={20} {...shown.field('cod_farmacia')} />
        <TextField label="Código de faturamento" maxLength={20} {...shown.field('cod_faturamento')} />
        <SelectField label="Prazo" w={130} options={numbered(PAYMENT_TERMS)} {...shown.field('prazo')} />
        <SelectField
          label="Filial da distribuidora"
          w={220}
          options={numbered(DISTRIBUTOR_BRANCHES)}
          {...shown.field('filial_servimed')}
        />
      </FieldRow>
      {stored && (
        <LayoutPreview
          format="remessa"
          supplierId={fornecedor_id}
          layout={stored.layout}
          values={values}
          ordered={ordered}
        />
      )}
    </FormModal>
  );
}
