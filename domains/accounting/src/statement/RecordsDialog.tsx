import { Stack, Text } from '@mantine/core';
import { IconArrowUpRight, IconTag } from '@tabler/icons-react';
import type { InputOf } from '@webgestor/contract';
import { formatMoney } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  DialogFooter,
  FormModal,
  linkTo,
  optionsOf,
  Pager,
  SelectField,
  useApi,
  useForm,
  useRights,
  useRowAction,
  useServices,
  WRAPPED,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { placeOf } from './record-links.ts';
import { BILL_NATURES, type ListedRecord, MAY_CLASSIFY, statementContract } from './statement.contract.ts';

const PAGE_SIZE = 10;

const COLUMNS: Column<ListedRecord>[] = [
  column.text('descricao', 'Registro', { flex: 3, minWidth: 150, ...WRAPPED }),
  column.money('valor', 'Valor'),
  column.date('dia', 'Data', { width: 100 }),
  column.text('fantasia', 'Loja', { minWidth: 170, tooltipField: 'fantasia' }),
];

const EXPLANATIONS: Partial<Record<string, string>> = {
  repeated:
    'Estas contas pagam o que o resultado já tem em outra linha: os impostos estimados, as taxas de cartão ou o custo das mercadorias. Por isso ficam fora da soma.',
  unsure:
    'Estas contas contam como despesa. Se alguma for o imposto sobre as vendas ou a taxa de cartão, que o resultado já calcula, diga pelo botão da etiqueta.',
};

function NatureForm({ bill, onClosed }: { bill: ListedRecord; onClosed: () => void }): ReactNode {
  const { api } = useServices();
  const form = useForm(
    { natureza: bill.natureza ?? 'expense' },
    {
      confirm: false,
      validate: () => ({}),
      save: ({ natureza }) => api(statementContract.classify, { contas_pagar_id: Number(bill.origem_id), natureza }),
      onClosed,
    },
  );
  return (
    <FormModal title="Como entra no resultado" size={480} form={form}>
      <Text size="sm">{bill.descricao}</Text>
      <SelectField label="Esta conta é" data-autofocus options={optionsOf(BILL_NATURES)} {...form.field('natureza')} />
      <Text size="xs" c="dimmed">
        Vale para todas as contas deste favorecido neste plano de contas, em todos os meses e lojas.
      </Text>
    </FormModal>
  );
}

interface RecordsDialogProps {
  title: string;
  figure: Omit<InputOf<typeof statementContract.records>, 'pagina' | 'porPagina'>;
  onClose: () => void;
}

export function RecordsDialog({ title, figure, onClose }: RecordsDialogProps): ReactNode {
  const { can, todas_as_lojas } = useRights();
  const navigate = useNavigate();
  const [pagina, setPage] = useState(1);
  const [classifying, setClassifying] = useState<ListedRecord>();
  const query = useApi(statementContract.records, { ...figure, pagina, porPagina: PAGE_SIZE });
  const { lista, total = 0, soma } = query.data ?? {};
  const classify = useRowAction<ListedRecord>({
    label: 'Como entra no resultado',
    Icon: IconTag,
    offered: ({ natureza }) => Boolean(natureza) && can(MAY_CLASSIFY) && todas_as_lojas,
    run: setClassifying,
  });
  const follow = useRowAction<ListedRecord>({
    label: 'Ver na sua tela',
    Icon: IconArrowUpRight,
    offered: (record) => can(placeOf(record)?.[0].name ?? ''),
    run(record) {
      const [screen, search] = placeOf(record)!;
      void navigate(`${linkTo(screen)}?${search}`);
    },
  });
  const columns = useMemo(() => [...COLUMNS, classify, follow], [classify, follow]);
  const explanation = EXPLANATIONS[figure.linha];
  return (
    <Dialog title={title} size={900} onClose={onClose}>
      <Stack gap="sm">
        {explanation && <Text size="sm">{explanation}</Text>}
        <DataGrid
          label="Registros"
          columns={columns}
          rows={lista}
          rowId={({ chave }) => chave}
          source={query}
          emptyHint="Nada conta nesta linha, neste período."
          footer={<Pager page={pagina} pageSize={PAGE_SIZE} total={total} onChange={setPage} />}
        />
      </Stack>
      <DialogFooter
        onClose={onClose}
        focused
        aside={
          soma && (
            <Text size="sm" fw={600} className="tabular">
              Total: {formatMoney(soma)}
            </Text>
          )
        }
      />
      {classifying && <NatureForm bill={classifying} onClosed={() => setClassifying(undefined)} />}
    </Dialog>
  );
}
