import { z } from 'zod';
import { endpoint, SIGNED_IN } from '../endpoints/endpoint.ts';
import { listOf, nothing } from '../endpoints/fields.ts';

const progress = z.object({ tarefa: z.string(), feito: z.int(), total: z.int() });

export type Progress = z.output<typeof progress>;

export const backgroundWork = endpoint({
  method: 'GET',
  path: 'andamento',
  summary: 'The long work that the server is doing, and how many of its steps are done',
  kind: 'query',
  access: SIGNED_IN,
  input: nothing,
  output: listOf(progress),
});
