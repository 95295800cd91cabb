import {
  ActionIcon,
  AppShell,
  Box,
  Burger,
  Group,
  Menu,
  Text,
  useComputedColorScheme,
  useMantineColorScheme,
} from '@mantine/core';
import { IconLock, IconLogout, IconMoon, IconSun, IconUserCircle } from '@tabler/icons-react';
import { accountScreen } from '@webgestor/access/contract';
import { useSession } from '@webgestor/access/web';
import { StoreSelector } from '@webgestor/stores/web';
import { linkTo } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Brand } from './Brand.tsx';

function UserMenu(): ReactNode {
  const [, send] = useSession();
  const { setColorScheme } = useMantineColorScheme({ keepTransitions: true });
  const isDark = useComputedColorScheme() === 'dark';
  return (
    <Menu position="bottom-end" width={210} withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <ActionIcon variant="default" size={36} aria-label="Menu do usuário">
          <IconUserCircle size={20} stroke={1.6} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item component={Link} to={linkTo(accountScreen)} leftSection={<IconUserCircle size={16} />}>
          {accountScreen.title}
        </Menu.Item>
        <Menu.Item
          leftSection={isDark ? <IconSun size={16} /> : <IconMoon size={16} />}
          onClick={() => setColorScheme(isDark ? 'light' : 'dark')}
        >
          {isDark ? 'Tema claro' : 'Tema escuro'}
        </Menu.Item>
        <Menu.Item leftSection={<IconLock size={16} />} onClick={() => send({ type: 'LOCK' })}>
          Bloquear
        </Menu.Item>
        <Menu.Item leftSection={<IconLogout size={16} />} onClick={() => send({ type: 'SIGN_OUT' })}>
          Sair
        </Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}

export function TopBar({
  network,
  menuOpen,
  onToggleMenu,
  children,
}: {
  children: ReactNode;
  network: string;
  menuOpen: boolean;
  onToggleMenu: () => void;
}): ReactNode {
  return (
    <AppShell.Header>
      <Group h="100%" px={14} gap="sm" wrap="nowrap">
        <Burger hiddenFrom="sm" size="sm" aria-label="Abrir o menu" opened={menuOpen} onClick={onToggleMenu} />
        <Box w={218} visibleFrom="sm" flex="none">
          <Brand />
        </Box>
        <Text size="sm" fw={600} truncate>
          <Text span inherit c="dimmed" fz="xs" mr={6}>
            REDE
          </Text>{' '}
          {network}
        </Text>

        <Group ml="auto" gap="xs" wrap="nowrap">
          {children}
          <StoreSelector w="min(230px, 38vw)" />
          <UserMenu />
        </Group>
      </Group>
    </AppShell.Header>
  );
}
