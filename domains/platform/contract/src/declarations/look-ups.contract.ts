import { z } from 'zod';
import { endpoint, SIGNED_IN } from '../endpoints/endpoint.ts';

const address = z.object({ logradouro: z.string(), bairro: z.string(), localidade: z.string(), uf: z.string() });

export type Address = z.output<typeof address>;

export const lookUpCep = endpoint({
  method: 'GET',
  path: 'consultaCep',
  summary: 'The address of a postal code, from an outside service',
  kind: 'query',
  access: SIGNED_IN,
  input: z.object({ cep: z.string().regex(/^\d{5}-?\d{3}$/, 'Informe os 8 dígitos do CEP') }),
  output: address,
});
