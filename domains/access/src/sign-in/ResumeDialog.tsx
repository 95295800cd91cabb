import { Button, Group, Text } from '@mantine/core';
import { Dialog, PasswordField, submitting } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { Navigate } from 'react-router-dom';
import { PublicCard } from './PublicCard.tsx';
import { useSession } from './session-context.ts';

/** The password field and the buttons that end an interruption, and the function that their form submits with. */
function useResume(label: string): { title: string; lead: string; fields: ReactNode; resume: () => void } {
  const [session, send] = useSession();
  const [senha, setSenha] = useState('');
  const { interruption, user, error } = session.context;
  return {
    title: interruption === 'locked' ? 'Sessão Bloqueada' : 'Sessão ou login expirado',
    lead: `${user?.usuario}, digite a sua senha para continuar de onde parou.`,
    resume() {
      send({ type: 'RESUME', senha });
      setSenha('');
    },
    fields: (
      <>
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
            {label}
          </Button>
        </Group>
      </>
    ),
  };
}

/** Asks for the password after a lock or an expiry. The screen under it stays as it was. */
export function ResumeDialog(): ReactNode {
  const [session] = useSession();
  const { title, lead, fields, resume } = useResume('Logar');
  if (!session.matches('interrupted')) return null;
  return (
    <Dialog title={title} size={400}>
      <form {...submitting(resume)}>
        <Text size="sm" mb="sm">
          {lead}
        </Text>
        {fields}
      </form>
    </Dialog>
  );
}

export function LockPage(): ReactNode {
  const [session] = useSession();
  const { title, lead, fields, resume } = useResume('Desbloquear');
  if (!session.matches('interrupted')) return <Navigate to="/auth/login" replace />;
  return (
    <PublicCard title={title} lead={lead} onSubmit={resume}>
      {fields}
    </PublicCard>
  );
}
