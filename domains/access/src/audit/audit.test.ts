import { audit } from '@webgestor/server';
import { storesContract } from '@webgestor/stores/contract';
import { startNetwork } from '@webgestor/testing';
import { expect, test } from 'vitest';
import { profiles } from '../profiles/profiles.contract.ts';
import { auditContract } from './audit.contract.ts';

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
  expect((await network.api(auditContract.read, (await find())[0])).alteracoes).toEqual([
    { campo: 'Nome do perfil', antes: 'Balcão', depois: 'Caixa' },
    { campo: 'Permissões', antes: 'Principal', depois: 'Produtos' },
  ]);
});

test("a change inside a store's details is spelled out", async () => {
  const { api, userWith } = await startNetwork();
  const manager = await userWith('Gerente', [1]);
  const [store] = (await api(storesContract.read, { filial_id: 2 })).lista;
  await api(storesContract.update, {
    ...store,
    dadosContador: { cpf: '12345678909' },
    campos_da_central: ['prod_prvenda'],
  });
  const [entry] = (await api(auditContract.list, {})).lista;
  expect([entry.assunto, entry.fantasia, (await api(auditContract.read, entry)).alteracoes]).toEqual([
    'lojas',
    'Filial Manaus',
    [
      { campo: 'Contador: CPF', antes: '', depois: '123.456.789-09' },
      { campo: 'Somente a central define', antes: '', depois: 'Preço de venda' },
    ],
  ]);
  await expect(manager.api(auditContract.read, entry)).rejects.toMatchObject({ status: 404 });
});

test('ids, codes, figures and days are shown as a person reads them', async () => {
  const network = await startNetwork();
  await network.run((work) =>
    audit(work, {
      action: 'alterar',
      entity: 'produtos',
      description: 'Dipirona',
      before: { categoria_id: 1, tipo_preco: 'L', pmc: '1200.50', lojas: [1], contpag_vencimento: null, versao: 1 },
      after: {
        categoria_id: 999,
        tipo_preco: 'M',
        pmc: '1200.50',
        lojas: [1, 2],
        contpag_vencimento: '2026-03-31',
        hospitalar: '2.5000',
        versao: 2,
      },
    }),
  );
  const [entry] = (await network.api(auditContract.list, {})).lista;
  expect((await network.api(auditContract.read, entry)).alteracoes.map(Object.values)).toEqual([
    ['Categoria', 'Medicamentos de referência', '999'],
    ['Embalagem hospitalar', '', '2,5'],
    ['Lojas', '', 'Filial Manaus'],
    ['Tipo de preço', 'Liberado', 'Monitorado'],
    ['Vencimento', '', '31/03/2026'],
  ]);
});
