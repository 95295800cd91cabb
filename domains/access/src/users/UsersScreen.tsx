import { permissionFor } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import { type Column, column, ListScreen, useApi, useRights, WithRecord } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { AccessRequests } from '../sign-up/AccessRequests.tsx';
import type { AccessRequest } from '../sign-up/sign-up.contract.ts';
import { UserModal } from './UserModal.tsx';
import { type ListedUser, usersContract, usersScreen } from './users.contract.ts';

const COLUMNS: Column<ListedUser>[] = [
  column.code('usuario_id', 'Código'),
  column.text('usuario', 'Usuário'),
  column.text('nome_perfil', 'Perfil de acesso'),
  column.yesOrNo('ativo', 'Ativo'),
];

export function UsersScreen(): ReactNode {
  const query = useApi(usersContract.list, {});
  const mayManage = useRights().can(permissionFor(usersScreen, 'gravar'));
  const { store } = useCurrentStore();
  const firstStores = store ? { [store.filial_id]: true } : {};
  const [approving, setApproving] = useState<AccessRequest | null>(null);
  return (
    <>
      <ListScreen
        title="Usuários do Painel"
        searchPlaceholder="Buscar Usuário..."
        columns={COLUMNS}
        rows={query.data?.lista}
        source={query}
        rowId={({ usuario_id }) => usuario_id}
        searchText={({ usuario, nome_perfil }) => `${usuario} ${nome_perfil}`}
        mayCreate={mayManage}
        notice={mayManage && <AccessRequests onApprove={setApproving} />}
      >
        {({ row, close }) => (
          <WithRecord endpoint={usersContract.read} input={row && { usuario_id: row.usuario_id }} onClose={close}>
            {(answer) => (
              <UserModal
                user={{ ...answer?.lista[0], lojas: answer?.lojas ?? firstStores }}
                readOnly={answer?.alteravel === false}
                close={close}
              />
            )}
          </WithRecord>
        )}
      </ListScreen>
      {approving && (
        <UserModal user={{ ...approving, lojas: { [approving.filial_id]: true } }} close={() => setApproving(null)} />
      )}
    </>
  );
}
