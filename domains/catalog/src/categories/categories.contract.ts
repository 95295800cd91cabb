import { endpoint, field, SIGNED_IN } from '@webgestor/platform/contract';
import { z } from 'zod';

export const categoriesContract = {
  options: endpoint({
    method: 'GET',
    path: 'cadastros/categorias/',
    summary: 'Every category, for a select',
    kind: 'query',
    access: SIGNED_IN,
    input: field.nothing,
    output: field.listOf(z.object({ categoria_id: field.id, categoria: z.string() })),
  }),
};
