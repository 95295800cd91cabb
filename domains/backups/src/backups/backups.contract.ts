import { downloadEndpoint, endpoint, field, fileEndpoint, screen } from '@webgestor/contract';
import { z } from 'zod';

/** A backup holds every password hash and every store's data, so only an administrator gets one. */
export const backupScreen = screen({
  name: 'Backup',
  title: 'Backup',
  path: 'backup',
  group: 'Administração',
  actions: {},
  editors: [],
  viewers: [],
});

const access = { permission: backupScreen.name, scope: 'network' } as const;

const storedBackup = z.object({ nome: z.string(), bytes: z.int(), criado_em: field.instant, fuso: z.string() });

export type ListedBackup = z.output<typeof storedBackup>;

export const backupsContract = {
  status: endpoint({
    method: 'GET',
    path: 'backup/',
    summary: "The daily backup's schedule and last outcome, and the backups in its folder",
    kind: 'query',
    access,
    input: field.nothing,
    output: z.object({
      pasta: z.string(),
      manter: z.int(),
      fuso: z.string(),
      proximo_em: field.instant.nullable(),
      falha: z.string().nullable(),
      /** When a backup was last downloaded or written elsewhere. */
      copia_externa_em: field.instant.nullable(),
      lista: z.array(storedBackup),
    }),
  }),
  request: fileEndpoint({
    path: 'backup/',
    summary: 'An address that gives a new backup, once, for the next minute',
    access,
    input: field.nothing,
  }),
  download: downloadEndpoint('arquivos/backup/:token/:nome', 'A backup of all the data as of now'),
};
