import type { Sql } from '@webgestor/database';
import { type Criteria, picked } from '@webgestor/stores/server';

/** For rows that have joined `produtos`. */
export function pickedProducts(criteria: Criteria): Sql {
  return picked(criteria, 'filial_id', 'produto_id', 'categoria_id', 'subcategoria_id', 'fornecedor_id');
}
