import { notFound, refusal } from '@webgestor/contract';
import { among, excluded, insertRows } from '@webgestor/database';
import type { Stored, Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { type RawBuilder, sql } from 'kysely';
import { COUNT_STATES } from './counts.contract.ts';

export type Count = Stored<'contagens'>;

/** Locks a count of one of the actor's stores, after that store. */
export async function lockCount({ tx, actor }: Work, id: number): Promise<Count> {
  const query = tx
    .selectFrom('contagens')
    .selectAll()
    .where('contagem_id', '=', id)
    .where(among('filial_id', actor.storeIds));
  await lockStores(tx, [(await query.executeTakeFirstOrThrow(() => notFound('Contagem não encontrada.'))).filial_id]);
  return query.executeTakeFirstOrThrow();
}

export async function lockOpenCount(work: Work, id: number): Promise<Count> {
  const count = await lockCount(work, id);
  if (count.situacao === 'aberta') return count;
  throw refusal('count-closed', `Esta contagem já foi ${COUNT_STATES[count.situacao].toLowerCase()}.`, { status: 409 });
}

export function outsideCount(
  count: Count,
  product: { produto: string; categoria_id: number | null },
): string | undefined {
  const belongs = count.categoria_id === null || count.categoria_id === product.categoria_id;
  return belongs ? undefined : `${product.produto} não é da categoria desta contagem.`;
}

/** Makes these the counted quantities of their products, as they stood at an instant. */
export async function setCounted(
  { tx, now }: Work,
  { contagem_id }: Count,
  lines: readonly { produto_id: number; quantidade: string }[],
  contado_em: Date,
): Promise<void> {
  const rows = lines.map(({ produto_id, quantidade }) => ({
    contagem_id,
    linha: produto_id,
    produto_id,
    quantidade,
    contado_em,
    lido_em: now,
  }));
  await insertRows(tx, 'itens_contagem', rows)
    .onConflict((conflict) =>
      conflict.columns(['contagem_id', 'linha']).doUpdateSet(excluded('quantidade', 'contado_em', 'lido_em')),
    )
    .execute();
}

/** The balances within an open count's reach that it has not counted. One that has moved since it opened does exist. */
export function uncounted({ contagem_id, filial_id, categoria_id, aberta_em, situacao }: Count): RawBuilder<unknown> {
  return sql`
    select s.*, exists (
      select from movimentos m
      where m.filial_id = s.filial_id and m.produto_id = s.produto_id and m.instante > ${aberta_em}) as moved
    from saldos s join produtos p using (produto_id)
    where ${situacao === 'aberta'} and s.filial_id = ${filial_id} and s.saldo <> 0
      and ${categoria_id ? sql`p.categoria_id = ${categoria_id}` : sql`true`}
      and not exists (select from itens_contagem i where i.contagem_id = ${contagem_id} and i.linha = s.produto_id)`;
}
