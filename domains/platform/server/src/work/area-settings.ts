import { z } from 'zod';
import type { Surroundings } from '../outside/surroundings.ts';

/** What the installation's own settings tell an area's. */
export interface Installed {
  dataFolder: string;
  embedded: boolean;
  /** Gives the address, unless the installation may not call it. */
  reachable: (url: string | undefined) => string | undefined;
}

/** The environment variables of one feature, and what it makes of them. */
export interface AreaSettings<Value> {
  variables: z.ZodRawShape;
  /** Takes variables that `variables` has already parsed. */
  read(values: object, installed: Installed): Value;
  of(context: { surroundings: Surroundings }): Value;
}

export function areaSettings<Shape extends z.ZodRawShape, Value>(
  variables: Shape,
  read: (values: z.output<z.ZodObject<Shape>>, installed: Installed) => Value,
): AreaSettings<Value> {
  const declared: AreaSettings<Value> = {
    variables,
    read,
    of({ surroundings }) {
      if (!surroundings.settings.has(declared)) throw new Error(`No area lists ${Object.keys(variables).join(', ')}`);
      return surroundings.settings.get(declared) as Value;
    },
  };
  return declared;
}

export const webAddress = z.url({ protocol: /^https?$/ });

export const webAddresses = z
  .string()
  .transform((list) => list.split(/[\s,]+/))
  .pipe(z.array(webAddress))
  .default([]);
