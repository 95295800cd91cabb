import { Button, Combobox, Group, Kbd, ScrollArea, Text, TextInput, useCombobox } from '@mantine/core';
import { useDebouncedValue, useHotkeys } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import type { Menu } from '@webgestor/access/contract';
import { useSession } from '@webgestor/access/web';
import { groupBy, messageOf, searchEverything } from '@webgestor/contract';
import { Dialog, linkTo, matchesSearch, useApi } from '@webgestor/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { views } from '../views.ts';

const MIN_LENGTH = 2;

function Result({
  titulo,
  detalhe,
  path,
  component,
}: Menu['menu'][number]['itens'][number] & { detalhe?: string | null }): ReactNode {
  const view = views.find(({ screen }) => screen.name === component);
  return (
    <Combobox.Option value={path}>
      <Group gap="xs" wrap="nowrap">
        {view && <view.Icon size={17} stroke={1.7} />}
        <Text inherit truncate>
          {titulo}
        </Text>
        <Text size="xs" ml="auto" truncate>
          {detalhe}
        </Text>
      </Group>
    </Combobox.Option>
  );
}

function Palette({ menu, onClose }: { menu: Menu['menu']; onClose: () => void }): ReactNode {
  const navigate = useNavigate();
  const combobox = useCombobox({ opened: true, onOpenedChange: (opened) => opened || onClose() });
  const [typed, setTyped] = useState('');
  const [texto] = useDebouncedValue(typed.trim(), 150);
  const { data, error, isFetching } = useApi(searchEverything, texto.length >= MIN_LENGTH ? { texto } : null);
  const screens = menu.flatMap(({ itens }) => itens.filter(({ titulo }) => matchesSearch(titulo, typed)));
  const found = [...screens.map((entry) => ({ ...entry, grupo: 'Telas' })), ...(data?.lista ?? [])];
  const isSearching = isFetching || texto !== typed.trim();

  // Enter takes the first result, also one that arrived after the last key.
  const { selectFirstOption } = combobox;
  const paths = found.map(({ path }) => path).join();
  useEffect(() => void selectFirstOption(), [paths, selectFirstOption]);

  function open(path: string): void {
    onClose();
    void navigate(linkTo({ path }));
  }

  return (
    <Dialog title="Buscar" size="lg" onClose={onClose}>
      <Combobox store={combobox} onOptionSubmit={open}>
        <Combobox.EventsTarget withExpandedAttribute>
          <TextInput
            data-autofocus

            aria-label="Buscar telas e registros"
            placeholder="Uma tela, um produto, uma pessoa..."
            maxLength={100}
            leftSection={<IconSearch size={16} />}
            value={typed}
            onChange={(event) => setTyped(event.currentTarget.value)}
          />
        </Combobox.EventsTarget>
        <ScrollArea h={360} mt="xs" scrollbars="y" viewportProps={{ tabIndex: 0 }}>
          <Combobox.Options aria-label="Resultados">
            {[...groupBy(found, ({ grupo }) => grupo)].map(([grupo, results]) => (
              <Combobox.Group key={grupo} label={grupo}>
                {results.map((result) => (
                  <Result key={result.path} {...result} />
                ))}
              </Combobox.Group>
            ))}
          </Combobox.Options>
          {error ? (
            <Combobox.Empty>{messageOf(error)}</Combobox.Empty>
          ) : (
            found.length === 0 && (
              <Combobox.Empty>{isSearching ? 'Buscando...' : 'Nenhum registro encontrado'}</Combobox.Empty>
            )
          )}
        </ScrollArea>
      </Combobox>
    </Dialog>
  );
}

/** Ctrl+K: the screens of the menu, and the records that the server finds. */
export function CommandPalette({ menu }: { menu: Menu['menu'] }): ReactNode {
  const [session] = useSession();
  const [isOpen, setOpen] = useState(false);
  useHotkeys([['mod+K', () => setOpen(session.matches('active'))]], []);
  return (
    <>
      <Button
        variant="default"
        visibleFrom="sm"
        c="dimmed"
        fw={400}
        leftSection={<IconSearch size={16} />}
        rightSection={<Kbd size="xs">Ctrl K</Kbd>}
        onClick={() => setOpen(true)}
      >
        Buscar
      </Button>
      {isOpen && <Palette menu={menu} onClose={() => setOpen(false)} />}
    </>
  );
}
