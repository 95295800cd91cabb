import { Button, Group, Paper, Text, ThemeIcon, Title } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import { Dialog, useServices } from '@webgestor/ui';
import { useMachine } from '@xstate/react';
import type { ReactNode } from 'react';
import { notificationsMachine } from './notifications.machine.ts';

export function Notifications(): ReactNode {
  const [snapshot, send] = useMachine(notificationsMachine, { input: useServices() });
  const { notice } = snapshot.context;
  if (!notice || !(snapshot.matches('atTheSide') || snapshot.matches('inModal'))) return null;

  const close = (): void => send({ type: 'CLOSE' });
  const body = (
    <>
      <Text size="sm" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {notice.mensagem}
      </Text>
      <Group justify="flex-end" mt="md">
        <Button variant="default" data-autofocus onClick={close}>
          Fechar
        </Button>
      </Group>
    </>
  );
  if (snapshot.matches('inModal')) {
    return (
      <Dialog title={notice.titulo} onClose={close}>
        {body}
      </Dialog>
    );
  }
  return (
    <Paper
      component="aside"
      aria-label="Notificação"
      aria-live="polite"
      withBorder
      shadow="lg"
      p="md"
      pos="fixed"
      top={64}
      right={16}
      w="min(360px, 90vw)"
      style={{ zIndex: 150 }}
    >
      <Group gap="xs" mb="xs" wrap="nowrap">
        <ThemeIcon variant="light">
          <IconBell size={17} />
        </ThemeIcon>
        <Title order={2} fz="md">
          {notice.titulo}
        </Title>
      </Group>
      {body}
    </Paper>
  );
}
