import { API_PREFIX, hasBody } from '@webgestor/contract';
import { completeTaxId } from '@webgestor/core';
import { z } from 'zod';

/** Values that a schema cannot suggest, by the field's name. An endpoint whose input is refused needs one more. */
const BY_NAME = [
  [/cpf/, completeTaxId('400000001')],
  [/cnpj/, completeTaxId('400000010001')],
  [/email/, 'alguem@example.com'],
  [/^estado$|uf$/, 'SP'],
  [/^data|^dia$|^mes$|^vigente_desde$|vencimento|termino|dVenc/i, '2026-03-10'],
  [/^raiz$/, '11222333'],
  [/^arquivo$/, btoa('Código;Quantidade\n1;1\n')],
  [/senha/, 'uma senha longa'],
];

function exampleOf(schema, name, known) {
  if (known(name) !== undefined) return schema.type === 'array' ? [known(name)] : known(name);
  if (schema.anyOf) return exampleOf(schema.anyOf[0], name, known);
  if (schema.enum) return schema.enum[0];
  if (schema.type === 'array') return [exampleOf(schema.items, name, known)];
  if (schema.type === 'boolean') return false;
  if (schema.type === 'number' || schema.type === 'integer') return 1;
  if (schema.type !== 'object') {
    const candidates = [BY_NAME.find(([pattern]) => pattern.test(name))?.[1], '1', '1102', '000', '2026-03'];
    return candidates.find(
      (text) => text && new RegExp(schema.pattern ?? '').test(text) && text.length >= (schema.minLength ?? 0),
    );
  }
  const wanted = Object.entries(schema.properties ?? {}).filter(
    ([field]) => schema.required?.includes(field) || known(field) !== undefined,
  );
  return Object.fromEntries(wanted.map(([field, inner]) => [field, exampleOf(inner, field, known)]));
}

/** An input in its wire form, with the required fields and all those that `known` has a value for. */
export function exampleInput(endpoint, known) {
  return exampleOf(z.toJSONSchema(endpoint.input, { io: 'input', unrepresentable: 'any' }), '', known);
}

/** Calls an endpoint with an input in its wire form, and gives the raw reply. */
export function callEndpoint({ server }, endpoint, token, input = {}) {
  return server.inject({
    method: endpoint.method,
    url: API_PREFIX + endpoint.path.replace(/:(\w+)/g, (_match, name) => input[name] ?? 1),
    headers: token ? { authentication: token } : {},
    ...(hasBody(endpoint) ? { payload: { dados: input } } : { query: input }),
  });
}
