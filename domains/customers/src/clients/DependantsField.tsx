import { ActionIcon, Badge, Group, Stack, Text } from '@mantine/core';
import { IconArrowBackUp, IconTrash } from '@tabler/icons-react';
import { EntryRow, type FieldSource, TextField } from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { Dependant } from './clients.contract.ts';
import type { ClientValues } from './ClientTabs.tsx';

const MARKS = { add: ['green', 'Novo'], update: ['gray', 'Alterado'], delete: ['red', 'Excluído'] } as const;

function DependantRow({
  dependant,
  onChange,
}: {
  dependant: Dependant;
  onChange: (...replacement: Dependant[]) => void;
}): ReactNode {
  const { dependente_id, dependente, tipo } = dependant;
  const isDeleted = tipo === 'delete';
  const remove = (): void =>
    dependente_id ? onChange({ ...dependant, tipo: isDeleted ? 'update' : 'delete' }) : onChange();
  return (
    <Group gap="xs" wrap="nowrap" role="listitem">
      <TextField
        flex={1}
        aria-label="Nome do dependente"
        maxLength={50}
        value={dependente}
        readOnly={isDeleted}
        error={dependente.trim() ? undefined : 'Preenchimento obrigatório'}
        styles={{ input: { color: isDeleted ? 'var(--bad)' : tipo === 'add' ? 'var(--good)' : undefined } }}
        onChange={(name) => onChange({ ...dependant, dependente: name, tipo: dependente_id ? 'update' : 'add' })}
      />
      <Group w={112} gap="xs" wrap="nowrap">
        <ActionIcon
          variant="subtle"
          color="gray"
          aria-label={`${isDeleted ? 'Manter' : 'Excluir'} ${dependente}`}
          onClick={remove}
        >
          {isDeleted ? <IconArrowBackUp size={17} /> : <IconTrash size={17} />}
        </ActionIcon>
        {tipo && <Badge color={MARKS[tipo][0]}>{MARKS[tipo][1]}</Badge>}
      </Group>
    </Group>
  );
}

/** The form's dependants, and the one whose name is still in its field. */
export function allDependants({ dependentes = [], novo_dependente = '' }: ClientValues): Dependant[] {
  const dependente = novo_dependente.trim();
  return dependente ? [...dependentes, { dependente, tipo: 'add' }] : dependentes;
}

export function DependantsField({ form }: { form: FieldSource<ClientValues> }): ReactNode {
  const { value: dependants = [], onChange } = form.field('dependentes');
  const add = (): void => form.change({ dependentes: allDependants(form.values), novo_dependente: '' });
  return (
    <>
      <EntryRow label="Adicionar" onAdd={add}>
        <TextField flex={1} label="Novo dependente" maxLength={50} {...form.field('novo_dependente')} />
      </EntryRow>
      {dependants.length === 0 ? (
        <Text size="sm" c="dimmed">
          Ninguém mais pode comprar na conta deste cliente.
        </Text>
      ) : (
        <Stack gap={6} role="list" aria-label="Dependentes">
          {dependants.map((dependant, index) => (
            <DependantRow
              key={dependant.dependente_id ?? `new ${index}`}
              dependant={dependant}
              onChange={(...replacement) => onChange(dependants.toSpliced(index, 1, ...replacement))}
            />
          ))}
        </Stack>
      )}
    </>
  );
}
