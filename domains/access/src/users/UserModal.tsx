import { Alert, Switch, Text } from '@mantine/core';
import { fieldErrors } from '@webgestor/contract';
import {
  CheckGroup,
  CodeField,
  FieldRow,
  type FieldSource,
  FlagField,
  MaskedField,
  RecordModal,
  RegisterField,
  TextField,
  toggled,
  useApi,
  useForm,
  useServices,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { NewPasswordFields, usePasswordCheck } from '../passwords/NewPasswordFields.tsx';
import { ResetLinkButton } from '../passwords/ResetLinkButton.tsx';
import { PermissionsPicker } from '../profiles/PermissionsPicker.tsx';
import { profiles } from '../profiles/profiles.contract.ts';
import { NO_PROFILE, type UserForm, userForm, usersContract, usersScreen } from './users.contract.ts';

type Values = Partial<UserForm> & { usuario_id?: number; versao?: number };

interface TabProps {
  form: FieldSource<Values>;
}

const BLANK: Values = { usuario: '', cpf: '', email: '', ativo: true, senha: '', confirma_senha: '' };

function PersonTab({ form }: TabProps): ReactNode {
  const { field, values } = form;
  const whenBlank = values.usuario_id
    ? 'mantém a atual'
    : values.solicitacao_id
      ? 'vale a que a pessoa escolheu'
      : 'envie depois um link';
  return (
    <>
      <FieldRow>
        <CodeField id={values.usuario_id} />
        <TextField label="Nome" required data-autofocus {...field('usuario')} />
        <FlagField label="Ativo" {...field('ativo')} />
      </FieldRow>
      <FieldRow>
        <MaskedField mask="cpf" label="CPF" required w={170} {...field('cpf')} />
        <TextField label="E-mail" type="email" required {...field('email')} />
      </FieldRow>
      <FieldRow>
        <NewPasswordFields form={form} placeholder={`Em branco, ${whenBlank}`} />
      </FieldRow>
    </>
  );
}

function PermissionsTab({ form: { field, values } }: TabProps): ReactNode {
  const profile = useApi(profiles.list, {}).data?.lista.find(({ perfil_id }) => perfil_id === values.perfil_id);
  return (
    <>
      <RegisterField register={profiles} label="Perfil de acesso" required w={320} {...field('perfil_id')} />
      {profile ? (
        <PermissionsPicker value={profile.permissoes} />
      ) : (
        <Text size="sm" c="dimmed">
          Nenhum perfil selecionado...
        </Text>
      )}
    </>
  );
}

function StoresTab({ form: { values, change } }: TabProps): ReactNode {
  const stores = useApi(usersContract.stores, {}).data?.lista ?? [];
  return (
    <>
      <Text size="sm" c="dimmed">
        O usuário vê as vendas, as notas e as contas somente destas lojas. Um administrador vê todas.
      </Text>
      <CheckGroup
        label="Todas as lojas"
        columns={3}
        options={stores.map(({ filial_id, fantasia, permitida }) => ({
          value: filial_id,
          label: fantasia,
          disabled: !permitida,
        }))}
        value={stores.map(({ filial_id }) => filial_id).filter((storeId) => values.lojas?.[storeId])}
        onChange={(chosen) =>
          change({ lojas: Object.fromEntries(stores.map(({ filial_id }) => [filial_id, chosen.includes(filial_id)])) })
        }
      />
    </>
  );
}

function ReportsTab({ form: { values, change } }: TabProps): ReactNode {
  const groups = useApi(usersContract.reports, {}).data?.lista;
  if (!groups?.length)
    return (
      groups && (
        <Text size="sm" c="dimmed">
          Não há relatórios para escolher.
        </Text>
      )
    );
  const all = groups.flatMap(({ relatorios }) => relatorios.map(({ relatorio_id }) => relatorio_id));
  const grantable = groups.flatMap(({ relatorios }) =>
    relatorios.filter(({ status }) => status).map(({ relatorio_id }) => relatorio_id),
  );
  const on = values.relatorios ? toggled(all, values.relatorios, false) : grantable;
  const choose = (chosen: number[]): void => change({ relatorios: toggled(all, chosen, false) });
  return (
    <>
      <Switch
        label={<b>Todos os relatórios</b>}
        checked={grantable.every((id) => on.includes(id))}
        onChange={(event) => choose(event.currentTarget.checked ? grantable : [])}
      />
      {groups.map(({ id, tipo, relatorios }) => (
        <div key={id} className="ruled">
          <CheckGroup
            switches
            label={tipo}
            columns={2}
            options={relatorios.map(({ relatorio_id, nome_relatorio, descricao, status }) => ({
              value: relatorio_id,
              label: nome_relatorio,
              description: descricao,
              disabled: !status,
            }))}
            value={on}
            onChange={choose}
          />
        </div>
      ))}
    </>
  );
}

export function UserModal({
  user,
  readOnly,
  close,
}: {
  user: Values;
  readOnly?: boolean;
  close: () => void;
}): ReactNode {
  const { api } = useServices();
  const checkPassword = usePasswordCheck();
  const form = useForm<Values>(
    { ...BLANK, ...user },
    {
      validate: (values) => ({
        ...fieldErrors(userForm, values),
        ...((values.senha || values.confirma_senha) && checkPassword(values)),
      }),
      warning: ({ perfil_id, ...others }) => (perfil_id && Object.keys(others).length === 0 ? NO_PROFILE : undefined),
      async save({ usuario_id, ...values }) {
        const given = values as UserForm;
        const saved = await (usuario_id
          ? api(usersContract.update, { ...given, usuario_id })
          : api(usersContract.create, given));
        const { lista, lojas } = await api(usersContract.read, saved);
        return { msg: saved.msg, values: { ...BLANK, ...lista[0], lojas } };
      },
      onClosed: close,
    },
  );
  const { usuario_id } = form.values;
  return (
    <RecordModal
      of={{ screen: usersScreen, table: 'usuarios', idField: 'usuario_id' }}
      title="Usuário"
      size={820}
      form={form}
      readOnly={readOnly}
      aside={usuario_id && !readOnly && <ResetLinkButton userId={usuario_id} />}
      tabHeight={360}
      tabs={[
        { label: 'Dados do Usuário', content: <PersonTab form={form} /> },
        { label: 'Permissões', fields: ['perfil_id'], content: <PermissionsTab form={form} /> },
        { label: 'Lojas', fields: ['lojas'], content: <StoresTab form={form} /> },
        { label: 'Relatórios', fields: ['relatorios'], content: <ReportsTab form={form} /> },
      ]}
    >
      {readOnly && (
        <Alert color="gray" mb="xs">
          Este usuário tem mais acesso do que você, e por isso você não pode alterá-lo.
        </Alert>
      )}
    </RecordModal>
  );
}
