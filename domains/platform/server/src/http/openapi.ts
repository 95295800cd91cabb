import { API_PREFIX, type Endpoint, failureSchema, hasBody, pathFields } from '@webgestor/contract';
import { z } from 'zod';

const CREDENTIAL = { type: 'apiKey', in: 'header', name: 'authentication' };

function schemaOf(schema: z.ZodType): object {
  return { ...z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), $schema: undefined };
}

function json(schema: object): object {
  return { content: { 'application/json': { schema } } };
}

function parametersOf(endpoint: Endpoint): object[] {
  const inPath = pathFields(endpoint);
  const fields = Object.entries<z.ZodType>(endpoint.input.shape)
    .filter(([name]) => inPath.includes(name) || !hasBody(endpoint))
    .map(([name, schema]) => ({
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: inPath.includes(name) || !schema.safeParse(undefined).success,
      schema: schemaOf(schema),
    }));
  const key = { name: 'Idempotency-Key', in: 'header', schema: { type: 'string', maxLength: 200 } };
  return endpoint.kind === 'posting' ? [...fields, key] : fields;
}

function operationOf(endpoint: Endpoint): object {
  const { access, input, output } = endpoint;
  const body = json(schemaOf(endpoint.bareBody ? input : z.object({ dados: input })));
  const success = z.object({ success: z.string(), erro: z.string(), ...output.shape });
  return {
    summary: endpoint.summary,
    security: access === 'public' ? [] : [access === 'storeKey' ? { storeKey: [] } : { token: [] }],
    ...(typeof access === 'object' && { 'x-permission': access.permission, 'x-scope': access.scope }),
    parameters: parametersOf(endpoint),
    ...(hasBody(endpoint) && { requestBody: body }),
    responses: {
      200: endpoint.download ? { description: 'The file' } : { description: 'Success', ...json(schemaOf(success)) },
      default: { description: 'A refusal or a fault', ...json({ $ref: '#/components/schemas/Failure' }) },
    },
  };
}

export function openApiDocument(endpoints: readonly Endpoint[], version: string): object {
  const paths: Record<string, object> = {};
  for (const endpoint of endpoints) {
    const path = API_PREFIX + endpoint.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: operationOf(endpoint) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'WebGestor', version },
    paths,
    components: {
      securitySchemes: { token: CREDENTIAL, storeKey: CREDENTIAL },
      schemas: { Failure: schemaOf(failureSchema) },
    },
  };
}
