import type { Runtime } from '@webgestor/platform/server';
import { sql } from 'kysely';

/** Names the stored credentials that this installation's secret does not open. */
export async function unreadableCredentials({ database, surroundings }: Runtime): Promise<string[]> {
  const { rows } = await sql<{ name: string; sealed: string }>`
    select 'Senha da Farmácia Popular de ' || vendedor as name, senha_fp_cifrada as sealed from vendedores where senha_fp_cifrada is not null
    union all select 'Token do SmartPed', parametro from config_pedidos where nome = 'SMARTPED_TOKEN' and parametro <> ''
    union all select 'Certificado digital de ' || titular, segredo from certificados`.execute(database);
  return rows.filter(({ sealed }) => surroundings.vault.open(sealed) === null).map(({ name }) => name);
}
