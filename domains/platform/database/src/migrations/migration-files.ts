import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

export interface Migration {
  /** As the database records it: `catalog/007-tables.sql`. */
  name: string;
  /** The package that it belongs to, and that owns what it creates. */
  owner: string;
  /** Its place in the one order in which all packages' migrations run. */
  number: number;
  path: string;
}

function foldersIn(parent: string): string[] {
  return readdirSync(parent, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => join(parent, name));
}

/** The migrations of every package under `domains`, in order. */
export function findMigrations(domains: string): Migration[] {
  return [...foldersIn(domains), ...foldersIn(join(domains, 'platform'))]
    .filter((folder) => existsSync(join(folder, 'migrations')))
    .flatMap((folder) =>
      readdirSync(join(folder, 'migrations'))
        .filter((file) => file.endsWith('.sql'))
        .map((file) => ({
          name: `${basename(folder)}/${file}`,
          owner: basename(folder),
          number: Number.parseInt(file, 10),
          path: join(folder, 'migrations', file),
        })),
    )
    .sort((first, second) => first.number - second.number);
}

/** The tables and views that a migration creates. */
export function relationsCreatedBy({ path }: Migration): string[] {
  return readFileSync(path, 'utf8').match(/(?<=^create (?:table|view) )\w+/gm) ?? [];
}
