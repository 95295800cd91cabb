import { Divider, Text } from '@mantine/core';
import { IconPrinter } from '@tabler/icons-react';
import { fieldErrors, type OutputOf, pluck } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  CheckGroup,
  CodeField,
  DateField,
  DocumentButton,
  FieldRow,
  type FieldSource,
  FlagField,
  RecordModal,
  StateField,
  TextField,
  useForm,
  useServices,
  WithRecord,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { OtherStoresNote } from '../store-lists/OtherStoresNote.tsx';
import { FlyerProducts } from './FlyerProducts.tsx';
import { type Flyer, flyerFields, flyersContract, flyersScreen, periodErrors } from './flyers.contract.ts';

type Values = z.output<typeof flyerFields> & { tabloid_id?: number; versao?: number; lojas: number[] };
type Stores = OutputOf<typeof flyersContract.stores>['retorno'];

const RECORD = { screen: flyersScreen, table: 'tabloides', idField: 'tabloid_id' } as const;

function Identification({ form, stores }: { form: FieldSource<Values>; stores: Stores['todas_lojas'] }): ReactNode {
  const ours = useCurrentStore().stores.map(({ filial_id }) => filial_id);
  return (
    <>
      <FieldRow>
        <CodeField id={form.values.tabloid_id} />
        <TextField
          label="Nome"
          required
          data-autofocus
          maxLength={50}
          {...form.field('tabloid')}
          onChange={(name) => form.change({ tabloid: name.toUpperCase() })}
        />
        <DateField label="Início" required w={140} {...form.field('inicio_promocao')} />
        <DateField label="Término" required w={140} {...form.field('termino_promocao')} />
        <StateField label="Estado" required w={96} {...form.field('estado')} />
        <FlagField label="Ativo" {...form.field('ativo')} />
      </FieldRow>
      <Divider label="Lojas participantes" labelPosition="left" />
      <CheckGroup
        label="Todas as lojas"
        columns={3}
        options={stores.map(({ filial_id, fantasia }) => ({
          value: filial_id,
          label: fantasia,
          disabled: !ours.includes(filial_id),
        }))}
        {...form.field('lojas')}
      />
      {form.values.lojas.length === 0 && (
        <Text size="sm" c="dimmed">
          Sem nenhuma loja marcada, o tabloide não chega aos caixas.
        </Text>
      )}
    </>
  );
}

function OpenForm({
  flyer,
  stores,
  onClose,
}: {
  flyer: Flyer | undefined;
  stores: Stores;
  onClose: () => void;
}): ReactNode {
  const { api } = useServices();
  const { store, stores: ours } = useCurrentStore();
  const isOurs = stores.lojas_participantes.every(({ filial_id }) => ours.some((own) => own.filial_id === filial_id));
  const blank = { tabloid: '', inicio_promocao: '', termino_promocao: '', estado: store?.estado ?? '', ativo: true };
  const form = useForm<Values>(
    { ...blank, ...flyer, lojas: stores.lojas_participantes.map(({ filial_id }) => filial_id) },
    {
      validate: (values) => ({ ...fieldErrors(flyerFields, values), ...periodErrors(values) }),
      async save({ lojas, ...tabloide }) {
        const { msg, tabloid_id } = await api(tabloide.tabloid_id ? flyersContract.update : flyersContract.create, {
          tabloide,
          lojas: lojas.map((filial_id) => ({ filial_id })),
        });
        const [saved] = (await api(flyersContract.list, { tabloide_id: tabloid_id })).retorno;
        return { msg, values: { ...tabloide, ...saved, lojas } };
      },
      removal: {
        question: 'Deseja excluir o tabloide ?',
        failure: 'Erro excluindo tabloide!',
        remove: ({ tabloid_id }) => api(flyersContract.remove, { tabloide_id: tabloid_id! }),
      },
      onClosed: onClose,
    },
  );
  const { tabloid_id } = form.values;

  return (
    <RecordModal
      of={RECORD}
      title="Tabloide"
      size={1040}
      form={form}
      tabHeight={isOurs ? 450 : 400}
      readOnly={!isOurs}
      removable={isOurs}
      removeLabel="Excluir Tabloide"
      aside={
        tabloid_id && (
          <DocumentButton
            Icon={IconPrinter}
            title="Tabloide"
            endpoint={flyersContract.pdf}
            input={{ tabloide_id: tabloid_id }}
          >
            Imprimir
          </DocumentButton>
        )
      }
      tabs={[
        { label: 'Identificação', content: <Identification form={form} stores={stores.todas_lojas} /> },
        {
          label: 'Produtos',
          // Going there with changes that were not saved asks whether to save them.
          blocked: (!tabloid_id || form.unsaved) && form.submit,
          independent: true,
          content: tabloid_id && store && (
            <FlyerProducts flyerId={tabloid_id} storeId={store.filial_id} isOurs={isOurs} />
          ),
        },
      ]}
    >
      {!isOurs && <OtherStoresNote lojas={pluck(stores.lojas_participantes, 'fantasia').join(', ')} />}
    </RecordModal>
  );
}

export function FlyerForm({ flyerId, onClose }: { flyerId: number | null; onClose: () => void }): ReactNode {
  return (
    <WithRecord endpoint={flyersContract.list} input={flyerId ? { tabloide_id: flyerId } : null} onClose={onClose}>
      {(found) => (
        <WithRecord endpoint={flyersContract.stores} input={{ tabloid_id: flyerId }} onClose={onClose}>
          {(stores) => stores && <OpenForm flyer={found?.retorno[0]} stores={stores.retorno} onClose={onClose} />}
        </WithRecord>
      )}
    </WithRecord>
  );
}
