import { z } from 'zod';
import { endpoint } from '../endpoints/endpoint.ts';
import { listOf, requiredText } from '../endpoints/fields.ts';

export const searchEverything = endpoint({
  method: 'GET',
  path: 'busca',
  summary: 'The first records of each kind that match a text, among those that the caller may see',
  kind: 'query',
  access: { permission: null, scope: 'store' },
  input: z.object({ texto: requiredText(100) }),
  output: listOf(
    z.object({
      grupo: z.string(),
      component: z.string(),
      titulo: z.string(),
      detalhe: z.string().nullish(),
      /** Under the panel's `admin/`. */
      path: z.string(),
    }),
  ),
});
