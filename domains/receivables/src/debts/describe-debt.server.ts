import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { sql } from 'kysely';

/** What a debt `d` is called on screen and on paper. */
export const DEBT_DESCRIPTION = sql<string>`concat_ws(' · ',
  d.descricao,
  (select ${PRODUCT_NAME} from produtos p where p.produto_id = d.produto_id),
  case when d.descricao is null and d.produto_id is null then 'Compra' end,
  'parcela ' || d.parcela || '/' || d.parcelas)`;
