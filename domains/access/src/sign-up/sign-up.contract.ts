import { endpoint, field } from '@webgestor/contract';
import { z } from 'zod';
import { newPassword, publicCommand } from '../passwords/passwords.contract.ts';
import { managingUsers, person } from '../users/users.contract.ts';

const applicant = z.object({ cnpj: field.cnpj, ...person, ...newPassword });

const request = z.object({
  solicitacao_id: field.id,
  filial_id: field.id,
  fantasia: z.string(),
  ...person,
  criada_em: field.instant,
});

export type AccessRequest = z.output<typeof request>;

const managingRequests = { ...managingUsers.access, scope: 'store' } as const;

export const signUpContract = {
  found: endpoint({
    ...publicCommand,
    path: 'login/rede',
    summary: 'Creates the network, its head office and its administrator, with the code that the server printed',
    input: applicant.extend({
      codigo: field.requiredText(100),
      rede: field.requiredText(60),
      fantasia: field.requiredText(60),
      estado: field.state,
    }),
  }),
  request: endpoint({
    ...publicCommand,
    path: 'login/solicitacao',
    summary: 'Asks for access to a store, which someone must approve',
    input: applicant,
  }),
  requests: endpoint({
    method: 'GET',
    path: 'cadastros/solicitacoes/',
    summary: "The access requests that wait, for the caller's stores. Adding a user with `solicitacao_id` approves one",
    kind: 'query',
    access: managingRequests,
    input: field.nothing,
    output: field.listOf(request),
  }),
  decline: endpoint({
    method: 'DELETE',
    path: 'cadastros/solicitacoes/:solicitacao_id',
    summary: 'Declines an access request',
    kind: 'command',
    access: managingRequests,
    input: z.object({ solicitacao_id: field.id }),
    output: field.message,
  }),
};
