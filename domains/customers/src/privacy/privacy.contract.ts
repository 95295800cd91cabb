import { endpoint, field, fileEndpoint, permissionFor } from '@webgestor/contract';
import { clientKey, clientsScreen } from '../clients/clients.contract.ts';

const guarded = {
  access: { permission: permissionFor(clientsScreen, 'privacidade'), scope: 'network' },
  input: clientKey,
} as const;

export const privacyContract = {
  export: fileEndpoint({
    ...guarded,
    path: 'cadastros/clientes/lgpd/exportar',
    summary: 'Everything that is held about a client, as a JSON file',
  }),
  anonymise: endpoint({
    ...guarded,
    method: 'POST',
    kind: 'command',
    path: 'cadastros/clientes/lgpd/anonimizar',
    summary: 'Erases who a client is, for good, and keeps the figures',
    output: field.message,
  }),
};
