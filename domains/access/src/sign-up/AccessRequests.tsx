import { Button, Group, Text } from '@mantine/core';
import { formatTaxId } from '@webgestor/core';
import { Panel, useApi, useCommand } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type AccessRequest, signUpContract } from './sign-up.contract.ts';

export function AccessRequests({ onApprove }: { onApprove: (request: AccessRequest) => void }): ReactNode {
  const requests = useApi(signUpContract.requests, {}).data?.lista ?? [];
  const decline = useCommand(signUpContract.decline);
  if (requests.length === 0) return null;
  return (
    <Panel
      title="Solicitações de acesso"
      aside={
        <Text size="xs" c="dimmed">
          Qualquer pessoa pode pedir. Confirme com ela antes de aprovar.
        </Text>
      }
    >
      {requests.map((request) => (
        <Group
          key={request.solicitacao_id}
          role="group"
          aria-label={request.usuario}
          gap="xs"
          className="ruled"
          mt="xs"
        >
          <Text size="sm" flex={1}>
            <b>{request.usuario}</b> · {formatTaxId(request.cpf)} · {request.email} · {request.fantasia}
          </Text>
          <Button
            size="xs"
            variant="default"
            onClick={() =>
              decline.run(request, {
                title: `Recusar a solicitação de ${request.usuario}?`,
                yes: 'Recusar',
                dangerous: true,
              })
            }
          >
            Recusar
          </Button>
          <Button size="xs" variant="light" onClick={() => onApprove(request)}>
            Aprovar
          </Button>
        </Group>
      ))}
    </Panel>
  );
}
