import { Button, Group, Text } from '@mantine/core';
import { Dialog, PasswordField } from '@webgestor/platform/web';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { useSession } from './session-context.ts';

/** Asks for the password after a lock or an expiry. The screen under it stays as it was. */
export function ResumeDialog(): ReactNode {
  const [session, send] = useSession();
  const [senha, setSenha] = useState('');
  if (!session.matches('interrupted')) return null;
  const { interruption, user, error } = session.context;

  function resume(event: SubmitEvent): void {
    event.preventDefault();
    send({ type: 'RESUME', senha });
    setSenha('');
  }

  return (
    <Dialog title={interruption === 'locked' ? 'Sessão Bloqueada' : 'Sessão ou login expirado'} size={400}>
      <form onSubmit={resume}>
        <Text size="sm" mb="sm">
          {user?.usuario}, digite a sua senha para continuar de onde parou.
        </Text>
        <PasswordField
          label="Senha"
          autoComplete="current-password"
          data-autofocus
          value={senha}
          onChange={setSenha}
          error={error}
        />
        <Group justify="flex-end" gap="xs" mt="lg">
          <Button variant="default" onClick={() => send({ type: 'SIGN_OUT' })}>
            Sair
          </Button>
          <Button type="submit" loading={session.matches({ interrupted: 'checking' })}>
            Logar
          </Button>
        </Group>
      </form>
    </Dialog>
  );
}
