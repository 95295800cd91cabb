import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  createLookUps,
  createVault,
  ensureFolder,
  smtpMailer,
  type Surroundings,
  type Workshop,
} from '@webgestor/platform/server';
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

export function surroundingsOf(settings: Settings, workshop: Workshop): Surroundings {
  const smtpUrl = reachable(settings.SMTP_URL, settings);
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
    smartPed: {
      urls: settings.WEBGESTOR_SMARTPED_URLS.filter((url) => reachable(url, settings)),
      timeoutMs: settings.WEBGESTOR_SMARTPED_TIMEOUT_MS,
    },
    sefaz: {
      distributionUrl: reachable(settings.WEBGESTOR_SEFAZ_URL, settings),
      eventsUrl: reachable(settings.WEBGESTOR_SEFAZ_EVENTS_URL, settings),
      authorities: () => settings.WEBGESTOR_SEFAZ_CA && readFileSync(settings.WEBGESTOR_SEFAZ_CA, 'utf8'),
    },
    workshop,
    backups: {
      folder: resolve(settings.WEBGESTOR_BACKUP_DIR ?? join(settings.WEBGESTOR_DATA, 'backups')),
      dataFolder: settings.WEBGESTOR_DATA,
      keep: settings.WEBGESTOR_BACKUP_KEEP,
      hour: settings.WEBGESTOR_BACKUP_HOUR,
      embedded: settings.DATABASE_URL === undefined,
    },
    vault: createVault(() => settings.WEBGESTOR_SECRET ?? secretIn(settings.WEBGESTOR_DATA)),
  };
}
