import { Box, Checkbox, Fieldset, Group, Stack } from '@mantine/core';
import { groupBy } from '@webgestor/platform/contract';
import { toggled, useApi, useRights } from '@webgestor/platform/web';
import type { ReactNode } from 'react';
import { allControls, type Control } from './profiles.contract.ts';

interface PickerProps {
  value: readonly string[];
  /** Without it, only what is ticked is shown. */
  onChange?: (value: string[]) => void;
}

const screenOf = (component: string): string => component.split('.')[0]!;

function ControlGroup({ control: { nome, itens }, value, onChange }: PickerProps & { control: Control }): ReactNode {
  const { can } = useRights();
  const names = itens.map(({ component }) => component);
  const ticked = names.filter((name) => value.includes(name));
  // An action needs its screen, and a screen that goes takes its actions.
  const set = (component: string, on: boolean): void =>
    onChange?.(
      toggled(
        value,
        on
          ? [screenOf(component), component].filter((name, index, both) => both.indexOf(name) === index)
          : names.filter((name) => name === component || screenOf(name) === component),
        on,
      ),
    );
  const box = ({ component, nome: label }: Control['itens'][number]): ReactNode => (
    <Checkbox
      key={component}
      label={label}
      disabled={!can(component)}
      checked={value.includes(component)}
      onChange={(event) => set(component, event.currentTarget.checked)}
    />
  );

  return (
    <Stack gap={8} role="group" aria-label={nome} className="ruled">
      <Checkbox
        label={<b>{nome}</b>}
        checked={ticked.length === names.length}
        indeterminate={ticked.length > 0 && ticked.length < names.length}
        onChange={(event) => onChange?.(toggled(value, names.filter(can), event.currentTarget.checked))}
      />
      {[...groupBy(itens, ({ component }) => screenOf(component)).values()].map(([screen, ...actions]) => (
        <Group key={screen!.component} role="group" aria-label={screen!.nome} pl={30} align="start" wrap="nowrap">
          <Box w={210} flex="none">
            {box(screen!)}
          </Box>
          <Group gap="6px 16px">{actions.map(box)}</Group>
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
          <ControlGroup key={control.controle_id} control={control} value={value} onChange={onChange} />
        ))}
      </Stack>
    </Fieldset>
  );
}
