import { endpoint, field, SIGNED_IN } from '@webgestor/platform/contract';
import { z } from 'zod';

const optionalText = (max: number): z.ZodOptional<z.ZodNullable<z.ZodString>> => field.text(max).nullish();

export const newStore = z.object({
  fantasia: field.requiredText(60),
  cnpj: field.cnpj,
  estado: field.state,
  razao_social: optionalText(60),
  inscricao: optionalText(20),
  cep: optionalText(9),
  endereco: optionalText(100),
  numero: optionalText(60),
  bairro: optionalText(100),
  cidade: optionalText(100),
});

export type NewStore = z.output<typeof newStore>;

const store = z.object({
  filial_id: field.id,
  fantasia: z.string(),
  nome: z.string(),
  razao_social: z.string(),
  cnpj: z.string(),
  estado: z.string(),
  fuso: z.string(),
  is_central: field.flag,
  central_id: field.id,
  final_integracao: field.instant.nullable(),
  final_paralela: field.instant.nullable(),
});

export type ListedStore = z.output<typeof store>;

export const storesContract = {
  list: endpoint({
    method: 'GET',
    path: 'cadastros/lojas/',
    summary: "The caller's stores",
    kind: 'query',
    access: { permission: null, scope: 'store' },
    input: field.nothing,
    output: field.listOf(store),
  }),
  create: endpoint({
    method: 'PUT',
    path: 'cadastros/lojas/gravar.php',
    summary: 'Adds a store',
    kind: 'command',
    access: { permission: 'Lojas.gravar', scope: 'network' },
    input: newStore,
    output: field.message.extend({ filial_id: field.id }),
  }),
  centrals: endpoint({
    method: 'GET',
    path: 'cadastros/centrais/',
    summary: 'The price centrals',
    kind: 'query',
    access: SIGNED_IN,
    input: field.nothing,
    output: field.listOf(z.object({ central_id: field.id, filial_id: field.id, central: z.string() })),
  }),
};
