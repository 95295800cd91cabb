import { z } from 'zod';
import { type Endpoint, endpoint } from '../endpoints/endpoint.ts';
import { id, whole } from '../endpoints/fields.ts';

export const MAX_FEED_PAGE = 5000;

const position = whole(0, Number.MAX_SAFE_INTEGER);
const input = z.object({ cursor: position.optional(), limite: whole(1, MAX_FEED_PAGE).optional() });

const page = {
  /** The ids of the records that no longer exist, or no longer concern the store. */
  excluidos: z.array(id),
  /** To send with the next call. */
  cursor: position,
  /** Whether more changes are waiting. */
  mais: z.boolean(),
};

export interface Feed<Row extends z.ZodObject = z.ZodObject> extends Endpoint<
  typeof input,
  z.ZodObject<typeof page & { lista: z.ZodArray<Row> }>
> {
  name: string;
  idField: string;
}

/** A kind of record that stores pull. `name` is also the one that a migration gives to `publicar`. */
export function feed<Row extends z.ZodObject>(declaration: {
  name: string;
  /** In the plural, for the API's description. */
  records: string;
  idField: keyof Row['shape'] & string;
  row: Row;
}): Feed<Row> {
  const { name, records, idField, row } = declaration;
  return {
    name,
    idField,
    ...endpoint({
      method: 'GET',
      path: `loja/alteracoes/${name}`,
      summary: `The ${records} that changed after a cursor`,
      kind: 'query',
      access: 'storeKey',
      input,
      output: z.object({ lista: z.array(row), ...page }),
    }),
  };
}
