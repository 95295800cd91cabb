import { Button, Text } from '@mantine/core';
import { CheckGroup, FormModal, useCommand } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { columnsContract, type GridColumn } from './columns.contract.ts';

export function ColumnsDialog({
  columns,
  onClose,
}: {
  columns: readonly GridColumn[];
  onClose: () => void;
}): ReactNode {
  const [shown, setShown] = useState(columns.filter(({ visible }) => visible).map(({ datafield }) => datafield));
  const saving = useCommand(columnsContract.show, {
    failure: 'Erro gravando os dados, por favor verifique!',
    onDone: onClose,
  });
  const restoring = useCommand(columnsContract.restore, { failure: 'Erro atualizando os dados!', onDone: onClose });
  const save = (): void =>
    saving.run({ colunas: columns.map(({ datafield }) => ({ datafield, visible: shown.includes(datafield) })) });
  return (
    <FormModal
      title="Colunas"
      form={{ busy: saving.busy, errors: {}, attempts: 0, submit: save, remove: onClose, close: onClose }}
      aside={
        <Button variant="subtle" color="gray" loading={restoring.busy} onClick={() => restoring.run({})}>
          Restaurar padrão
        </Button>
      }
    >
      <CheckGroup
        label="Todas as colunas"
        columns={2}
        options={columns.map(({ datafield, text }) => ({ value: datafield, label: text }))}
        value={shown}
        onChange={setShown}
      />
      <Text size="xs" c="dimmed">
        Para mudar a ordem, arraste o título da coluna na tabela, ou use Shift e as setas sobre ele.
      </Text>
    </FormModal>
  );
}
