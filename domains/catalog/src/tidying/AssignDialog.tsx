import { Box, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { fieldErrors, type InputOf, type OutputOf, pluralise } from '@webgestor/contract';
import { type Column, column, DataGrid, FormModal, useApi, useForm, useServices, WRAPPED } from '@webgestor/ui';
import { type ReactNode, useRef } from 'react';
import { units } from '../tables/tables.contract.ts';
import { assignmentTabs } from './assignment-tabs.tsx';
import {
  type Assignment,
  assignment,
  assignProducts,
  isEmpty,
  NOTHING_ASSIGNED,
  previewAssignment,
} from './tidying.contract.ts';

interface AssignDialogProps {
  /** Some products, or all that a filter matches. */
  target: Pick<InputOf<typeof assignProducts>, 'produtos' | 'form' | 'filial_id'>;
  count: number;
  title?: string;
  /** Shows only the fiscal fields, which start with these values. */
  fiscal?: Assignment;
  onClose: (done: boolean) => void;
}

const COLUMNS: Column<OutputOf<typeof previewAssignment>['lista'][number]>[] = [
  column.text('campo', 'Campo', { ...WRAPPED, role: 'name' }),
  column.text('antes', 'De', WRAPPED),
  column.text('depois', 'Para', WRAPPED),
  column.quantity('produtos', 'Produtos', { width: 96 }),
];

const errorsOf = (values: Assignment): ReturnType<typeof fieldErrors> =>
  isEmpty(values) ? { categoria_id: NOTHING_ASSIGNED } : fieldErrors(assignment, values);

function Preview({ values, target }: { values: Assignment } & Pick<AssignDialogProps, 'target'>): ReactNode {
  const [settled] = useDebouncedValue(values, 250);
  const isAsked = Object.keys(errorsOf(settled)).length === 0;
  const query = useApi(previewAssignment, isAsked ? { ...settled, ...target } : null);
  const rows = isAsked ? query.data?.lista : [];
  return (
    <Box mih={220}>
      {rows?.length === 0 ? (
        <Text size="sm" c="dimmed">
          {isAsked ? 'Os produtos já estão assim.' : 'Preencha só os campos que devem mudar. O resultado aparece aqui.'}
        </Text>
      ) : (
        <DataGrid
          label="O que vai mudar"
          columns={COLUMNS}
          rows={rows}
          rowId={({ campo }) => campo}
          source={query}
          height={220}
        />
      )}
    </Box>
  );
}

export function AssignDialog({
  target,
  count,
  title = 'Alterar em lote',
  fiscal,
  onClose,
}: AssignDialogProps): ReactNode {
  const { api } = useServices();
  const done = useRef(false);
  const form = useForm<Assignment>(
    { revisado: false, ...fiscal },
    {
      confirm: false,
      validate: (values) => (fiscal && isEmpty(values) ? { cod_tributacao: NOTHING_ASSIGNED } : errorsOf(values)),
      async save(values) {
        const answer = await api(assignProducts, { ...values, ...target });
        done.current = true;
        return answer;
      },
      onClosed: () => onClose(done.current),
    },
  );
  const unitNames = useApi(units.list, {}).data?.lista.map(({ unidade }) => unidade);
  const offered = assignmentTabs(form, unitNames).filter(({ label }) => !fiscal || label === 'Fiscal');
  const tabs = offered.map((tab) => ({
    ...tab,
    content: (
      <>
        <Box mih={190}>{tab.content}</Box>
        <Preview values={form.values} target={target} />
      </>
    ),
  }));
  return (
    <FormModal
      title={title}
      size={960}
      form={form}
      tabs={tabs}
      submitLabel={`Alterar ${pluralise(count, 'produto')}`}
    />
  );
}
