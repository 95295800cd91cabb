import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type FileSource, isSystemFile } from '@webgestor/files/zip';

function* walk(path: string, visited: Set<string>): Generator<FileSource, void, void> {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return yield { name: path, size: stats.size, read: () => readFileSync(path) };
    // A link may lead back to a folder above it.
    if (visited.has(realpathSync(path))) return;
    visited.add(realpathSync(path));
    for (const name of readdirSync(path).sort())
      if (!isSystemFile(join(path, name))) yield* walk(join(path, name), visited);
  } catch (error) {
    // It gets a result of its own, like any other file that cannot be read.
    yield { name: path, size: 0, read: () => Promise.reject(new Error(path, { cause: error })) };
  }
}

/** The files at these paths, and those in every folder under them. */
export function sourcesAt(paths: readonly string[]): FileSource[] {
  const visited = new Set<string>();
  return paths.flatMap((path) => [...walk(path, visited)]);
}
