import { createHash } from 'node:crypto';
import { createReadStream, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { refusal } from '@webgestor/contract';
import { recognise } from '../migrations/migrate.ts';
import type { Migration } from '../migrations/migration-files.ts';
import { BACKUP_FORMAT, type BackupHeader, backupHeader, line, type LineKind } from './backup-format.ts';

/** Far more than any line that a backup has, and little enough to hold in memory. */
const MAX_LINE_BYTES = 256 * 1024 * 1024;
const NEWLINE = 0x0a;

const NOT_A_BACKUP = refusal('not-a-backup', 'O arquivo não é um backup do WebGestor.');
const DAMAGED = refusal('damaged-backup', 'O backup está danificado ou incompleto. Nada foi alterado.');

async function* splitLines(path: string): AsyncGenerator<Buffer> {
  const text = createGunzip({ chunkSize: 256 * 1024 });
  pipeline(createReadStream(path), text).catch(() => undefined);
  let [parts, size]: [Buffer[], number] = [[], 0];
  for await (const chunk of text as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield Buffer.concat([...parts, chunk.subarray(start, end + 1)]);
      [parts, size, start] = [[], 0, end + 1];
    }
    parts.push(chunk.subarray(start));
    size += chunk.length - start;
    if (size > MAX_LINE_BYTES) throw DAMAGED;
  }
  if (size > 0) throw DAMAGED;
}

/** A backup's lines, with their JSON still as text. It only ends well if the checksum matches. */
export async function* backupLines(path: string): AsyncGenerator<{ kind: LineKind; json: () => string }> {
  const hash = createHash('sha256');
  let [hasStarted, hasEnded] = [false, false];
  try {
    for await (const bytes of splitLines(path)) {
      const kind = String.fromCharCode(bytes[0]!) as LineKind;
      if (hasEnded || (!hasStarted && kind !== 'H')) throw DAMAGED;
      hasStarted = true;
      hasEnded = kind === 'E';
      if (hasEnded && bytes.toString() !== line('E', hash.digest('hex'))) throw DAMAGED;
      if (!hasEnded) yield (hash.update(bytes), { kind, json: () => bytes.toString('utf8', 1) });
    }
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (error !== DAMAGED && !code.startsWith('Z_')) throw error;
    throw hasStarted || code === 'Z_BUF_ERROR'
      ? DAMAGED
      : code === 'Z_DATA_ERROR' && !/header check/.test(String(error))
        ? DAMAGED
        : NOT_A_BACKUP;
  }
  if (!hasEnded) throw DAMAGED;
}

function headerOf(json: string): BackupHeader {
  try {
    return backupHeader.parse(JSON.parse(json));
  } catch {
    throw NOT_A_BACKUP;
  }
}

/** Reads a whole backup, and gives its header if it is sound and this program can restore it. */
export async function verifyBackup(path: string, known: readonly Migration[]): Promise<BackupHeader> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw refusal('no-file', `Arquivo não encontrado: ${path}`);
  let header: BackupHeader | undefined;
  for await (const { json } of backupLines(path)) {
    header ??= headerOf(json());
    if (header.formato > BACKUP_FORMAT || !recognise(header.migracoes, known))
      throw refusal(
        'newer-backup',
        `Este backup é de uma versão mais nova do WebGestor (${header.versao}). Atualize o programa.`,
      );
  }
  return header!;
}
