import { invoice, item, startNetwork } from '@webgestor/testing';
import { beforeEach, describe, expect, test } from 'vitest';
import { chartOfAccounts, costCentres, establishments } from './classification.contract.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
});

describe.each([chartOfAccounts, establishments, costCentres])(
  '$screen.title',
  ({ list, read, create, update, remove, idField, nameField }) => {
    test('a record is created, changed and deleted, and the trail shows each step', async () => {
      const { api } = network;
      const key = { [idField]: (await api(create, { [nameField]: 'Água' })).retorno.insert_id };
      await api(update, { ...key, [nameField]: 'Abacate', versao: 1 });
      expect((await api(read, key)).lista).toEqual([{ ...key, [nameField]: 'Abacate', versao: 2 }]);
      expect((await api(list, {})).lista[0]).toMatchObject(key);
      await api(remove, key);
      await expect(api(read, key)).rejects.toMatchObject({ status: 404 });

      const trail = await network.rows(
        `select acao, antes->>'${nameField}' as antes, depois->>'${nameField}' as depois from auditoria where usuario = 'Dona' order by auditoria_id`,
      );
      expect(trail.map(Object.values)).toEqual([
        ['criar', null, 'Água'],
        ['alterar', 'Água', 'Abacate'],
        ['excluir', 'Abacate', null],
      ]);
    });

    test('a name cannot repeat, whatever its case and accents', async () => {
      await network.api(create, { [nameField]: 'Água' });
      expect(await network.refusalOf(() => network.api(create, { [nameField]: 'AGUA' }))).toMatchObject({
        status: 409,
        field: nameField,
      });
    });

    test('saving over a newer version is refused', async () => {
      await network.api(update, { [idField]: 1, [nameField]: 'Primeiro', versao: 1 });
      expect(
        await network.refusalOf(() => network.api(update, { [idField]: 1, [nameField]: 'Segundo', versao: 1 })),
      ).toMatchObject({ status: 409, code: 'stale-version' });
    });

    test('a record in use stays, and the message says what uses it', async () => {
      await network.load([invoice(1, [item(1, 1, '5.00')])], { lancar: true });
      expect((await network.refusalOf(() => network.api(remove, { [idField]: 1 }))).message).toContain(
        'em uso em contas a pagar (1)',
      );
    });

    test('a profile that only looks cannot write', async () => {
      const { api } = await network.userWith('Consulta');
      expect(await network.refusalOf(() => api(create, { [nameField]: 'Novo' }))).toMatchObject({ status: 403 });
    });
  },
);
