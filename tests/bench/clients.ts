import { addDays } from '@webgestor/core';
import { clientsContract } from '@webgestor/customers/contract';
import { closingDocuments, closingsContract } from '@webgestor/receivables/contract';
import { install } from '../support/installation.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { countingServer } from './counting-server.ts';
import { median, seconds, timed, times } from './measure.ts';

const SYLLABLES =
  "array['ba','ce','di','fo','gu','la','me','ni','po','ru','sa','te','vi','xo','zu','ja','ca','mo','ri','lu']";

/** Names of three made-up words, from 400 first names and 8,000 surnames, so that a larger chain has more namesakes. */
async function addClients(program, first, last) {
  await program.sql(`
    create function pg_temp.word(seed text, size integer) returns text language sql return (
      select initcap(string_agg((${SYLLABLES})[1 + abs(hashtext(seed || part)::bigint) % 20], '')) from generate_series(1, size) part);
    insert into clientes (cliente, cli_cpf, cli_data_cadastro)
    select concat_ws(' ', pg_temp.word(n || 'a', 2), pg_temp.word(n || 'b', 3), pg_temp.word(n || 'c', 3)), (90000000000 + n)::text, '2025-01-01'
    from generate_series(${first}, ${last}) n`);
  await program.sql('vacuum analyze clientes');
}

async function timeSearches(api, searches) {
  const figures = {};
  for (const [kind, searchText] of Object.entries(searches)) {
    const runs = [];
    for (let run = 0; run < 60; run += 1) runs.push(await timed(() => api(clientsContract.search, { searchText })));
    figures[kind] = { time: median(runs.slice(20)), total: (await api(clientsContract.search, { searchText })).total };
  }
  return figures;
}

async function closeAgreement(program, { api, measure }, convenio_id, clients, items) {
  const fechamento = addDays(new Date().toISOString().slice(0, 10), -1);
  await program.sql(`
    insert into convenios (convenio_id, convenio) values (${convenio_id}, 'Convênio ${convenio_id}');
    insert into debitos (cliente_id, filial_id, convenio_id, tipo, data_compra, faturavel_em, vencimento, valor, saldo)
    select 1 + n % ${clients}, 1 + n % 2, ${convenio_id}, 'fichario', day, day, day + 30, amount, amount
    from generate_series(1, ${items}) n, lateral (select date '${fechamento}' - n % 28 as day, (100 + n % 9000) / 100.0 as amount) terms;
    analyze debitos`);
  return measure(() => api(closingsContract.close, { convenio_id, fechamento, vencimento: addDays(fechamento, 10) }));
}

export async function benchClients(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const program = await (await install()).setUp();
  const server = await countingServer(program.databaseUrl);
  const { api, measure } = server;
  try {
    await addClients(program, 1, 20_000);
    const { cliente, cli_cpf } = (await api(clientsContract.read, { id: 777 })).lista[0];
    const [firstName, surname] = cliente.split(' ');
    const searches = {
      'a whole name': cliente,
      'a surname': surname,
      'a first name': firstName,
      'a CPF': cli_cpf,
      nothing: '',
    };
    const small = await timeSearches(api, searches);
    await addClients(program, 20_001, 200_000);
    for (const [kind, { time, total }] of Object.entries(await timeSearches(api, searches)))
      report(
        `Search for ${kind} among 200,000 clients, ${total} found`,
        `${seconds(time)}, ${times(time / small[kind].time)} of 20,000 (target: 3×)`,
      );

    const [few, many] = [
      await closeAgreement(program, server, 1, 10, 10),
      await closeAgreement(program, server, 2, 2000, 50_000),
    ];
    report(
      'SQL statements to close 10 items and 50,000 (target: the same)',
      `${few.statements} and ${many.statements}`,
    );
    report('Closing 2,000 clients and 50,000 items', seconds(many.time));
    for (const [what, endpoint, input] of [
      ['A page of its detail', closingsContract.details, { fechamento: 2, porPagina: 20 }],
      ['Its totalised PDF', closingDocuments.totalised, { fechamento_conv_id: 2 }],
      ['Receiving it', closingsContract.receive, { fechamento: 2 }],
    ])
      report(what, seconds((await measure(() => api(endpoint, input))).time));
  } finally {
    await server.close();
    await program.remove();
  }
}
