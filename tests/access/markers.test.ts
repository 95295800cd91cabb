import { read, utils } from '@e965/xlsx';
import { allPermissions } from '@webgestor/access/server';
import { GROUPINGS } from '@webgestor/analytics/contract';
import { growChain } from '@webgestor/app/demo';
import { allRoutes, AREAS } from '@webgestor/app/server';
import { completeTaxId, formatTaxId } from '@webgestor/core';
import { clientsContract } from '@webgestor/customers/contract';
import { reportsContract } from '@webgestor/reports/contract';
import { beforeAll, describe, expect, test } from 'vitest';
import { grantable } from '../../domains/access/src/profiles/grantable.server.ts';
import { startNetwork } from '../support/index.ts';
import { callEndpoint, exampleInput } from './example-input.ts';

// Each kind of protected data gets a marker, and then another. Whoever lacks its right is given neither, and is given
// the same answers and files both times, which also catches a figure that was worked out from the marker.

const COST_COLUMNS = {
  produtos: ['custo_informado', 'margem_lucro'],
  saldos: ['saldo_valor', 'custo_medio', 'ultimo_custo'],
  movimentos: ['valor', 'saldo_valor', 'custo_medio', 'ultimo_custo', 'custo_informado'],
  itens_nota: ['total_custo'],
  itens_transferencia: ['valor'],
  itens_venda: ['custo_medio', 'custo_ultima_compra'],
};

const cpfOf = (digit) => completeTaxId(`55500011${digit}`);

let network, client, pointers, reports, auditEntries;

async function saveClient(fields) {
  const [stored] = (await network.api(clientsContract.read, { id: client })).lista;
  await network.api(clientsContract.update, { ...stored, ...fields });
}

/** `plant` takes a digit, and gives the texts by which its marker would be known. */
const KINDS = {
  costs: {
    rights: ['Custos'],
    async plant(digit) {
      for (const [table, columns] of Object.entries(COST_COLUMNS))
        await network.rows(`update ${table} set ${columns.map((name) => `${name} = 73${digit}.19`).join()}`);
      await network.rows('update resumo_vendas_dia set marca = default');
      await network.rows(`update descontos_convenio set desconto = 0, mark_up = 73${digit}.19`);
      return [`73${digit}.19`, `73${digit},19`];
    },
  },
  "clients' documents, address and salary": {
    rights: ['DadosClientes'],
    async plant(digit) {
      const texts = {
        cli_rg: `RG-MARCA-${digit}`,
        cli_endereco: `Rua Marca ${digit}`,
        cli_cidade: `Vila Marca ${digit}`,
      };
      await saveClient({ ...texts, cli_cpf: cpfOf(digit), cli_salario: `864${digit}.31` });
      await network.rows(`update vendas set cpf_cupom = '${cpfOf(digit)}' where cliente_id = ${client}`);
      return [...Object.values(texts), cpfOf(digit), formatTaxId(cpfOf(digit)), `864${digit}.31`];
    },
  },
  'who the clients are': {
    rights: ['Clientes', 'CartaoFidelidade', 'Crediario', 'FechaConvenio', 'Vendas'],
    async plant(digit) {
      await saveClient({ cliente: `Marca Sigilosa ${digit}`, cli_telefone: `193333444${digit}` });
      return [`Marca Sigilosa ${digit}`, `193333444${digit}`];
    },
  },
  "clients' debts": {
    rights: ['Crediario', 'FechaConvenio'],
    async plant(digit) {
      await network.rows(
        `update debitos set valor = 92${digit}.47, saldo = 92${digit}.47 where cliente_id = ${client}`,
      );
      return [`92${digit}.47`, `92${digit},47`];
    },
  },
  expenses: {
    rights: ['ContasApagar'],
    async plant(digit) {
      await network.rows(`
        update contas_pagar set contpag_num_doc = 'MARCA${digit}', contpag_valor = 975${digit}.13,
          contpag_valorpago = case when contpag_valorpago is not null then 975${digit}.13 end
        where favorecido_id is not null`);
      return [`MARCA${digit}`, `975${digit}.13`];
    },
  },
  "the tills' money": {
    rights: ['Caixas', 'VendasDiarias'],
    async plant(digit) {
      await network.rows(
        `update caixas set operador_abertura = 'Marca ${digit}x', operador_fechamento = 'Marca ${digit}x'`,
      );
      await network.rows(`update valores_contados set valor = 642${digit}.57`);
      return [`Marca ${digit}x`, `642${digit}.57`];
    },
  },
};

beforeAll(async () => {
  network = await startNetwork({
    found: (runtime) => growChain(runtime, { stores: 2, products: 30, months: 2, salesPerDay: 2 }),
  });
  // A PDF's text is compressed, so what it would be drawn from is downloaded in its place.
  const { surroundings } = network.runtime;
  network.runtime.surroundings = {
    ...surroundings,
    workers: async (job, input) =>
      job === 'renderPdf' ? Buffer.from(JSON.stringify(input.pdf)) : surroundings.workers(job, input),
  };

  const [debt] = await network.rows(
    'select * from debitos where venda_id is not null order by fechamento_conv_id nulls last, debito_id limit 1',
  );
  const [{ produto_id }] = await network.rows(
    'select produto_id from itens_venda group by 1 order by count(*) desc, 1',
  );
  const [{ chave }] = await network.rows('select chave from notas where filial_id = 1 order by 1');
  const { venda_id, fechamento_conv_id } = debt;
  client = debt.cliente_id;
  pointers = {
    ...{ cliente_id: client, id: client, ids: String(client), venda_id, produto_id, chave },
    ...{ fechamento_conv_id, fechamento: fechamento_conv_id, porPagina: 100 },
    ...Object.fromEntries(['dataI', 'inicio', 'data_inicio'].map((name) => [name, '2026-01-01'])),
    ...Object.fromEntries(['dataF', 'final', 'data_final'].map((name) => [name, '2026-03-31'])),
  };
  reports = (await network.api(reportsContract.list, {})).lista.flatMap(({ relatorios }) => relatorios);
});

/** The values worth trying besides an endpoint's first example. */
function variantsOf({ path, input }) {
  if (input.shape.relatorio) return reports.map((report) => ({ relatorio: report.path.split('/')[1] }));
  if (path === 'busca') return ['marca', String(client), cpfOf(1)].map((texto) => ({ texto }));
  if (path === 'filtros/clientes') return [{}, { cliente: 'marca' }, { cliente: cpfOf(1) }];
  if (input.shape.searchText) return [{}, { searchText: cpfOf(1) }];
  if (input.shape.auditoria_id) return auditEntries;
  if (path.includes('curvaAbc')) return [{}, { tipoCurva: 'lucro' }, { ordem: 'lucro' }];
  if (/estatistica\/(vendas|desconto|lucro)\/[^/]*$/.test(path))
    return Object.keys(GROUPINGS).map((filtro) => ({ filtro }));
  return input.shape.filtro && path.startsWith('estatistica') ? [{ filtro: 'cliente' }] : [{}];
}

async function contentOf(reply) {
  const { path } = reply.json();
  if (!path) return reply.body;
  const file = await network.server.inject(path);
  return path.endsWith('.xlsx') ? utils.sheet_to_csv(Object.values(read(file.rawPayload).Sheets)[0]) : file.body;
}

function everyCall() {
  return allRoutes()
    .map(({ endpoint }) => endpoint)
    .filter(({ kind, access, path }) => kind === 'query' && typeof access === 'object' && path !== 'backup/')
    .flatMap((endpoint) =>
      variantsOf(endpoint).map((variant) => ({
        endpoint,
        title: `${endpoint.method} ${endpoint.path} ${JSON.stringify(variant)}`,
        input: exampleInput(endpoint, (name) => variant[name] ?? pointers[name]),
      })),
    );
}

/** What a user is given by each call: its answer, its file or its refusal. */
async function answersTo(calls, { token }) {
  const answers = [];
  for (const { endpoint, input, title } of calls) {
    const reply = await callEndpoint(network, endpoint, token, input);
    expect(reply.statusCode, `${title} ${reply.body}`).toBeLessThan(500);
    answers.push(await contentOf(reply));
  }
  return answers;
}

/** Rows may come in the order of a figure that they do not show, and saving a marker raises a version. */
const wordsOf = (text) =>
  text
    .replaceAll(/"versao":\d+/g, '')
    .split(/[^\p{L}\d.-]+/u)
    .sort()
    .join(' ');

async function plantAll(digit) {
  const markers = [];
  for (const { plant } of Object.values(KINDS)) markers.push(await plant(digit));
  return markers;
}

describe('each kind of protected data', () => {
  const everything = allPermissions(grantable({ areas: AREAS }));
  let telling;

  // Only the calls that tell something of a marker to one who may see them all are tried with each right taken away.
  beforeAll(async () => {
    await plantAll(2);
    const markers = await plantAll(1);
    auditEntries = await network.rows('select max(auditoria_id) as auditoria_id from auditoria group by entidade');
    const [calls, holder] = [everyCall(), await network.userWith(everything)];
    const first = await answersTo(calls, holder);
    await plantAll(2);
    const second = await answersTo(calls, holder);
    const isMarked = (text, texts) => texts.some((marker) => text.includes(marker));
    expect(markers.filter((texts) => !isMarked(first.join(), texts))).toEqual([]);
    telling = calls.filter((_call, index) => first[index] !== second[index] || isMarked(first[index], markers.flat()));
  }, 300_000);

  test.each(Object.entries(KINDS))(
    '%s: nothing reaches a profile without the right',
    async (_kind, { rights, plant }) => {
      const user = await network.userWith(everything.filter((name) => !rights.includes(name.split('.')[0])));
      const markers = await plant(1);
      const first = await answersTo(telling, user);
      markers.push(...(await plant(2)));
      const second = await answersTo(telling, user);

      const titlesOf = (isWrong) =>
        telling.filter((call, index) => isWrong(first[index], second[index], call)).map(({ title }) => title);
      expect(titlesOf((one, other) => markers.some((marker) => (one + other).includes(marker)))).toEqual([]);
      // These two grow with every save and every export.
      const grows = ({ endpoint }) => ['auditoria/', 'cadastros/clientes/lgpd/exportar'].includes(endpoint.path);
      expect(titlesOf((one, other, call) => !grows(call) && wordsOf(one) !== wordsOf(other))).toEqual([]);
    },
  );
});
