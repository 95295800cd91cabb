import { Alert, Button, Code, Text } from '@mantine/core';
import { formatTaxId } from '@webgestor/core';
import { MaskedField, PasswordField, useApi } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { PublicCard } from './PublicCard.tsx';
import { useSession } from './session-context.ts';
import { signInContract } from './sign-in.contract.ts';

export function LoginPage(): ReactNode {
  const [session, send] = useSession();
  const installation = useApi(signInContract.installation, {}).data;
  const [cpf, setCpf] = useState('');
  const [senha, setSenha] = useState('');
  const sample = installation?.credenciais;
  const wanted: unknown = useLocation().state;
  if (!session.matches('signedOut'))
    return <Navigate to={typeof wanted === 'string' ? wanted : '/admin/principal'} replace />;

  function signIn(): void {
    send({ type: 'SIGN_IN', cpf, senha });
    setSenha('');
  }

  return (
    <PublicCard title="Entrar" lead="Use o seu CPF e a sua senha." onSubmit={signIn}>
      {installation?.rede_criada === false && (
        <Alert color="yellow" title="Ainda não existe uma rede">
          Crie a sua pelo link que o servidor mostrou ao iniciar.
        </Alert>
      )}
      <MaskedField
        mask="cpf"
        label="CPF"
        placeholder="000.000.000-00"
        autoComplete="username"
        autoFocus
        value={cpf}
        onChange={setCpf}
      />
      <PasswordField label="Senha" autoComplete="current-password" value={senha} onChange={setSenha} />
      <Button type="submit" mt="xs" loading={session.matches({ signedOut: 'checking' })}>
        Entrar
      </Button>
      {sample && (
        <Alert title="Rede de exemplo" mt="xs">
          <Text size="sm">
            CPF <Code>{formatTaxId(sample.cpf)}</Code> e senha <Code>{sample.senha}</Code>
          </Text>
          <Button variant="default" size="xs" mt="xs" onClick={() => send({ type: 'SIGN_IN', ...sample })}>
            Explorar o exemplo
          </Button>
        </Alert>
      )}
    </PublicCard>
  );
}
