import { ofxOf, SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import { addDays, toLocalTime } from '@webgestor/core';
import { readUpload, sameThread } from '@webgestor/files';
import {
  acquirerSheet,
  cardFees,
  cardsContract,
  creditsContract,
  forecastCash,
  moneyAccounts,
  moneyAccountsContract,
  payersContract,
  reconciliationContract,
  statementsContract,
} from '@webgestor/treasury/contract';
import { sql } from 'kysely';
import { workbook } from '../support/sheets.ts';
import { bulkDatabase } from './bulk-database.ts';
import { countingServer } from './counting-server.ts';
import { median, mediansOf, seconds, timed, times } from './measure.ts';

const today = toLocalTime(new Date(), 'America/Sao_Paulo').date;
const ago = (days) => addDays(today, -days);

/** Once, a kept chain gets fees, a safe in each store, and 90 days of statements with one deposit in fifty missing. */
async function openTreasury({ api, database }, size, report) {
  if ((await api(moneyAccounts.list, {})).lista.length > 0) return;
  for (const [modalidade, prazo_dias] of [
    ['debito', 1],
    ['credito', 30],
  ])
    await api(cardFees.create, { modalidade, prazo_dias, taxa_percentual: '2', vigente_desde: '2020-01-01' });
  report(`Working out every day of ${size}, once`, seconds(await timed(() => api(cardsContract.summary, {}))));
  const opening = { data_abertura: ago(90), saldo_inicial: '0' };
  await api(moneyAccounts.create, { ...opening, conta_financeira: 'Banco', tipo_conta: 'banco', numero_conta: '1' });
  for (const { filial_id } of await database.selectFrom('filiais').select('filial_id').execute())
    await api(moneyAccounts.create, {
      ...opening,
      conta_financeira: `Cofre ${filial_id}`,
      tipo_conta: 'cofre',
      filial_id,
      recolhe_caixas: true,
    });
  for (const [from, to] of [
    [ago(90), ago(61)],
    [ago(60), ago(31)],
    [ago(30), ago(1)],
  ]) {
    const { rows } = await sql`
      select vencimento as date, bruto - taxa - (deposito_id % 50 = 0)::integer as amount, modalidade as memo, deposito_id as id
      from depositos_cartao where vencimento between ${from} and ${to}`.execute(database);
    const time = await timed(() =>
      api(statementsContract.load, { arquivo: Buffer.from(ofxOf({ bank: '1', number: '1', from, to, rows })) }),
    );
    if (to === ago(1))
      report(`Loading and matching a month's statement of ${rows.length} rows, at ${size}`, seconds(time));
  }
  await sql`analyze`.execute(database);
}

const LISTS = {
  'Bancos e Cofres': [moneyAccountsContract.balances, {}],
  "The bank account's movements": [moneyAccountsContract.statement, { conta_financeira_id: 1 }],
  "A safe's movements": [moneyAccountsContract.statement, { conta_financeira_id: 2 }],
  'Pending statement rows': [reconciliationContract.rows, { conta_financeira_id: 1 }],
  "Our balance beside the bank's": [reconciliationContract.summary, { conta_financeira_id: 1 }],
  "Cards' totals": [cardsContract.summary, {}],
  "Cards' calendar": [cardsContract.calendar, { mes: today }],
  "A month's deposits": [cardsContract.deposits, { dataI: ago(30), dataF: today }],
  'Late deposits': [cardsContract.deposits, { situacao: 'atrasado' }],
  'Sales that the acquirer lacks': [cardsContract.faults, { tipo: 'sem_adquirente' }],
  "Payers' months": [payersContract.list, {}],
  "Suppliers' credits": [creditsContract.list, {}],
  'The forecast': [forecastCash, {}],
};

export async function benchTreasuryLists(report) {
  const servers = [];
  try {
    for (const size of ['usual', 'tenfold']) {
      servers.push(await countingServer(await bulkDatabase(size), SAMPLE_CREDENTIALS));
      await openTreasury(servers.at(-1), size, report);
    }
    for (const [name, call] of Object.entries(LISTS)) {
      const [usual, tenfold] = await mediansOf(
        ...servers.map(
          ({ api }) =>
            () =>
              api(...call),
        ),
      );
      report(
        `${name}: usual, tenfold (target: 2×)`,
        `${seconds(usual)}, ${seconds(tenfold)}: ${times(tenfold / usual)}`,
      );
    }
  } finally {
    for (const server of servers) await server.close();
  }
}

/**
 * One store's last 50,000 card sales as its acquirer would list them, or fewer of them over the same days. Half have no
 * time, and one in a hundred is overcharged.
 */
async function acquirerWorkbook(database, count) {
  const { rows } = await sql`
    select to_char(dia, 'DD/MM/YYYY'), case when venda_id % 2 = 0 then to_char(instante at time zone 'America/Sao_Paulo', 'HH24:MI') end as hora,
      venda_id, case forma when '03' then 'Crédito' else 'Débito' end as modalidade, 'Visa' as bandeira, valor::float8 as bruto,
      (valor - round(valor * case when venda_id % 100 = 0 then 0.05 else 0.02 end, 2))::float8 as liquido
    from pagamentos_vigentes
    where filial_id = 1 and forma in ('03', '04') and valor > 0
    order by instante desc
    limit 50000`.execute(database);
  return workbook([
    ['Data da venda', 'Hora', 'NSU', 'Modalidade', 'Bandeira', 'Valor bruto', 'Valor líquido'],
    ...rows.filter((_, index) => index % (rows.length / count) === 0).map(Object.values),
  ]);
}

export async function benchAcquirer(report) {
  const server = await countingServer(await bulkDatabase('usual'), SAMPLE_CREDENTIALS);
  const { api, database, measure } = server;
  try {
    await openTreasury(server, 'usual', report);
    for (const count of [50, 50_000]) {
      const arquivo = await acquirerWorkbook(database, count);
      const [readings, loads] = [[], []];
      let rows;
      for (let run = 0; run < 3; run += 1) {
        readings.push(await timed(() => readUpload(sameThread, acquirerSheet.columns, { arquivo }, new Date())));
        loads.push(
          await measure(async () => (rows = (await api(acquirerSheet.load, { filial_id: 1, arquivo })).totais.criado)),
        );
        await api(cardsContract.removeSheet, (await api(cardsContract.sheets, {})).lista[0]);
      }
      const [reading, loading] = [median(readings), median(loads.map(({ time }) => time))];
      report(`${rows} acquirer rows: SQL statements (target: the same)`, loads[0].statements);
      if (count > 50)
        report(
          `${rows} acquirer rows: reading; reading, storing and matching (target: 3×)`,
          `${seconds(reading)}; ${seconds(loading)}: ${times(loading / reading)}`,
        );
    }
  } finally {
    await server.close();
  }
}
