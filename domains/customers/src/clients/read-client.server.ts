import { notFound } from '@webgestor/contract';
import type { Database } from '@webgestor/database';
import type { Client } from './clients.contract.ts';

export async function readClient(tx: Database, id: number): Promise<Client> {
  const stored = await tx
    .selectFrom('clientes as c')
    .leftJoin('fotos_clientes as f', 'f.cliente_id', 'c.cliente_id')
    .selectAll('c')
    .select('f.cli_foto')
    .where('c.cliente_id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('Cliente não encontrado.'));
  const dependentes = await tx
    .selectFrom('dependentes')
    .select(['dependente_id', 'dependente'])
    .where('cliente_id', '=', id)
    .orderBy('dependente_id')
    .execute();
  const { anonimizado_em, cli_senha_hash: _pin, senha_clientapp_hash: _password, ...client } = stored;
  return { ...client, dependentes, anonimizado: anonimizado_em !== null };
}
