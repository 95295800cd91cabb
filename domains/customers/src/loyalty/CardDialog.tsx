import { Button, SegmentedControl, Text } from '@mantine/core';
import { field, fieldErrors, permissionFor, pluralise } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  DialogFooter,
  FormModal,
  SelectField,
  TextField,
  useApi,
  useForm,
  useLocalPaging,
  useRights,
  useServices,
  WholeField,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import {
  type Card,
  cardsContract,
  cardsScreen,
  MAX_POINTS,
  POINT_KINDS,
  type PointsEntry,
  prizes,
} from './loyalty.contract.ts';

const PAGE_SIZE = 8;

const COLUMNS: Column<PointsEntry>[] = [
  column.instant('instante', 'Data'),
  column.choice('tipo', 'Movimento', POINT_KINDS, { width: 134 }),
  column.text('detalhe', 'Detalhe', { role: 'name', tooltipField: 'detalhe' }),
  column.text('fantasia', 'Loja', { width: 160 }),
  column.quantity('pontos', 'Pontos', { cellClassRules: { bad: ({ value }) => value < 0 } }),
  column.quantity('saldo', 'Saldo'),
];

const points = (count: number): string => pluralise(count, 'ponto');

interface FormProps {
  card: Card;
  onClosed: () => void;
}

function AdjustForm({ card: { cliente_id }, onClosed }: FormProps): ReactNode {
  const { api } = useServices();
  const form = useForm(
    { sign: '1', pontos: 0, motivo: '' },
    {
      confirm: false,
      validate: (values) => fieldErrors(cardsContract.adjust.input, { ...values, cliente_id }),
      save: ({ sign, pontos, motivo }) =>
        api(cardsContract.adjust, { cliente_id, motivo, pontos: Number(sign) * pontos }),
      onClosed,
    },
  );
  return (
    <FormModal title="Ajustar pontos" submitLabel="Ajustar" form={form}>
      <SegmentedControl
        aria-label="Tipo de ajuste"
        data={[
          { value: '1', label: 'Somar' },
          { value: '-1', label: 'Retirar' },
        ]}
        value={form.values.sign}
        onChange={(sign) => form.change({ sign })}
      />
      <WholeField label="Pontos" required data-autofocus max={MAX_POINTS} {...form.field('pontos')} />
      <TextField label="Motivo" required maxLength={200} {...form.field('motivo')} />
    </FormModal>
  );
}

function RedeemForm({ card: { cliente_id, pontos }, onClosed }: FormProps): ReactNode {
  const { api } = useServices();
  const { store } = useCurrentStore();
  const offered = useApi(prizes.list, {}).data?.lista.toSorted((a, b) => a.num_pontos - b.num_pontos);
  const form = useForm(
    { premio_id: 0 },
    {
      confirm: false,
      validate: ({ premio_id }) => (premio_id ? {} : { premio_id: field.REQUIRED }),
      save: ({ premio_id }) => api(cardsContract.redeem, { cliente_id, premio_id, filial_id: store?.filial_id }),
      onClosed,
    },
  );
  const options = offered?.map(({ premio_id, premio, num_pontos, saldo }) => ({
    value: premio_id,
    label: `${premio} · ${points(num_pontos)}${saldo > 0 ? '' : ' · esgotado'}`,
  }));
  return (
    <FormModal title="Resgatar prêmio" submitLabel="Resgatar" form={form}>
      <SelectField
        label="Prêmio"
        description={`O cartão tem ${points(pontos)}.`}
        required
        data-autofocus
        options={options}
        {...form.field('premio_id')}
      />
    </FormModal>
  );
}

export function CardDialog({ clientId, onClose }: { clientId: number; onClose: () => void }): ReactNode {
  const { can } = useRights();
  const [paging, pager] = useLocalPaging(PAGE_SIZE);
  const [Form, setForm] = useState<typeof AdjustForm | null>(null);
  const query = useApi(cardsContract.statement, { cliente_id: clientId, ...paging });
  const card = query.data?.cartao;
  return (
    <Dialog title={card ? `Cartão ${card.cli_cartao ?? ''} · ${card.cliente}` : 'Cartão'} size={900} onClose={onClose}>
      <Text fz={24} fw={640} mb="sm" mih={37} className="tabular" role="status">
        {card && points(card.pontos)}
      </Text>
      <DataGrid
        label="Extrato de pontos"
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ ponto_id }) => ponto_id}
        source={query}
        emptyHint="Este cartão ainda não tem movimento."
        footer={pager(query.data?.total)}
      />
      <DialogFooter
        onClose={onClose}
        focused
        aside={
          card &&
          can(permissionFor(cardsScreen, 'ajustar')) && (
            <Button variant="default" onClick={() => setForm(() => AdjustForm)}>
              Ajustar pontos
            </Button>
          )
        }
      >
        {card && can(permissionFor(cardsScreen, 'resgatar')) && (
          <Button onClick={() => setForm(() => RedeemForm)}>Resgatar prêmio</Button>
        )}
      </DialogFooter>
      {card && Form && <Form card={card} onClosed={() => setForm(null)} />}
    </Dialog>
  );
}
