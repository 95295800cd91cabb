import { Button } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import { permissionFor } from '@webgestor/contract';
import { SecretDialog, useCommand, useRights } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { usersScreen } from '../users/users.contract.ts';
import { passwordsContract } from './passwords.contract.ts';

export function ResetLinkButton({ userId }: { userId: number }): ReactNode {
  const issue = useCommand(passwordsContract.issueLink);
  if (!useRights().can(permissionFor(usersScreen, 'gravar'))) return null;
  return (
    <>
      <Button
        variant="subtle"
        color="gray"
        leftSection={<IconKey size={16} />}
        loading={issue.busy}
        onClick={() => issue.run({ usuario_id: userId })}
      >
        Link de nova senha
      </Button>
      {issue.answer && (
        <SecretDialog title="Link de nova senha" secret={issue.answer.link} onClose={issue.reset}>
          Entregue este link somente ao usuário. Ele vale por {issue.answer.horas} horas e uma só vez.
        </SecretDialog>
      )}
    </>
  );
}
