import { ActionIcon, Badge, Group, Stack, Text, TextInput } from '@mantine/core';
import { IconArrowBackUp, IconTrash } from '@tabler/icons-react';
import { EntryRow, TextField } from '@webgestor/platform/web';
import { type ReactNode, useState } from 'react';
import type { Dependant } from '../clients.contract.ts';

interface DependantsFieldProps {
  value: Dependant[] | undefined;
  onChange: (dependants: Dependant[]) => void;
}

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
      <TextInput
        flex={1}
        aria-label="Nome do dependente"
        maxLength={50}
        value={dependente}
        readOnly={isDeleted}
        error={dependente.trim() ? undefined : 'Preenchimento obrigatório'}
        styles={{ input: { color: isDeleted ? 'var(--bad)' : tipo === 'add' ? 'var(--good)' : undefined } }}
        onChange={(event) =>
          onChange({ ...dependant, dependente: event.currentTarget.value, tipo: dependente_id ? 'update' : 'add' })
        }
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

export function DependantsField({ value: dependants = [], onChange }: DependantsFieldProps): ReactNode {
  const [name, setName] = useState('');
  function add(): void {
    if (name.trim()) onChange([...dependants, { dependente: name.trim(), tipo: 'add' }]);
    setName('');
  }
  return (
    <>
      <EntryRow label="Adicionar" onAdd={add}>
        <TextField flex={1} label="Novo dependente" maxLength={50} value={name} onChange={setName} />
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
