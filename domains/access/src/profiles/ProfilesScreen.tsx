import { Alert } from '@mantine/core';
import type { RowIn } from '@webgestor/contract';
import {
  CodeField,
  type Column,
  column,
  FieldRow,
  type OpenRecord,
  RecordModal,
  RegisterList,
  TextField,
  useRegisterForm,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { PermissionsPicker } from './PermissionsPicker.tsx';
import { profiles } from './profiles.contract.ts';

type Profile = RowIn<typeof profiles>;

const COLUMNS: Column<Profile>[] = [column.quantity('usuarios', 'Usuários')];

function ProfileModal(record: OpenRecord<Profile>): ReactNode {
  const form = useRegisterForm<Partial<Profile>>(profiles, record, { nome_perfil: '', permissoes: [] });
  const { perfil_id, administrador, permissoes = [] } = form.values;
  return (
    <RecordModal
      of={profiles}
      title="Perfil de acesso"
      size={860}
      form={form}
      readOnly={administrador}
      removable={!administrador}
    >
      <FieldRow>
        <CodeField id={perfil_id} />
        <TextField label="Nome" required data-autofocus {...form.field('nome_perfil')} />
      </FieldRow>
      {administrador && <Alert color="gray">O administrador tem sempre todas as permissões e todas as lojas.</Alert>}
      <PermissionsPicker value={permissoes} onChange={form.field('permissoes').onChange} />
    </RecordModal>
  );
}

export function ProfilesScreen(): ReactNode {
  return (
    <RegisterList register={profiles} title="Cadastro de Perfis" label="Perfil de acesso" columns={COLUMNS}>
      {(record) => <ProfileModal {...record} />}
    </RegisterList>
  );
}
