import { readFileSync, statSync } from 'node:fs';
import { refusal, sheetTooLarge } from '@webgestor/contract';
import type { SheetImporter } from '@webgestor/files';
import { allOf } from '@webgestor/server';
import { AREAS } from '../server/areas.ts';

export function importerNamed(name: string): SheetImporter {
  const importers = allOf({ areas: AREAS }, 'sheets').filter(({ kind }) => kind.standalone !== false);
  const found = importers.find(({ kind }) => kind.name === name);
  if (found) return found;
  throw refusal(
    'unknown-kind',
    `Não há planilha do tipo “${name}”. Use ${importers.map(({ kind }) => kind.name).join(', ')}.`,
  );
}

export function sheetAt(path: string): Uint8Array {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw refusal('no-file', `Arquivo não encontrado: ${path}`);
  const tooLarge = sheetTooLarge(stats.size);
  if (tooLarge) throw tooLarge;
  return readFileSync(path);
}
