import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ColumnStore, ensureFolder } from '@webgestor/database';
import type { WorkerPool } from '@webgestor/files';
import { SALES_COPY } from '@webgestor/sales/server';
import { allOf, createLookUps, createVault, type Installed, smtpMailer, type Surroundings } from '@webgestor/server';
import { AREAS } from './areas.ts';
import { isLoopback, type Settings } from './settings.ts';

/** The key file is only written once something needs it. */
function secretIn(folder: string): string {
  const path = join(folder, 'segredo.key');
  if (!existsSync(path)) {
    ensureFolder(folder, 0o700);
    writeFileSync(path, randomBytes(32).toString('hex'), { mode: 0o600, flag: 'wx', flush: true });
  }
  return readFileSync(path, 'utf8').trim();
}

/** Offline, a service is only called when it is on this machine. */
function reachable(url: string | undefined, { WEBGESTOR_OFFLINE }: Settings): string | undefined {
  return url && (!WEBGESTOR_OFFLINE || isLoopback(new URL(url).hostname)) ? url : undefined;
}

export function salesCopyOf({ WEBGESTOR_DATA }: Settings, whose: 'rede' | 'exemplo'): ColumnStore {
  return new ColumnStore(join(WEBGESTOR_DATA, 'estatisticas', whose), SALES_COPY);
}

export function surroundingsOf(settings: Settings, workers: WorkerPool): Surroundings {
  const smtpUrl = reachable(settings.SMTP_URL, settings);
  const installed: Installed = {
    dataFolder: settings.WEBGESTOR_DATA,
    embedded: settings.DATABASE_URL === undefined,
    reachable: (url) => reachable(url, settings),
  };
  return {
    origin: settings.WEBGESTOR_PUBLIC_URL ?? `http://127.0.0.1:${settings.PORT}`,
    links: [
      ...(settings.WEBGESTOR_SUPPORT_URL ? [{ nome: 'Suporte', url: settings.WEBGESTOR_SUPPORT_URL }] : []),
      ...settings.WEBGESTOR_SOCIAL_URLS.map((url) => ({ nome: new URL(url).hostname.replace(/^www\./, ''), url })),
    ],
    minPasswordLength: settings.WEBGESTOR_MIN_PASSWORD,
    mailer: smtpUrl ? smtpMailer(smtpUrl, settings.WEBGESTOR_MAIL_FROM) : null,
    lookUps: createLookUps({
      cepUrl: reachable(settings.WEBGESTOR_CEP_URL, settings),
      cnpjUrl: reachable(settings.WEBGESTOR_CNPJ_URL, settings),
      timeoutMs: settings.WEBGESTOR_LOOKUP_TIMEOUT_MS,
    }),
    workers,
    salesCopy: salesCopyOf(settings, 'rede'),
    underWay: new Set(),
    settings: new Map(
      allOf({ areas: AREAS }, 'settings').map((declared) => [declared, declared.read(settings, installed)]),
    ),
    vault: createVault(() => settings.WEBGESTOR_SECRET ?? secretIn(settings.WEBGESTOR_DATA)),
  };
}
