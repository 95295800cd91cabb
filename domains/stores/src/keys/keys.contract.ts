import { endpoint, field, fileEndpoint, permissionFor } from '@webgestor/contract';
import { z } from 'zod';
import { storesScreen } from '../stores/stores.contract.ts';

export const CALLS_PER_MINUTE = 600;

export const MAY_MANAGE_KEYS = permissionFor(storesScreen, 'chaves');

const managing = {
  path: 'cadastros/lojas/chave/:filial_id',
  access: { permission: MAY_MANAGE_KEYS, scope: 'store' },
  input: z.object({ filial_id: field.id }),
} as const;

export const keysContract = {
  read: endpoint({
    ...managing,
    method: 'GET',
    kind: 'query',
    summary: "When a store's key was issued, and how it ends",
    output: z.object({ chave: z.object({ final: z.string(), criada_em: field.instant }).nullable() }),
  }),
  issue: endpoint({
    ...managing,
    method: 'PUT',
    kind: 'command',
    summary: "Issues a store's key, which replaces the one before it and is never shown again",
    output: z.object({ chave: z.string() }),
  }),
  revoke: endpoint({
    ...managing,
    method: 'DELETE',
    kind: 'command',
    summary: "Revokes a store's key",
    output: field.message,
  }),
  heartbeat: endpoint({
    method: 'POST',
    path: 'loja/sinal',
    kind: 'command',
    access: 'storeKey',
    summary: 'Tells that the store is connected, though it has nothing to send or to fetch',
    input: field.nothing,
    output: z.object({ filial_id: field.id, fantasia: z.string(), cnpj: z.string(), fuso: z.string() }),
  }),
};

export const downloadPriceFile = fileEndpoint({
  path: 'cadastros/lojas/arquivoPrecos',
  summary: "A store's prices, all or those changed since a day, as a CSV for its till",
  access: { permission: storesScreen.name, scope: 'store' },
  input: z.object({ filial_id: field.id, dataI: field.date.nullish() }),
});
