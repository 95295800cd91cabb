import { AppShell, Avatar, Group, NavLink, ScrollArea, Text, Tooltip } from '@mantine/core';
import { IconLayoutSidebarLeftCollapse, IconLayoutSidebarLeftExpand } from '@tabler/icons-react';
import type { Menu } from '@webgestor/access/contract';
import { MENU_GROUPS, MENU_SECTIONS } from '@webgestor/contract';
import { linkTo } from '@webgestor/ui';
import { Fragment, type ReactNode, useState } from 'react';
import { Link, useLocation, useMatch } from 'react-router-dom';
import { views } from '../views.ts';

interface SidebarProps {
  menu: Menu['menu'];
  userName: string;
  minimised: boolean;
  onMinimise: (minimised: boolean) => void;
  onNavigate: () => void;
}

const sectionOf = (group: string | undefined): string | undefined =>
  Object.entries<readonly string[]>(MENU_SECTIONS).find(([, groups]) => group && groups.includes(group))?.[0];

function reveal(entry: HTMLElement | null): void {
  entry?.scrollIntoView({ block: 'nearest' });
}

function Entry({
  entry,
  minimised,
  onNavigate,
}: { entry: Menu['menu'][number]['itens'][number] } & Pick<SidebarProps, 'minimised' | 'onNavigate'>): ReactNode {
  const isCurrent = useMatch(linkTo(entry)) !== null;
  const view = views.find(({ screen }) => screen.name === entry.component);
  return (
    <Tooltip label={entry.titulo} position="right" disabled={!minimised}>
      <NavLink
        ref={isCurrent ? reveal : undefined}
        component={Link}
        to={linkTo(entry)}
        className="menu-entry"
        noWrap
        aria-label={entry.titulo}
        aria-current={isCurrent ? 'page' : undefined}
        label={minimised ? undefined : entry.titulo}
        leftSection={view && <view.Icon size={18} stroke={1.7} />}
        onClick={onNavigate}
      />
    </Tooltip>
  );
}

export function Sidebar({ menu, userName, minimised, onMinimise, onNavigate }: SidebarProps): ReactNode {
  // One group is open at a time: that of the screen, until the user opens another.
  const { pathname } = useLocation();
  const [chosen, setChosen] = useState<{ group: string | null; at: string }>();
  const current = menu.find(({ itens }) => itens.some((entry) => linkTo(entry) === pathname))?.grupo;
  const openGroup = chosen?.at === pathname ? chosen.group : current;
  const Toggle = minimised ? IconLayoutSidebarLeftExpand : IconLayoutSidebarLeftCollapse;
  return (
    <AppShell.Navbar aria-label="Menu" p={8}>
      <Group gap={10} px={6} py={6} wrap="nowrap">
        <Avatar name={userName} color="brand" size={28} />
        {!minimised && (
          <Text size="sm" fw={560} truncate>
            {userName}
          </Text>
        )}
      </Group>
      <AppShell.Section grow component={ScrollArea} scrollbars="y" scrollbarSize={6}>
        {menu.map(({ grupo, itens }, index) => {
          const entries = itens.map((entry) => (
            <Entry key={entry.path} entry={entry} minimised={minimised} onNavigate={onNavigate} />
          ));
          if (minimised || grupo === MENU_GROUPS[0]) return entries;
          const section = sectionOf(grupo);
          return (
            <Fragment key={grupo}>
              {section !== sectionOf(menu[index - 1]?.grupo) && <div className="menu-section">{section}</div>}
              <NavLink
                component="button"
                className="menu-group"
                label={grupo}
                opened={grupo === openGroup}
                aria-expanded={grupo === openGroup}
                onChange={(opened) => setChosen({ group: opened ? grupo : null, at: pathname })}
                childrenOffset={0}
              >
                {entries}
              </NavLink>
            </Fragment>
          );
        })}
      </AppShell.Section>
      <NavLink
        component="button"
        className="menu-entry"
        visibleFrom="sm"
        c="dimmed"
        aria-label={minimised ? 'Expandir menu' : 'Minimizar menu'}
        label={minimised ? undefined : 'Minimizar menu'}
        leftSection={<Toggle size={18} stroke={1.7} />}
        onClick={() => onMinimise(!minimised)}
      />
    </AppShell.Navbar>
  );
}
