import { emptyDatabase } from '@webgestor/testing';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from './migrate.ts';

test('servers that start together leave each migration applied once', async () => {
  const database = await emptyDatabase();
  const applied = () => database.selectFrom('migracoes').selectAll().execute();
  const before = await applied();
  await Promise.all([migrate(database), migrate(database)]);
  expect(await applied()).toEqual(before);
});

test('a database from a newer program is refused', async () => {
  const database = await emptyDatabase();
  await database.insertInto('migracoes').values({ nome: '999-future.sql' }).execute();
  onTestFinished(() => database.deleteFrom('migracoes').where('nome', '=', '999-future.sql').execute());
  await expect(migrate(database)).rejects.toThrow('versão mais nova');
});
