// A network takes seconds to set up, so a process does it once for each kind of database, and copies it from then on.
import { cpSync, existsSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { administer, newDatabaseName } from './postgres.ts';

const founded = new Map();
const kindOf = (database) => (database ? 'postgres' : 'embedded');

export async function keepFounded(data, database) {
  // Outside a marked run, nothing would drop the copy.
  if (database && !process.env.TEST_DATABASE_PREFIX) return;
  const folder = fileURLToPath(new URL(`../../.cache/founded/${process.pid}-${kindOf(database)}`, import.meta.url));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  remove();
  process.once('exit', remove);
  if (existsSync(data)) cpSync(data, folder, { recursive: true });
  const template = database && newDatabaseName();
  if (database) await administer(`create database ${template} template ${database.name}`);
  founded.set(kindOf(database), { folder, template });
}

/** Fills an installation's data folder and database with the kept network. False when none is kept yet. */
export async function copyFounded(data, database) {
  if (!founded.has(kindOf(database))) return false;
  const { folder, template } = founded.get(kindOf(database));
  if (existsSync(folder)) cpSync(folder, data, { recursive: true });
  if (database) {
    await database.drop();
    await administer(`create database ${database.name} template ${template}`);
  }
  return true;
}
