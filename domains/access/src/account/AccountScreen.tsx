import {
  Input,
  type MantineColorScheme,
  SegmentedControl,
  SimpleGrid,
  Text,
  useMantineColorScheme,
} from '@mantine/core';
import { fieldErrors, type OutputOf } from '@webgestor/contract';
import { formatTaxId } from '@webgestor/core';
import {
  Failure,
  FieldRow,
  InlineForm,
  LeaveGuard,
  Page,
  Panel,
  PasswordField,
  SelectField,
  TextField,
  useApi,
  useForm,
  useServices,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { NewPasswordFields, usePasswordCheck } from '../passwords/NewPasswordFields.tsx';
import { passwordsContract } from '../passwords/passwords.contract.ts';
import { useSession } from '../sign-in/session-context.ts';
import { accountContract, accountScreen } from './account.contract.ts';

type Account = OutputOf<typeof accountContract.read>;

const PAGE_SIZES = [10, 25, 50, 100].map((value) => ({
  value,
  label: value === 10 ? 'O padrão de cada tela' : String(value),
}));

const THEMES: { value: MantineColorScheme; label: string }[] = [
  { value: 'auto', label: 'Do sistema' },
  { value: 'light', label: 'Claro' },
  { value: 'dark', label: 'Escuro' },
];

function Details({ account }: { account: Account }): ReactNode {
  const { api } = useServices();
  const { colorScheme, setColorScheme } = useMantineColorScheme({ keepTransitions: true });
  const form = useForm(
    { ...account, senha_atual: '' },
    {
      validate: (values) => fieldErrors(accountContract.update.input, values),
      save: async (values) => ({
        ...(await api(accountContract.update, values)),
        values: { ...values, senha_atual: '' },
      }),
    },
  );
  return (
    <Panel title="Dados e preferências">
      <LeaveGuard unsaved={form.unsaved} />
      <InlineForm form={form} submitLabel="Salvar">
        <TextField label="Nome" required {...form.field('usuario')} />
        <TextField label="E-mail" type="email" required {...form.field('email')} />
        {form.values.email !== account.email && (
          <PasswordField
            label="Sua senha, para trocar o e-mail"
            required
            autoComplete="current-password"
            {...form.field('senha_atual')}
          />
        )}
        <FieldRow>
          <SelectField label="Linhas por página" options={PAGE_SIZES} {...form.field('linhas_por_pagina')} />
          <Input.Wrapper label="Tema neste navegador" labelElement="div">
            <SegmentedControl fullWidth aria-label="Tema" data={THEMES} value={colorScheme} onChange={setColorScheme} />
          </Input.Wrapper>
        </FieldRow>
      </InlineForm>
    </Panel>
  );
}

function Password({ cpf }: { cpf: string }): ReactNode {
  const { api } = useServices();
  const [, send] = useSession();
  const form = useForm(
    { cpf, senha_atual: '', senha: '', confirma_senha: '' },
    {
      confirm: false,
      validate: usePasswordCheck(),
      save: (values) => api(passwordsContract.change, values),
      onClosed: () => send({ type: 'SIGN_OUT' }),
    },
  );
  return (
    <Panel title="Senha">
      <InlineForm form={form} submitLabel="Trocar a senha">
        <PasswordField label="Senha atual" required autoComplete="current-password" {...form.field('senha_atual')} />
        <NewPasswordFields form={form} label="Nova senha" required />
        <Text size="xs" c="dimmed">
          A troca encerra todas as suas sessões, inclusive esta.
        </Text>
      </InlineForm>
    </Panel>
  );
}

export function AccountScreen(): ReactNode {
  const { data, error, refetch } = useApi(accountContract.read, {});
  return (
    <Page title={accountScreen.title} subtitle={data && `CPF ${formatTaxId(data.cpf)} · Perfil ${data.nome_perfil}`}>
      {data ? (
        <SimpleGrid cols={{ base: 1, md: 2 }} spacing="sm" maw={1000} style={{ alignItems: 'start' }}>
          <Details account={data} />
          <Password cpf={data.cpf} />
        </SimpleGrid>
      ) : (
        error && <Failure error={error} retry={refetch} />
      )}
    </Page>
  );
}
