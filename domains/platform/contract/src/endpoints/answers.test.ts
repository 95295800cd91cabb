import { expect, test } from 'vitest';
import { z } from 'zod';
import { convertAnswer } from './answers.ts';
import * as field from './fields.ts';

const part = z.object({ ativo: field.flag, em: field.instant.nullable() });
const row = part.extend({ nome: field.text(20), nota: z.string().optional(), partes: z.array(part).optional() });
const schema = z.object({ lista: z.array(row), total: z.int() });

const lista = Array.from({ length: 500 }, (_, index) => ({
  ativo: index % 2 === 0,
  em: index % 3 ? new Date(index * 1000) : null,
  nome: ` Produto ${index} `,
  custo: 'não declarado',
  ...(index % 5 === 0 && { nota: 'x', partes: [{ ativo: true, em: null, custo: 'não declarado' }] }),
}));

test('a long list goes over the wire and back as a short one does, with no field that was not declared', () => {
  const sent = convertAnswer(schema, 'encode', { lista, total: 500 });
  expect(sent).toStrictEqual(z.encode(schema, { lista, total: 500 }));
  expect(JSON.stringify(sent)).not.toContain('não declarado');
  expect(convertAnswer(schema, 'decode', sent)).toStrictEqual(z.decode(schema, sent));
});
