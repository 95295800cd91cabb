import { type Access, endpoint, type Endpoint, field, SIGNED_IN } from '@webgestor/contract';
import { isValidDate, parseDate } from '@webgestor/core';
import { z } from 'zod';

export const INVALID_DATE = 'Por favor digite uma data válida!';
export const REVERSED_PERIOD = `${INVALID_DATE} A data inicial é posterior à final.`;

export const periodEnd = z
  .codec(z.string(), z.string().refine(isValidDate, INVALID_DATE), {
    decode: (typed) => parseDate(typed) ?? typed,
    encode: (day) => day,
  })
  .optional();

const wireId = z.union([z.number(), z.string().regex(/^\d*$/)]);

/** One id or several. None, a blank or a 0 among them means all. */
export const pickedIds = z
  .codec(z.union([wireId, z.array(wireId), z.null()]), z.array(z.int().min(0).max(2_147_483_647)).max(200), {
    decode: (given) => [given ?? []].flat().map(Number),
    encode: (ids) => ids,
  })
  .optional();

const optionalWords = field.text(100).optional();

/** A search for the records that a filter may name. `ids`, with commas between, asks for their names instead. */
export function recordSearch(name: 'produto' | 'cliente', access: Access): RecordSearch {
  return endpoint({
    method: 'GET',
    path: `filtros/${name}s`,
    summary: `The records that match \`${name}\`, for a report's filter`,
    kind: 'query',
    access,
    input: z.object<Record<string, typeof optionalWords>>({ [name]: optionalWords, ids: field.text(2000).optional() }),
    output: foundRecords,
  });
}

const foundRecords = field.listOf(z.object({ id: field.id, nome: z.string() }));

export type RecordSearch = Endpoint<z.ZodObject<Record<string, typeof optionalWords>>, typeof foundRecords>;

export const productFilterSearch = recordSearch('produto', SIGNED_IN);
