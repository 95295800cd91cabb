import { addDays, addMonths, type IsoDate, isValidDate, parseDate, startOfMonth } from '@webgestor/core';
import { type Access, endpoint, type Endpoint, field, SIGNED_IN } from '@webgestor/platform/contract';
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

const PRESETS = {
  Hoje: (today) => [today, today],
  Ontem: (today) => [addDays(today, -1), addDays(today, -1)],
  'Últimos 7 dias': (today) => [addDays(today, -6), today],
  'Últimos 90 dias': (today) => [addDays(today, -89), today],
  'Este mês': (today) => [startOfMonth(today), today],
  'Mês passado': (today) => [addMonths(startOfMonth(today), -1), addDays(startOfMonth(today), -1)],
  'Este ano': (today) => [`${today.slice(0, 4)}-01-01`, today],
  'Últimos 12 meses': (today) => [addMonths(startOfMonth(today), -11), today],
  'Próximos 30 dias': (today) => [today, addDays(today, 29)],
} satisfies Record<string, (today: IsoDate) => [IsoDate, IsoDate]>;

export type Preset = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as [Preset, ...Preset[]];

export function presetPeriod(preset: Preset, today: IsoDate): { dataI: IsoDate; dataF: IsoDate } {
  const [dataI, dataF] = PRESETS[preset](today);
  return { dataI, dataF };
}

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
