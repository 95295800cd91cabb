import { z } from 'zod';
import { flag } from './fields.ts';

// Zod takes a second over a list of 15,000 wide rows, on the server and again in the browser. The rows of one list come
// from one query, so its first rows are checked, and the others only have their fields picked and converted.

const CHECKED_ROWS = 200;

/** Named one by one, since `z[direction]` would put all of zod in the browser's bundle. */
const CHECKING = { encode: z.encode, decode: z.decode };

type Direction = keyof typeof CHECKING;
type Convert = (value: unknown) => unknown;

const unchanged: Convert = (value) => value;

function converterOf(schema: z.core.$ZodType, direction: Direction): Convert {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) {
    const inner = converterOf(schema.unwrap(), direction);
    return inner === unchanged ? inner : (value) => (value === null || value === undefined ? value : inner(value));
  }
  if (schema instanceof z.ZodArray) {
    const ofItem = converterOf(schema.element, direction);
    return (items) => (items as unknown[]).map(ofItem);
  }
  if (schema instanceof z.ZodObject && !schema.def.catchall) {
    const fields = Object.entries<z.ZodType>(schema.shape).map(
      ([name, field]) => [name, converterOf(field, direction)] as const,
    );
    return (given) => {
      const row: Record<string, unknown> = {};
      for (const [name, convert] of fields) {
        const value = convert((given as typeof row)[name]);
        if (value !== undefined) row[name] = value;
      }
      return row;
    };
  }
  if (schema === flag) return (direction === 'encode' ? flag.def.reverseTransform : flag.def.transform) as Convert;
  const isPlain = [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodEnum].some((kind) => schema instanceof kind);
  const rewrites = schema._zod.def.checks?.some((check) => check._zod.def.check === 'overwrite');
  if (isPlain && !rewrites) return unchanged;
  return (value) => CHECKING[direction](schema, value);
}

/** Turns an answer into its wire form, or back. */
export function convertAnswer(schema: z.ZodObject, direction: Direction, answer: object): Record<string, unknown> {
  const { lista } = answer as { lista?: unknown };
  const rows: unknown = schema.shape.lista;
  if (!Array.isArray(lista) || lista.length <= CHECKED_ROWS || !(rows instanceof z.ZodArray))
    return CHECKING[direction](schema, answer as Record<string, unknown>);
  const checked = CHECKING[direction](schema, { ...answer, lista: lista.slice(0, CHECKED_ROWS) });
  const others = lista.slice(CHECKED_ROWS).map(converterOf(rows.element, direction));
  return { ...checked, lista: (checked.lista as unknown[]).concat(others) };
}
