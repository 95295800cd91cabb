import { resolve } from 'node:path';
import { field, refusal } from '@webgestor/contract';
import { allOf, webAddress, webAddresses } from '@webgestor/server';
import { z } from 'zod';
import { AREAS } from './areas.ts';
import { USUAL_DATA_FOLDER } from './network-folder.ts';

/** An address, a range, or one of Fastify's names for a range. A host name or `true` would end the start in a fault. */
const PROXY = /^(loopback|linklocal|uniquelocal|[\da-fx.:]+(%\w+)?(\/[\da-fx.:]+)?)$/i;

const environment = z.object({
  PORT: field.whole(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATABASE_URL: z
    .string()
    .regex(/^([a-z+]+:|\/)/)
    .optional(),
  WEBGESTOR_DATA: z
    .string()
    .default(USUAL_DATA_FOLDER)
    .transform((folder) => resolve(folder)),
  WEBGESTOR_PUBLIC_URL: webAddress.transform((url) => new URL(url).origin).optional(),
  WEBGESTOR_SECRET: z.string().optional(),
  WEBGESTOR_OFFLINE: z.stringbool().default(false),
  SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
  WEBGESTOR_CEP_URL: webAddress.default('https://viacep.com.br/ws/'),
  WEBGESTOR_CNPJ_URL: webAddress.default('https://brasilapi.com.br/api/cnpj/v1/'),
  WEBGESTOR_LOOKUP_TIMEOUT_MS: field.whole(1, 60_000).default(5000),
  WEBGESTOR_MAIL_FROM: z.string().optional(),
  WEBGESTOR_SUPPORT_URL: z.url({ protocol: /^(https?|mailto|tel)$/ }).optional(),
  WEBGESTOR_SOCIAL_URLS: webAddresses,
  WEBGESTOR_MIN_PASSWORD: field.whole(4, 128).default(8),
  WEBGESTOR_TRUST_PROXY: z
    .string()
    .refine((list) => list.split(',').every((proxy) => PROXY.test(proxy.trim())))
    .optional(),
  WEBGESTOR_LOG: z.enum(['debug', 'info', 'warn', 'error', 'silent']).optional(),
});

export type Settings = z.output<typeof environment>;

/** A variable that is set to nothing counts as not set. */
export function readSettings(variables: Record<string, string | undefined> = process.env): Settings {
  const ofAreas = Object.assign({}, ...allOf({ areas: AREAS }, 'settings').map(({ variables }) => variables)) as object;
  const result = environment
    .extend(ofAreas)
    .safeParse(Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));
  if (result.success) return result.data;
  throw refusal('invalid-setting', `O valor da variável ${String(result.error.issues[0]?.path[0])} não é válido.`);
}

export function isLoopback(host: string): boolean {
  return /^(127\.\d+\.\d+\.\d+|\[?::1\]?|localhost)$/.test(host);
}

/** Whether someone on another machine could reach the server. */
export function isOpenToOthers({ HOST, WEBGESTOR_PUBLIC_URL }: Settings): boolean {
  return WEBGESTOR_PUBLIC_URL !== undefined || !isLoopback(HOST);
}
