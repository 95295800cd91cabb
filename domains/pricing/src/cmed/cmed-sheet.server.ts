import { fullName, isAboveZero } from '@webgestor/catalog/contract';
import { lockCatalog } from '@webgestor/catalog/server';
import { mapInTurns, type RowResult } from '@webgestor/contract';
import { formatDate, type IsoDate, parseDate, toInstant, toLocalTime } from '@webgestor/core';
import { type Database, insertRows } from '@webgestor/database';
import { serveSheet, type SheetRow } from '@webgestor/files';
import type { Stored, Work } from '@webgestor/server';
import { headOffice, requireEveryStore } from '@webgestor/stores/server';
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import { cmedSheet, PRICE_KEYS, type PriceKey } from './cmed-sheet.contract.ts';
import { CMED_RATES } from './cmed.contract.ts';
import { matchCeilings } from './match-ceilings.server.ts';
import { ratesOfStores } from './store-rates.server.ts';

type Values = SheetRow<typeof cmedSheet>['values'];
type Medicine = Omit<Stored<'cmed_medicamentos'>, 'pmc'> & { pmc: Record<string, string> };

const TAX_LISTS: Record<string, Medicine['prod_lista']> = { positiva: '+', negativa: '-', neutra: 'N' };

const barcodesOf = ({ ean1, ean2, ean3 }: Values): string[] => [
  ...new Set([ean1, ean2, ean3].filter((ean) => ean !== undefined)),
];

function pricesAt(values: Values, keys: readonly PriceKey[]): Record<string, string> {
  const prices: Record<string, string> = {};
  for (const key of keys) {
    const price = values[`pmc ${key}`];
    if (isAboveZero(price)) prices[key] = price;
  }
  return prices;
}

function medicineOf(values: Values): Medicine {
  const {
    produto,
    apresentacao = null,
    substancia = null,
    laboratorio = null,
    cnpj = null,
    registro = null,
    ggrem,
    tipo = '',
    lista = '',
  } = values;
  const gtins = barcodesOf(values).map((ean) => ean.padStart(14, '0'));
  return {
    chave: ggrem ?? [gtins[0], registro, produto.slice(0, 200), apresentacao?.slice(0, 400)].join('/'),
    produto,
    apresentacao,
    substancia,
    laboratorio,
    cnpj,
    registro,
    prod_lista: TAX_LISTS[lista.toLowerCase()] ?? null,
    generico: /^gen[eé]rico/i.test(tipo),
    isento_icms: values.isento_icms ?? false,
    gtins,
    pmc: pricesAt(values, PRICE_KEYS),
  };
}

/** What tells whether a row changed. */
const digestOf = ({ gtins, pmc }: Pick<Medicine, 'gtins' | 'pmc'>): string =>
  [gtins.join(), ...PRICE_KEYS.map((key) => pmc[key] ?? '')].join(';');

async function storedDigests(tx: Database): Promise<Map<string, string>> {
  const prices = PRICE_KEYS.map((key) => sql`coalesce(pmc ->> ${key}, '')`);
  const { rows } = await sql<{ chave: string; digest: string }>`
    select chave, concat_ws(';', array_to_string(gtins, ','), ${sql.join(prices)}) as digest
    from cmed_medicamentos`.execute(tx);
  return new Map(rows.map(({ chave, digest }) => [chave, digest]));
}

/** The list says when it was published. One of today, or with no date, counts from now, so that it beats what was typed before. */
async function editionOf(
  { tx, now }: Work,
  given: IsoDate | null | undefined,
  titles: string,
): Promise<Stored<'cmed_edicao'>> {
  const { fuso } = await headOffice(tx);
  const today = toLocalTime(now, fuso).date;
  const publicada_em = given ?? parseDate(/publicada em (\d\d\/\d\d\/\d{4})/i.exec(titles)?.[1] ?? '') ?? today;
  return { publicada_em, vigente_em: publicada_em >= today ? now : toInstant(`${publicada_em}T00:00:00`, fuso) };
}

export const cmedSheetArea = serveSheet({
  kind: cmedSheet,
  entity: 'cmed_medicamentos',

  present(values) {
    const { chave: _key, gtins: _gtins, pmc, ...medicine } = medicineOf(values);
    const at = (suffix: string): Record<string, string | undefined> =>
      Object.fromEntries(CMED_RATES.map((rate) => [rate, pmc[rate + suffix]]));
    return { ...medicine, barcodes: barcodesOf(values), pmc: at(''), pmcAlc: at(' ALC') };
  },

  async plan(work, rows, { data }, { titles }) {
    const { tx } = work;
    await requireEveryStore(work, 'importar a tabela CMED, que muda o PMC da rede toda');
    await sql`lock table cmed_edicao in exclusive mode`.execute(tx);
    const edition = await editionOf(work, data, titles);
    const last = await tx.selectFrom('cmed_edicao').select('publicada_em').executeTakeFirst();
    const stored = await storedDigests(tx);
    const medicines = new Map<string, Medicine>();

    const results = await mapInTurns(rows, ({ line, values }): RowResult => {
      const medicine = medicineOf(values);
      // A spreadsheet that rounded the codes makes rows share one.
      if (medicines.has(medicine.chave)) medicine.chave += `/${line}`;
      medicines.set(medicine.chave, medicine);
      const before = stored.get(medicine.chave);
      return {
        linha: line,
        registro: fullName(medicine),
        situacao: before === undefined ? 'criado' : before === digestOf(medicine) ? 'igual' : 'alterado',
      };
    });

    const isOlder = last && last.publicada_em > edition.publicada_em;
    return {
      results,
      notes: [
        `Lista de ${formatDate(edition.publicada_em)}.`,
        ...(isOlder ? [`Atenção: ela substitui uma mais nova, de ${formatDate(last.publicada_em)}.`] : []),
      ],
      async apply() {
        await tx.deleteFrom('cmed_edicao').execute();
        await tx.insertInto('cmed_edicao').values(edition).execute();
        await tx.deleteFrom('cmed_medicamentos').execute();
        for (const some of chunk([...medicines.values()], 2000))
          await insertRows(tx, 'cmed_medicamentos', some).execute();
        await lockCatalog(tx);
        await matchCeilings(work, await ratesOfStores(tx));
      },
    };
  },
});
