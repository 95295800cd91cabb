import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { field, refusal } from '@webgestor/platform/contract';
import envPaths from 'env-paths';
import { z } from 'zod';

const webAddress = z.url({ protocol: /^https?$/ });

const webAddresses = z
  .string()
  .transform((list) => list.split(/[\s,]+/))
  .pipe(z.array(webAddress))
  .default([]);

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
    .default(envPaths('webgestor', { suffix: '' }).data)
    .transform((folder) => resolve(folder)),
  WEBGESTOR_PUBLIC_URL: webAddress.transform((url) => new URL(url).origin).optional(),
  WEBGESTOR_BACKUP_DIR: z.string().optional(),
  WEBGESTOR_BACKUP_KEEP: field.whole(0, 3650).default(14),
  WEBGESTOR_BACKUP_HOUR: field.whole(0, 23).default(3),
  WEBGESTOR_SECRET: z.string().optional(),
  WEBGESTOR_OFFLINE: z.stringbool().default(false),
  SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
  WEBGESTOR_CEP_URL: webAddress.default('https://viacep.com.br/ws/'),
  WEBGESTOR_CNPJ_URL: webAddress.default('https://brasilapi.com.br/api/cnpj/v1/'),
  WEBGESTOR_SEFAZ_URL: z
    .url({ protocol: /^https$/ })
    .default('https://www1.nfe.fazenda.gov.br/NFeDistribuicaoDFe/NFeDistribuicaoDFe.asmx'),
  WEBGESTOR_SEFAZ_EVENTS_URL: z
    .url({ protocol: /^https$/ })
    .default('https://www.nfe.fazenda.gov.br/NFeRecepcaoEvento4/NFeRecepcaoEvento4.asmx'),
  WEBGESTOR_SEFAZ_CA: z.string().refine(existsSync).optional(),
  WEBGESTOR_LOOKUP_TIMEOUT_MS: field.whole(1, 60_000).default(5000),
  WEBGESTOR_SMARTPED_URLS: webAddresses,
  WEBGESTOR_SMARTPED_TIMEOUT_MS: field.whole(1, 300_000).default(30_000),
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
  const result = environment.safeParse(Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));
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
