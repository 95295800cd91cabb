import { storesContract } from '@webgestor/stores/contract';
import { startNetwork } from '@webgestor/testing';
import { expect, test } from 'vitest';
import { profiles } from '../profiles/profiles.contract.ts';
import { auditContract } from './audit.contract.ts';
import { changesOf } from './changes.ts';

test('the trail is searched by user, period and record, and tells what changed', async () => {
  const network = await startNetwork();
  const other = await network.userWith('Administrador');
  const { perfil_id } = await network.api(profiles.create, {
    nome_perfil: 'Balcão',
    permissoes: ['Dashboard', 'Lojas'],
  });
  // 23:59 of 10 March in São Paulo, which is already the 11th in UTC.
  await network.rows("update auditoria set instante = '2026-03-11T02:59Z'");
  await other.api(profiles.update, { perfil_id, nome_perfil: 'Caixa', permissoes: ['Produtos', 'Lojas'] });
  await network.rows("update auditoria set instante = '2026-03-11T03:00Z' where acao = 'alterar'");

  const find = async (filter) => (await network.api(auditContract.list, { entidade: 'perfis', ...filter })).lista;
  const actions = async (filter) => (await find(filter)).map(({ acao }) => acao);
  expect(await actions({ registro: String(perfil_id) })).toEqual(['alterar', 'criar']);
  expect(await actions({ usuario_id: 1 })).toEqual(['criar']);
  expect(await actions({ dataF: '2026-03-10' })).toEqual(['criar']);
  expect(await actions({ dataI: '2026-03-11' })).toEqual(['alterar']);
  expect(await actions({ texto: 'balcao' })).toEqual(['criar']);
  expect(changesOf((await find())[0])).toEqual([
    { campo: 'nome_perfil', antes: 'Balcão', depois: 'Caixa' },
    { campo: 'permissoes', antes: 'Dashboard', depois: 'Produtos' },
  ]);
});

test("a change inside a store's details is spelled out", async () => {
  const { api } = await startNetwork();
  const [store] = (await api(storesContract.read, { filial_id: 2 })).lista;
  await api(storesContract.update, { ...store, dadosContador: { crc: '1SP000001' } });
  const [entry] = (await api(auditContract.list, {})).lista;
  expect([entry.assunto, entry.fantasia, changesOf(entry)]).toEqual([
    'lojas',
    'Filial Manaus',
    [{ campo: 'dadosContador.crc', antes: '', depois: '1SP000001' }],
  ]);
});
