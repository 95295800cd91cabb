import { lookUpRegistry } from '@webgestor/catalog/contract';
import { barcodeKey } from '@webgestor/catalog/server';
import type { OutputOf } from '@webgestor/contract';
import type { Database, Sql } from '@webgestor/database';
import { sql } from 'kysely';
import { headOfficeColumns } from './store-rates.server.ts';

type Found = OutputOf<typeof lookUpRegistry>['lista'];

/** The PIS and COFINS list in which the CMED has a product, if it has it. */
export function listedTaxList(productId: Sql): Sql {
  return sql`(
    select min(m.prod_lista) from codigos_barras b join cmed_medicamentos m on m.gtins @> array[b.gtin]
    where b.produto_id = ${productId})`;
}

/** A medicine as the CMED list has it, with its ceiling at the head office. */
export async function listedMedicine(tx: Database, ean: string): Promise<Found> {
  const rates = await headOfficeColumns(tx);
  const { rows } = await sql<Found[number] & { produto: string }>`
    select produto, apresentacao, substancia, laboratorio, registro as registroms, prod_lista,
      (select min(fornecedor_id) from fornecedores where forn_cnpj = m.cnpj) as fornecedor_id,
      pmc ->> case when isento_icms then ${rates.isento} when generico then ${rates.generico}
        else ${rates.comum} end as pmc
    from cmed_medicamentos m
    where gtins @> array[${barcodeKey(ean)}::text]
    order by (pmc ->> '18')::numeric
    limit 1`.execute(tx);
  return rows.map((row) => ({
    ...row,
    ean,
    produto: row.produto.slice(0, 50),
    apresentacao: row.apresentacao?.slice(0, 50),
  }));
}
