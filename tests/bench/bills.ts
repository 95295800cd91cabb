import { billsContract } from '@webgestor/payables/contract';
import { install } from '../support/installation.ts';
import { SERVER_URL } from '../support/postgres.ts';
import { countingServer } from './counting-server.ts';
import { median, timed, times } from './measure.ts';

const MONTH = { pagina: 1, status: 'T', periodo: { dataI: '2025-06-01', dataF: '2025-06-30' } };

/** Bills that fall due evenly over the `days` up to the end of 2025, all paid but the last month's. */
async function fill(program, count, days) {
  await program.sql(`
    truncate contas_pagar restart identity cascade;
    insert into favorecidos (favorecido) select 'Favorecido ' || n from generate_series(1, 200) n on conflict do nothing;
    insert into contas_pagar (filial_id, favorecido_id, estabelecimento_id, plano_contas_id, contpag_num_doc, contpag_emissao,
                              contpag_vencimento, contpag_valor, contpag_datapag, contpag_valorpago, mes_refer, ano_refer)
    select 1 + n % 2, 1 + n % 200, 1, 1 + n % 11, n, due - 28, due, amount,
           case when due < '2025-12-01' then due end, case when due < '2025-12-01' then amount end, 1, 2025
    from generate_series(1, ${count}) n,
      lateral (select date '2025-12-31' - ((${count} - n)::bigint * ${days} / ${count})::integer as due,
                      (1000 + n::bigint * 7919 % 500000) / 100.0 as amount) terms`);
  await program.sql('vacuum analyze contas_pagar');
}

async function firstPage(api) {
  const runs = [];
  for (let run = 0; run < 120; run += 1) runs.push(await timed(() => api(billsContract.list, MONTH)));
  return { time: median(runs.slice(40)), total: (await api(billsContract.list, MONTH)).total };
}

export async function benchBills(report) {
  if (!SERVER_URL) return report('Needs TEST_DATABASE_URL', '');
  const program = await (await install()).setUp();
  const { api, measure, close } = await countingServer(program.databaseUrl);
  try {
    let small;
    for (const [count, years] of [
      [20_000, 2],
      [200_000, 20],
      [200_000, 2],
    ]) {
      await fill(program, count, 365 * years);
      const { time, total } = await firstPage(api);
      const ratio = small ? `, ${times(time / small)} (target: 3×)` : '';
      report(
        `First page and totals of a month of ${total} bills, among ${count}`,
        `${(time * 1000).toFixed(1)} ms${ratio}`,
      );
      small ??= time;
    }

    const counts = [];
    for (const [last, length] of [
      [200_000, 5],
      [199_000, 500],
    ]) {
      const contas = Array.from({ length }, (_, index) => ({ contas_pagar_id: last - index }));
      counts.push((await measure(() => api(billsContract.pay, { contas }))).statements);
    }
    report('SQL statements to pay 5 bills and 500 (target: the same)', counts.join(' and '));
  } finally {
    await close();
    await program.remove();
  }
}
