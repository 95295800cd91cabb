import { Box, Button, Container, Flex, Group, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { IconBuildingStore, IconDatabase, IconFileInvoice, IconWallet } from '@tabler/icons-react';

import type { ReactNode } from 'react';
import { NavLink, Outlet } from 'react-router-dom';
import { Brand } from './Brand.tsx';
import { Footer } from './Footer.tsx';

const HIGHLIGHTS = [
  [IconFileInvoice, 'Entrada de notas online', 'Do XML ao estoque, aos preços e às contas de cada loja.'],
  [IconWallet, 'Crediário online', 'O limite e os débitos de cada cliente valem em todas as lojas.'],
  [IconBuildingStore, 'Estoque entre lojas', 'O saldo e o custo de cada produto em toda a rede.'],
  [IconDatabase, 'Cadastros centralizados', 'Produtos, preços e fornecedores em um só lugar.'],
] as const;

const PAGES = { login: 'Entrar', cadastrar: 'Cadastrar', senha: 'Senha' };

function Pitch(): ReactNode {
  return (
    <Stack gap="lg" maw={440} visibleFrom="md">
      <Title order={2} fz={32} lh={1.2} lts={-0.6}>
        A sua rede de farmácias, certa até o centavo.
      </Title>
      {HIGHLIGHTS.map(([Icon, title, text]) => (
        <Group key={title} wrap="nowrap" gap="sm">
          <ThemeIcon variant="light" size={38}>
            <Icon size={20} stroke={1.7} />
          </ThemeIcon>
          <div>
            <Text size="sm" fw={600}>
              {title}
            </Text>
            <Text size="sm" c="dimmed">
              {text}
            </Text>
          </div>
        </Group>
      ))}
    </Stack>
  );
}

export function PublicLayout(): ReactNode {
  return (
    <Container size={1040} mih="100dvh" py="md" display="flex" style={{ flexDirection: 'column' }}>
      <Group component="header" justify="space-between" h={44}>
        <Brand />
        <Group component="nav" aria-label="Acesso" gap={4}>
          {Object.entries(PAGES).map(([path, label]) => (
            <Button
              key={path}
              component={NavLink}
              to={`/auth/${path}`}
              className="public-link"
              variant="subtle"
              color="gray"
              size="compact-sm"
            >
              {label}
            </Button>
          ))}
        </Group>
      </Group>
      <Flex component="main" flex={1} align="center" justify={{ base: 'center', md: 'space-between' }} gap={48} py="md">
        <Pitch />
        <Box w={460}>
          <Outlet />
        </Box>
      </Flex>
      <Footer />
    </Container>
  );
}
