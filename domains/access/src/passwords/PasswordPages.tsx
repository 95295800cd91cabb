import { Alert, Anchor, Button } from '@mantine/core';
import { fieldErrors } from '@webgestor/contract';
import { MaskedField, PasswordField, TextField, useApi, useForm, useServices, useUrlState } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { PublicCard } from '../sign-in/PublicCard.tsx';
import { useSession } from '../sign-in/session-context.ts';
import { signInContract } from '../sign-in/sign-in.contract.ts';
import { useRequestForm } from '../sign-in/use-request-form.ts';
import { NewPasswordFields, usePasswordCheck } from './NewPasswordFields.tsx';
import { passwordsContract } from './passwords.contract.ts';

export function ForgotPasswordPage(): ReactNode {
  const sendsMail = useApi(signInContract.installation, {}).data?.envia_email;
  const form = useRequestForm(passwordsContract.forgot, { cpf: '', email: '' }, { title: 'Confira o seu e-mail' });
  return (
    <PublicCard
      title="Esqueci a senha"
      lead="Enviaremos um link de nova senha ao e-mail do seu cadastro."
      onSubmit={form.submit}
    >
      {sendsMail === false && (
        <Alert color="yellow">
          Este servidor não envia e-mails. Peça um link de nova senha a um administrador da rede.
        </Alert>
      )}
      <MaskedField mask="cpf" label="CPF" required autoFocus {...form.field('cpf')} />
      <TextField label="E-mail cadastrado" type="email" required autoComplete="email" {...form.field('email')} />
      <Button type="submit" mt="xs" loading={form.busy} disabled={sendsMail === false}>
        Enviar o link
      </Button>
      <Anchor component={Link} to="/auth/redefinir" size="sm" ta="center">
        Sei a minha senha e quero trocá-la
      </Anchor>
    </PublicCard>
  );
}

/** With a reset link's code it asks only for the new password. */
export function ChangePasswordPage(): ReactNode {
  const { api } = useServices();
  const navigate = useNavigate();
  const [session, send] = useSession();
  const [{ codigo }] = useUrlState({ codigo: '' });
  const checkPassword = usePasswordCheck();
  const form = useForm(
    { cpf: session.context.user?.cpf ?? '', senha_atual: '', senha: '', confirma_senha: '' },
    {
      confirm: false,
      validate: (values) => ({
        ...(!codigo && fieldErrors(passwordsContract.change.input, values)),
        ...checkPassword(values),
      }),
      save: (values) =>
        codigo ? api(passwordsContract.reset, { ...values, codigo }) : api(passwordsContract.change, values),
      onClosed() {
        send({ type: 'SIGN_OUT' });
        void navigate('/auth/login', { replace: true });
      },
    },
  );
  return (
    <PublicCard title="Redefinir a senha" lead="A troca encerra todas as suas sessões." onSubmit={form.submit}>
      {!codigo && (
        <>
          <MaskedField mask="cpf" label="CPF" required autoFocus autoComplete="username" {...form.field('cpf')} />
          <PasswordField label="Senha atual" required autoComplete="current-password" {...form.field('senha_atual')} />
        </>
      )}
      <NewPasswordFields form={form} label="Nova senha" required />
      <Button type="submit" mt="xs" loading={form.busy}>
        Redefinir
      </Button>
    </PublicCard>
  );
}
