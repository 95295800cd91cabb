import { Button } from '@mantine/core';
import { fieldErrors } from '@webgestor/contract';
import {
  Failure,
  FieldRow,
  type FieldSource,
  MaskedField,
  queryClient,
  StateField,
  TextField,
  useApi,
  useForm,
  useServices,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { NewPasswordFields, usePasswordCheck } from '../passwords/NewPasswordFields.tsx';
import { PublicCard } from '../sign-in/PublicCard.tsx';
import { useSession } from '../sign-in/session-context.ts';
import { signInContract } from '../sign-in/sign-in.contract.ts';
import { useRequestForm } from '../sign-in/use-request-form.ts';
import { signUpContract } from './sign-up.contract.ts';

const BLANK = {
  codigo: '',
  rede: '',
  fantasia: '',
  estado: '',
  cnpj: '',
  usuario: '',
  cpf: '',
  email: '',
  senha: '',
  confirma_senha: '',
};

function PersonFields({ form }: { form: FieldSource<typeof BLANK> }): ReactNode {
  return (
    <>
      <FieldRow>
        <TextField label="Seu nome" required autoComplete="name" {...form.field('usuario')} />
        <MaskedField mask="cpf" label="CPF" required autoComplete="username" {...form.field('cpf')} />
      </FieldRow>
      <TextField label="E-mail" type="email" required autoComplete="email" {...form.field('email')} />
      <FieldRow>
        <NewPasswordFields form={form} required />
      </FieldRow>
    </>
  );
}

function NewNetwork(): ReactNode {
  const { api } = useServices();
  const navigate = useNavigate();
  const [, send] = useSession();
  const [{ codigo }] = useUrlState({ codigo: '' });
  const checkPassword = usePasswordCheck();
  const form = useForm(
    { ...BLANK, codigo },
    {
      confirm: false,
      validate: (values) => ({ ...fieldErrors(signUpContract.found.input, values), ...checkPassword(values) }),
      async save(values) {
        const answer = await api(signUpContract.found, values);
        send({ type: 'SIGN_OUT' });
        queryClient.clear();
        send({ type: 'SIGN_IN', cpf: values.cpf, senha: values.senha });
        await navigate('/auth/login', { replace: true, state: '/admin/bem-vindo' });
        return answer;
      },
    },
  );
  return (
    <PublicCard title="Criar a minha rede" lead="Comece pela matriz. Você será o administrador." onSubmit={form.submit}>
      {(!codigo || form.errors.codigo || form.values.codigo !== codigo) && (
        <TextField
          label="Código de instalação"
          description="Está no fim do link que o servidor mostrou ao iniciar."
          required
          {...form.field('codigo')}
        />
      )}
      <FieldRow>
        <TextField label="Nome da rede" required {...form.field('rede')} />
        <TextField label="Nome da matriz" required {...form.field('fantasia')} />
      </FieldRow>
      <FieldRow>
        <MaskedField mask="cnpj" label="CNPJ da loja" required {...form.field('cnpj')} />
        <StateField label="Estado" required w={90} {...form.field('estado')} />
      </FieldRow>
      <PersonFields form={form} />
      <Button type="submit" mt="xs" loading={form.busy}>
        Criar a rede
      </Button>
    </PublicCard>
  );
}

function NewRequest(): ReactNode {
  const form = useRequestForm(signUpContract.request, BLANK, {
    title: 'Solicitação enviada',
    validate: usePasswordCheck(),
  });
  return (
    <PublicCard
      title="Cadastrar"
      lead="Peça acesso à sua loja. Um administrador da rede aprova o pedido."
      onSubmit={form.submit}
    >
      <MaskedField mask="cnpj" label="CNPJ da loja" required autoFocus {...form.field('cnpj')} />
      <PersonFields form={form} />
      <Button type="submit" mt="xs" loading={form.busy}>
        Pedir acesso
      </Button>
    </PublicCard>
  );
}

export function SignUpPage(): ReactNode {
  const { data, error, refetch } = useApi(signInContract.installation, {}, { once: true });
  if (!data) return error && <Failure error={error} retry={refetch} />;
  return data.cria_rede ? <NewNetwork /> : <NewRequest />;
}
