import { Text } from '@mantine/core';
import type { RowIn } from '@webgestor/contract';
import {
  CodeField,
  type Column,
  column,
  FieldRow,
  FlagField,
  type OpenRecord,
  RecordModal,
  RegisterList,
  TextField,
  useRegisterForm,
  WholeField,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { OtherStoresNote } from '../store-lists/OtherStoresNote.tsx';
import { KitProducts } from './KitProducts.tsx';
import { kits } from './kits.contract.ts';

type Kit = RowIn<typeof kits>;

const COLUMNS: Column<Kit>[] = [
  column.text('lojas', 'Lojas', { tooltipField: 'lojas' }),
  column.quantity('kit_saldo', 'Saldo'),
  column.yesOrNo('kit_ativo', 'Ativo'),
];

function KitForm(record: OpenRecord<Kit>): ReactNode {
  const form = useRegisterForm<Partial<Kit>>(kits, record, { kit_nome: '', kit_saldo: 0, kit_ativo: true });
  const { kit_id, lojas, alteravel = true } = form.values;
  const details = (
    <>
      <FieldRow>
        <CodeField id={kit_id} />
        <TextField label="Nome" required data-autofocus maxLength={50} {...form.field('kit_nome')} />
        <WholeField label="Saldo" w={120} max={999_999} {...form.field('kit_saldo')} />
        <FlagField label="Kit Ativo" {...form.field('kit_ativo')} />
      </FieldRow>
      <Text size="sm" c="dimmed">
        Cada venda diminui o saldo do kit e o estoque dos seus produtos. Com saldo zero, o kit sai de oferta. O arquivo
        de preços não leva kits: só os caixas ligados à API os recebem.
      </Text>
    </>
  );
  return (
    <RecordModal
      of={kits}
      title="Cadastro do Kit"
      size={1040}
      form={form}
      tabHeight={alteravel ? 470 : 400}
      readOnly={!alteravel}
      removable={alteravel}
      tabs={[
        { label: 'Dados do Kit', content: details },
        {
          label: 'Lista de Produtos',
          blocked: !kit_id && 'Salve o kit antes de incluir produtos.',
          independent: true,
          content: kit_id && <KitProducts kitId={kit_id} />,
        },
      ]}
    >
      {!alteravel && <OtherStoresNote lojas={lojas} />}
    </RecordModal>
  );
}

export function KitsScreen(): ReactNode {
  return (
    <RegisterList register={kits} title="Kits" label="Kit" nameHeader="Nome" columns={COLUMNS}>
      {(record) => <KitForm {...record} />}
    </RegisterList>
  );
}
