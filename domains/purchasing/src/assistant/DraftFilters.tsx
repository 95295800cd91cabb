import { Button, Group, SimpleGrid } from '@mantine/core';
import { IconFilter, IconX } from '@tabler/icons-react';
import { Dialog, FlagField, MultiSelectField, type Option, optionsOf, useApi } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { assistantContract, type DraftFilter } from './assistant.contract.ts';
import { FLAG_FILTERS, LIST_FILTERS } from './use-scope.ts';

type ListFilter = keyof typeof LIST_FILTERS;
type FlagFilter = keyof typeof FLAG_FILTERS;

const LISTS = Object.keys(LIST_FILTERS) as ListFilter[];
const FLAGS = Object.keys(FLAG_FILTERS) as FlagFilter[];

const valuesIn = (list: string | undefined): string[] => (list ? list.split(',') : []);

function useChoices(): Record<ListFilter, Option<string>[]> {
  const { data } = useApi(assistantContract.options, {});
  const from = (name: keyof NonNullable<typeof data>): Option<string>[] =>
    data?.[name].map(({ id, nome }) => ({ value: String(id), label: nome })) ?? [];
  return {
    categoria_id: from('categorias'),
    subcategoria_id: from('subcategorias'),
    curva_classe: optionsOf({ A: 'A', B: 'B', C: 'C' }),
    fabricante_id: from('fornecedores'),
    grupo_id: from('grupos'),
    substancia_id: from('substancias'),
    last_fornecedor_id: from('fornecedores'),
  };
}

interface FiltersProps {
  filter: DraftFilter;
  onChange: (change: DraftFilter) => void;
}

function FilterPanel({ filter, onChange, onClose }: FiltersProps & { onClose: () => void }): ReactNode {
  const choices = useChoices();
  const [changes, setChanges] = useState<DraftFilter>({});
  const shown = { ...filter, ...changes };
  function apply(): void {
    onChange(changes);
    onClose();
  }
  return (
    <Dialog title="Filtros" size={720} onClose={apply}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        {LISTS.map((name) => (
          <MultiSelectField
            key={name}
            label={LIST_FILTERS[name]}
            options={choices[name]}
            value={valuesIn(shown[name])}
            onChange={(values) => setChanges({ ...changes, [name]: values.join() })}
          />
        ))}
        <Group gap="lg" mt={22}>
          {FLAGS.map((name) => (
            <FlagField
              key={name}
              label={FLAG_FILTERS[name]}
              value={shown[name]}
              onChange={(on) => setChanges({ ...changes, [name]: on })}
            />
          ))}
        </Group>
      </SimpleGrid>
      <Group justify="flex-end" className="dialog-footer">
        <Button onClick={apply}>Filtrar</Button>
      </Group>
    </Dialog>
  );
}

export function DraftFilters({ filter, onChange }: FiltersProps): ReactNode {
  const choices = useChoices();
  const [isOpen, setOpen] = useState(false);
  const tags = [
    ...LISTS.flatMap((name) =>
      valuesIn(filter[name]).map((value, _index, all) => ({
        label: `${LIST_FILTERS[name]}: ${choices[name].find((choice) => choice.value === value)?.label ?? value}`,
        without: { [name]: all.filter((other) => other !== value).join() },
      })),
    ),
    ...FLAGS.filter((name) => filter[name]).map((name) => ({ label: FLAG_FILTERS[name], without: { [name]: false } })),
  ];
  return (
    <>
      <Button variant="default" leftSection={<IconFilter size={16} />} onClick={() => setOpen(true)}>
        Filtros
      </Button>
      {tags.map(({ label, without }) => (
        <Button
          key={label}
          variant="light"
          size="compact-sm"
          radius="xl"
          fw={500}
          aria-label={`Tirar o filtro ${label}`}
          rightSection={<IconX size={13} />}
          onClick={() => onChange(without)}
        >
          {label}
        </Button>
      ))}
      {isOpen && <FilterPanel filter={filter} onChange={onChange} onClose={() => setOpen(false)} />}
    </>
  );
}
