import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { unzipSync, zipSync } from 'fflate';

/** A closed database's folder as a ZIP. Its empty folders count, and each is listed before what it holds. */
export function packFolder(folder: string): Uint8Array {
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name): [string, Uint8Array] => {
      const [path, entry] = [join(folder, name), name.replaceAll(sep, '/')];
      return statSync(path).isDirectory() ? [`${entry}/`, new Uint8Array()] : [entry, readFileSync(path)];
    });
  return zipSync(Object.fromEntries(entries), { level: 3 });
}

export function unpackFolder(packed: Uint8Array, folder: string): void {
  mkdirSync(folder, { mode: 0o700 });
  for (const [name, bytes] of Object.entries(unzipSync(packed)))
    if (name.endsWith('/')) mkdirSync(join(folder, name), { mode: 0o700 });
    else writeFileSync(join(folder, name), bytes);
}
