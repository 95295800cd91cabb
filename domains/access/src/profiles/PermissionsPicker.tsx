import { Box, Checkbox, Fieldset, Group, Stack, Text } from '@mantine/core';
import { groupBy } from '@webgestor/contract';
import { toggled, useApi, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { allControls, type Control, PROTECTED_DATA } from './profiles.contract.ts';

interface PickerProps {
  value: readonly string[];
  /** Without it, only what is ticked is shown. */
  onChange?: (value: string[]) => void;
}

const screenOf = (component: string): string => component.split('.')[0]!;

type Item = Control['itens'][number];

/** Ticking an item ticks all that it needs, its screen included. Unticking one unticks all that needs it. */
function ticking(value: readonly string[], items: readonly Item[], names: readonly string[], on: boolean): string[] {
  const chainOf = ({ component, exige }: Item): string[] => [component, screenOf(component), ...exige];
  const affected = on
    ? items.filter(({ component }) => names.includes(component)).flatMap(chainOf)
    : items.filter((item) => chainOf(item).some((name) => names.includes(name))).map(({ component }) => component);
  return toggled(value, [...new Set(affected)], on);
}

function ControlGroup({
  control: { nome, itens },
  all,
  value,
  onChange,
}: PickerProps & { control: Control; all: readonly Item[] }): ReactNode {
  const { can } = useRights();
  const names = itens.map(({ component }) => component);
  const ticked = names.filter((name) => value.includes(name));
  const set = (changed: readonly string[], on: boolean): void => onChange?.(ticking(value, all, changed, on));
  const box = ({ component, nome: label }: Item): ReactNode => (
    <Checkbox
      key={component}
      label={label}
      disabled={!can(component)}
      checked={value.includes(component)}
      onChange={(event) => set([component], event.currentTarget.checked)}
    />
  );

  return (
    <Stack gap={8} role="group" aria-label={nome} className="ruled">
      <Checkbox
        label={<b>{nome}</b>}
        checked={ticked.length === names.length}
        indeterminate={ticked.length > 0 && ticked.length < names.length}
        onChange={(event) => set(names.filter(can), event.currentTarget.checked)}
      />
      {nome === PROTECTED_DATA && onChange && (
        <Text size="xs" c="dimmed" pl={30}>
          Sem a permissão, o dado some de todas as telas e arquivos, e o que depende dele é desmarcado abaixo.
        </Text>
      )}
      {[...groupBy(itens, ({ component }) => screenOf(component)).values()].map(([screen, ...actions]) => (
        <Group key={screen!.component} role="group" aria-label={screen!.nome} pl={30} align="start" gap="6px 16px">
          <Box w={actions.length > 0 ? 210 : undefined} flex={actions.length > 0 ? 'none' : 1}>
            {box(screen!)}
          </Box>
          {actions.length > 0 && (
            <Group gap="6px 16px" flex="1 1 200px" pl={{ base: 30, xs: 0 }}>
              {actions.map(box)}
            </Group>
          )}
        </Group>
      ))}
    </Stack>
  );
}

/** Every screen with its actions, by menu group. */
export function PermissionsPicker({ value, onChange }: PickerProps): ReactNode {
  const controls = (useApi(allControls, {}).data?.lista ?? [])
    .map((control) =>
      onChange ? control : { ...control, itens: control.itens.filter(({ component }) => value.includes(component)) },
    )
    .filter(({ itens }) => itens.length > 0);
  return (
    <Fieldset variant="unstyled" disabled={!onChange}>
      <Stack gap="sm">
        {controls.map((control) => (
          <ControlGroup
            key={control.controle_id}
            control={control}
            all={controls.flatMap(({ itens }) => itens)}
            value={value}
            onChange={onChange}
          />
        ))}
      </Stack>
    </Fieldset>
  );
}
