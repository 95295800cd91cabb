import { fromColumns } from '@webgestor/database';
import { type BooksCheck, findDifferences } from '@webgestor/server';
import { sql } from 'kysely';
import { COPIED_TABLES, type CopiedTable, MARK_COLUMNS } from './copy-layout.server.ts';

/** A column's values as numbers that both databases work out alike. */
function asNumber(name: string, type: string): string {
  if (type === 'text') return `ascii(${name}) + 256 * ascii(right(${name}, 1)) + length(${name})`;
  if (type === 'timestamptz') return `floor(extract(epoch from ${name}))::bigint`;
  return type === 'boolean' ? `${name}::integer` : name;
}

/** What a store's day adds up to in each column. */
function sumsOf({ columns }: CopiedTable): string[] {
  const { dia: _day, filial_id: _store, ...others } = columns;
  return ['count(*)', ...Object.entries(others).map(([name, type]) => `coalesce(sum(${asNumber(name, type)}), 0)`)];
}

/** Compares each copy in the data folder with the sales, on the days that it holds to be up to date. */
export const checkSalesCopy: BooksCheck = async (tx, { salesCopy }) => {
  const differences: string[] = [];
  await salesCopy.readEach(async (copy, folder) => {
    for (const table of COPIED_TABLES) {
      const names = sumsOf(table).map((_sum, index) => `soma${index}`);
      const sums = sql.raw(
        sumsOf(table)
          .map((sum, index) => `${sum} as ${names[index]}`)
          .join(', '),
      );
      const copied = await fromColumns(
        copy,
        sql`
          select * from copia_dias
          left join (select dia, filial_id, ${sums} from ${sql.table(table.name)} group by 1, 2) using (dia, filial_id)`,
        { ...MARK_COLUMNS, ...Object.fromEntries(names.map((name) => [name, 'numeric'])) },
      );
      const all = (side: string) => sql.join(names.map((name) => sql.id(side, name)));
      const wrongDays = sql`
        select dia, filial_id
        from (${copied}) copied
        join resumo_vendas_dia using (dia, filial_id, marca)
        left join (select dia, filial_id, ${sums} from (${table.source}) s group by 1, 2) stored using (dia, filial_id)
        where (${all('copied')}) is distinct from (${all('stored')})`;
      const fault = `Cópia das estatísticas diferente das vendas (apague a pasta ${folder}, que é refeita sozinha)`;
      differences.push(...(await findDifferences(tx, fault, wrongDays)));
    }
  });
  return { totals: {}, differences };
};
