import { Button, Group, Input, Text } from '@mantine/core';
import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { type FieldErrors, permissionFor } from '@webgestor/contract';
import {
  type Column,
  column,
  DataGrid,
  editable,
  figureEditing,
  guardedColumn,
  switchColumn,
  useRights,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { agreements, type Discount } from './agreements.contract.ts';
import { withPercent, withTerms } from './discount-table.ts';
import { ImportModel, SaveModel } from './DiscountModels.tsx';

const ALLOW = switchColumn<Discount>(
  'permitir_venda',
  'Permitir venda',
  ({ categoria }) => `Permitir venda de ${categoria}`,
  130,
);

const columnsFor = (mayEdit: boolean): Column<Discount>[] => [
  column.text('categoria', 'Categoria'),
  ALLOW.column,
  editable(column.percent('desconto', 'Desconto', { width: 130 }), () => mayEdit),
  guardedColumn(
    COSTS_RIGHT.name,
    editable(column.percent('mark_up', 'Mark-up', { width: 130 }), () => mayEdit),
  ),
];

const [EDITABLE, READ_ONLY] = [columnsFor(true), columnsFor(false)];

interface DiscountsTabProps {
  rows: Discount[];
  errors: FieldErrors;
  onChange: (rows: Discount[]) => void;
}

export function DiscountsTab({ rows, errors, onChange }: DiscountsTabProps): ReactNode {
  const mayEdit = useRights().can(permissionFor(agreements.screen, 'gravar'));
  const [dialog, setDialog] = useState<'save' | 'import' | null>(null);
  const apply = (...changed: Discount[]): void => onChange(withTerms(rows, changed));
  const [path, fault] = Object.entries(errors).find(([name]) => name.startsWith('descontoConv.')) ?? [];
  const close = (): void => setDialog(null);

  return (
    <>
      <Group gap="xs">
        {fault ? (
          <Input.Error flex={1} role="alert">
            {rows[Number(path?.split('.')[1])]?.categoria}: {fault}
          </Input.Error>
        ) : (
          <Text size="xs" c="dimmed" flex={1}>
            O desconto é sobre o preço de venda, e o mark-up sobre o último custo.
          </Text>
        )}
        <Button variant="default" size="xs" onClick={() => setDialog('save')}>
          Salvar modelo desconto
        </Button>
        <Button variant="default" size="xs" onClick={() => setDialog('import')}>
          Importar modelo desconto
        </Button>
      </Group>
      <ALLOW.OnFlip value={mayEdit ? (row) => apply({ ...row, permitir_venda: !row.permitir_venda }) : null}>
        <DataGrid
          label="Descontos por categoria"
          columns={mayEdit ? EDITABLE : READ_ONLY}
          rows={rows}
          rowId={({ categoria_id }) => categoria_id}
          height={330}
          emptyHint="Cadastre antes as categorias de produtos."
          options={{
            ...figureEditing<Discount>((row, name, percent) =>
              apply(withPercent(row, name === 'mark_up' ? name : 'desconto', percent)),
            ),
            singleClickEdit: true,
          }}
        />
      </ALLOW.OnFlip>
      {dialog === 'save' && <SaveModel descontos={rows} onClosed={close} />}
      {dialog === 'import' && <ImportModel onImport={(terms) => apply(...terms)} onClosed={close} />}
    </>
  );
}
