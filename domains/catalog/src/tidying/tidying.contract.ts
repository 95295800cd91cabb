import { endpoint, field, permissionFor } from '@webgestor/platform/contract';
import { z } from 'zod';
import { productFilter, productsScreen } from '../products/products.contract.ts';

export const assignProducts = endpoint({
  method: 'POST',
  path: 'cadastros/produtos/atribuir',
  summary: 'Gives a category or a supplier to some products, or to all that a filter matches',
  kind: 'command',
  access: { permission: permissionFor(productsScreen, 'gravar'), scope: 'network' },
  input: z.object({
    produtos: z.array(field.id).max(50_000).optional(),
    form: productFilter.optional(),
    categoria_id: field.optionalId,
    fornecedor_id: field.optionalId,
    /** Takes them off the list of products to review. */
    revisado: field.flag.optional(),
  }),
  output: field.message,
});

export const mergeProducts = endpoint({
  method: 'POST',
  path: 'cadastros/produtos/unificar',
  summary: "Moves a duplicate's codes, stock and history to its twin, and deletes the duplicate",
  kind: 'posting',
  access: { permission: permissionFor(productsScreen, 'unificar'), scope: 'network' },
  input: z.object({ duplicado_id: field.id, produto_id: field.id }),
  output: field.message,
});
