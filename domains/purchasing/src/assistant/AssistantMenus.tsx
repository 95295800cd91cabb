import { Button, Menu } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { permissionFor } from '@webgestor/contract';
import { useRights } from '@webgestor/ui';
import { Fragment, type ReactNode } from 'react';
import { FORMATS, QUOTATION_FORMATS } from '../files/files.contract.ts';
import type { Tool } from './assistant-steps.ts';
import { assistantScreen } from './assistant.contract.ts';
import type { AssistantEvent } from './assistant.machine.ts';

type Action = keyof typeof assistantScreen.actions;
type Entry = [label: string, event: AssistantEvent, needs?: Action];

const open = (tool: Tool): AssistantEvent => ({ type: 'OPEN', tool });

const ACTIONS: Entry[][] = [
  [
    ['Analisar', open('analysis'), 'montar'],
    ['Transferir sobras', open('spare')],
    ['Ajustar ao orçamento', open('budget'), 'montar'],
  ],
  [
    ['Mais vendidos em falta', open('bestSellers')],
    ['Importar Faltas', { type: 'RUN', task: 'importShortages' }, 'montar'],
    ['Incluir Produto', open('include'), 'montar'],
  ],
  [['Apagar Pedido', { type: 'RUN', task: 'erase' }, 'montar']],
];

const TOOLS: Entry[][] = [
  [
    ['Gerar Remessa', open('remittance'), 'montar'],
    ['SmartPed', open('smartPed'), 'montar'],
    ['Cotação Digifarma', open('quotation'), 'montar'],
    ['Cotações da sessão', open('quotations')],
  ],
  QUOTATION_FORMATS.map((format) => [FORMATS[format].title, open(format)]),
  [
    ['Comparar os métodos', open('saving')],
    ['Configurar', open('settings'), 'configurar'],
    ['Imprimir', { type: 'RUN', task: 'print' }],
    ['Exportar para Excel (Xlsx)', { type: 'RUN', task: 'sheet' }],
  ],
];

interface MenusProps {
  busy: boolean;
  send: (event: AssistantEvent) => void;
}

function EntryMenu({ label, groups, busy, send }: MenusProps & { label: string; groups: Entry[][] }): ReactNode {
  const { can } = useRights();
  const allowed = groups
    .map((entries) => entries.filter(([, , needs]) => !needs || can(permissionFor(assistantScreen, needs))))
    .filter((entries) => entries.length > 0);
  if (allowed.length === 0) return null;
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button variant="default" loading={busy} rightSection={<IconChevronDown size={15} />}>
          {label}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {allowed.map((entries, index) => (
          <Fragment key={entries[0]?.[0]}>
            {index > 0 && <Menu.Divider />}
            {entries.map(([name, event]) => (
              <Menu.Item key={name} onClick={() => send(event)}>
                {name}
              </Menu.Item>
            ))}
          </Fragment>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export function AssistantMenus(props: MenusProps): ReactNode {
  const mayConfirm = useRights().can(permissionFor(assistantScreen, 'confirmar'));
  return (
    <>
      <EntryMenu label="Ações" groups={ACTIONS} {...props} />
      <EntryMenu label="Ferramentas" groups={TOOLS} {...props} />
      {mayConfirm && <Button onClick={() => props.send(open('confirm'))}>Confirmar Pedido</Button>}
    </>
  );
}
