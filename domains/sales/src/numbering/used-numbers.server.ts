import type { Database } from '@webgestor/database';
import { checkFor } from '@webgestor/server';
import { sql } from 'kysely';

/** Records that the numbers of these keys are taken, and skips any name that is no key. Their stores must be locked. */
export async function noteNumbers(tx: Database, keys: readonly string[]): Promise<void> {
  if (keys.length === 0) return;
  await sql`
    insert into numeros_usados as stored
    select cnpj, modelo, serie, mes, range_agg(int4range(numero, numero + 1))
    from unnest(${keys}::text[]) given (chave), numeracao_da_chave(chave)
    group by cnpj, modelo, serie, mes
    order by cnpj, modelo, serie, mes
    on conflict (cnpj, modelo, serie, mes) do update set numeros = stored.numeros + excluded.numeros`.execute(tx);
}

export const checkNumbers = checkFor({
  'Documento fora da numeração usada': sql`
    select cnpj, modelo, serie, mes
    from (
      select cnpj, modelo, serie, mes, range_agg(int4range(numero, numero + 1)) as numeros
      from (
        select chave from vendas where chave is not null
        union all select documento from vendas_canceladas
        union all select chave from notas_saida) known, numeracao_da_chave(chave)
      group by cnpj, modelo, serie, mes) documents
    left join numeros_usados u using (cnpj, modelo, serie, mes)
    where (u.numeros @> documents.numeros) is not true`,
});
