import { z } from 'zod';
import { type Actor, can } from '../work/actor.ts';

type Withhold = (value: unknown, actor: Actor) => unknown;

function ofFields({ shape }: z.ZodObject): Withhold | null {
  const guards = Object.entries<z.ZodType>(shape).flatMap(([name, schema]) => {
    const withhold = withholding(schema);
    return withhold ? [[name, withhold] as const] : [];
  });
  if (guards.length === 0) return null;
  return (value, actor) => {
    if (typeof value !== 'object' || value === null) return value;
    const fields: Record<string, unknown> = { ...value };
    for (const [name, withhold] of guards) fields[name] = withhold(fields[name], actor);
    return fields;
  };
}

/** The function that blanks the `guarded` fields of an answer, or null when its schema has none. */
export function withholding(schema: z.core.$ZodType): Withhold | null {
  const permission = z.globalRegistry.get(schema)?.['x-permission'];
  if (typeof permission === 'string') return (value, actor) => (can(actor, permission) ? value : null);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return withholding(schema.unwrap());
  if (schema instanceof z.ZodObject) return ofFields(schema);
  const ofItem = schema instanceof z.ZodArray && withholding(schema.element);
  return ofItem ? (value, actor) => (Array.isArray(value) ? value.map((item) => ofItem(item, actor)) : value) : null;
}
