import { allPermissions } from '@webgestor/access/server';
import { growChain } from '@webgestor/app/demo';
import { allRoutes, AREAS } from '@webgestor/app/server';
import { beforeAll, expect, test } from 'vitest';
import { grantable } from '../../domains/access/src/profiles/grantable.server.ts';
import { invoice, item, startNetwork } from '../support/index.ts';
import { callEndpoint, exampleInput } from './example-input.ts';

// These tests walk whatever is declared, over a small sample chain, so a new endpoint needs nothing added here.

const endpoints = allRoutes().map(({ endpoint }) => endpoint);
const titled = (list) => list.map((endpoint) => [`${endpoint.method} ${endpoint.path}`, endpoint]);
const guarded = endpoints.filter(({ access }) => typeof access === 'object');
const forStores = endpoints.filter(({ access }) => access === 'storeKey');
const EVERY_PERMISSION = allPermissions(grantable({ areas: AREAS }));

/** Fields that a schema lets pass, and that a person's save must have. */
const REQUIRED_BY_RULE = {
  comissao_id: 1,
  ...Object.fromEntries(
    ['inscrestadual', 'endereco', 'ender_num', 'bairro', 'cidade'].map((name) => [`forn_${name}`, '1']),
  ),
  forn_uf: 'SP',
  forn_cep: '13010000',
};

let network, storeKey, outsider, lacking, theirs, theirKeys;

beforeAll(async () => {
  network = await startNetwork({
    found: (runtime) => growChain(runtime, { stores: 2, products: 60, months: 1, salesPerDay: 2 }),
  });
  [theirs] = await network.rows('select * from filiais where filial_id = 2');
  outsider = await network.userWith(EVERY_PERMISSION, [1]);
  lacking = await network.userWith([]);
  storeKey = (await network.till(1)).key;

  // For each table that belongs to stores, the key of one of the other store's rows.
  const keys = await network.rows(`
    select conrelid::regclass::text as source, attname as field from pg_constraint join pg_attribute on attrelid = conrelid and array[attnum] = conkey
    where contype = 'p' and exists (select from pg_attribute where attrelid = conrelid and attname = 'filial_id')`);
  theirKeys = {};
  for (const { source, field } of keys)
    theirKeys[field] =
      (await network.rows(`select max(${field}) as key from ${source} where filial_id = 2`))[0].key ?? theirKeys[field];
});

const call = (...request) => callEndpoint(network, ...request);

async function theirRows() {
  const tables = await network.rows(
    "select relname from pg_class c join pg_attribute on attrelid = c.oid where attname = 'filial_id' and relkind = 'r'",
  );
  return network.rows(
    `select ${tables.map(({ relname }) => `(select md5(string_agg(t::text, '' order by t::text)) from ${relname} t where filial_id = 2) as ${relname}`).join()}`,
  );
}

test('only signing in, health, files and quotation links are public', () => {
  expect(
    endpoints.filter(({ access, path }) => access === 'public' && !/^(login\/|saude$|arquivos\/|cotacao\/)/.test(path)),
  ).toEqual([]);
});

test.each(titled(guarded))('%s needs a token, and its own permission', async (_title, endpoint) => {
  const { permission } = endpoint.access;
  for (const token of [undefined, 'inventado', storeKey]) expect((await call(endpoint, token)).statusCode).toBe(401);
  if (permission === null) return;
  expect(EVERY_PERMISSION).toContain(permission);
  await network.database
    .updateTable('perfis')
    .set({ permissoes: EVERY_PERMISSION.filter((each) => each !== permission) })
    .where('perfil_id', '=', lacking.perfil_id)
    .execute();
  expect((await call(endpoint, lacking.token)).statusCode).toBe(403);
});

test.each(titled(guarded.filter(({ access }) => access.scope === 'store')))(
  "%s neither shows nor changes another store's data",
  async (_title, endpoint) => {
    const recipient = { cnpj: theirs.cnpj, name: theirs.razao_social, uf: theirs.estado, city: theirs.cidade };
    const theirInvoice = invoice(77, [item(1, 1, '1.00')], { recipient });
    const pointers = {
      ...theirKeys,
      cnpj_loja: theirs.cnpj,
      xml_original: Buffer.from(theirInvoice.bytes).toString('base64'),
      texto: theirs.fantasia,
      senha: 'uma senha longa',
      ...REQUIRED_BY_RULE,
    };
    const before = await theirRows();

    // By naming the store; then by its records' keys under one's own store, under all stores, and under none.
    for (const filial_id of [2, 1, 0, undefined]) {
      const input = exampleInput(endpoint, (name) =>
        name === 'filial_id' ? filial_id : name === 'conteudo' ? pointers.xml_original : pointers[name],
      );
      const reply = await call(endpoint, outsider.token, input);
      expect(reply.statusCode, reply.body).toBeLessThan(500);
      if (filial_id) expect(reply.json().tipo, reply.body).not.toBe('invalid-input');
      if (input.filial_id === 2) expect(reply.statusCode).toBe(403);
      // A refusal may name the store that it is about.
      if (reply.statusCode === 200 && endpoint.kind === 'query')
        for (const sign of ['"filial_id":2,', theirs.fantasia, theirs.cnpj, pointers.chave])
          expect(reply.body).not.toContain(sign);
    }
    expect(await theirRows()).toEqual(before);
  },
);

test.each(titled(forStores))("%s needs a store's key, and keeps to that store", async (_title, endpoint) => {
  for (const token of [undefined, 'inventado', network.token])
    expect((await call(endpoint, token)).statusCode).toBe(401);
  const before = await theirRows();
  const input = exampleInput(endpoint, (name) => (name === 'filial_id' ? undefined : theirKeys[name]));
  const reply = await call(endpoint, storeKey, input);
  expect(reply.statusCode, reply.body).toBeLessThan(500);
  expect(reply.body).not.toContain(theirs.cnpj);
  expect(await theirRows()).toEqual(before);
});

test('Ctrl+K finds a record only for those who may open its screen', async () => {
  const search = async (token) =>
    (await call({ method: 'GET', path: 'busca' }, token, { texto: 'balcao manha' })).json().lista;
  expect(await search(outsider.token)).toMatchObject([
    { grupo: 'Vendedores', titulo: 'Balcão manhã · Ipê Centro', path: 'vendedores?registro=1' },
  ]);
  expect(await search((await network.userWith('Compras')).token)).toEqual([]);
});
