import { decimal } from '@webgestor/core';
import { audit, type Work } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';
import { type RawBuilder, sql } from 'kysely';
import { lockCatalog } from '../products/lock-catalog.server.ts';

// A commission pattern and a maximum discount are per store, and inherited like prices.

const HOLDERS = {
  categorias: { terms: 'condicoes_categoria', id: 'categoria_id' },
  fornecedores: { terms: 'condicoes_fornecedor', id: 'fornecedor_id' },
} as const;

type Holder = keyof typeof HOLDERS;

export interface Terms {
  padrao_comissao_id: number | null;
  desconto_maximo: string;
}

/** Every category or supplier with the terms that hold in a store, and the name of the place that they come from. */
export function withTerms(holder: Holder, storeId: number | undefined): RawBuilder<Terms> {
  const { terms, id } = HOLDERS[holder];
  return sql`
    select r.*, loja.filial_id, t.padrao_comissao_id, coalesce(t.desconto_maximo, 0.00) as desconto_maximo,
           c.padrao_comissao, c.percentual, t.central
    from ${sql.table(holder)} r
    join filiais loja on ${storeId ? sql`loja.filial_id = ${storeId}` : sql`loja.is_central`}
    left join lateral (
      select t.*, coalesce(c.central, f.fantasia) as central
      from herancas h
      join ${sql.table(terms)} t on t.filial_id = h.origem_id and t.${sql.id(id)} = r.${sql.id(id)}
      join filiais f on f.filial_id = h.origem_id
      left join centrais c on c.filial_id = h.origem_id
      where h.filial_id = loja.filial_id order by h.nivel limit 1
    ) t on true
    left join padroes_comissao c on c.padrao_comissao_id = t.padrao_comissao_id`;
}

/** Gives one term, in one store, to the products `p` that pass a test. */
export async function setProductTerm<Name extends keyof Terms>(
  { tx }: Work,
  { storeId, products }: { storeId: number; products: RawBuilder<unknown> },
  name: Name,
  value: Terms[Name],
): Promise<void> {
  await lockCatalog(tx);
  await sql`
    insert into precos (produto_id, filial_id, ${sql.id(name)})
    select produto_id, v.filial_id, ${value}
    from produtos p join precos_vigentes v using (produto_id)
    where v.filial_id = ${storeId} and v.${sql.id(name)} is distinct from ${value} and ${products}
    on conflict (produto_id, filial_id) do update set ${sql.id(name)} = excluded.${sql.id(name)}`.execute(tx);
}

interface TermsChange extends Terms {
  id: number;
  name: string;
  /** A new record's terms are the head office's, so that every store starts with them. */
  isNew: boolean;
  filial_id: number;
  atualizar_padrao_comissao?: boolean;
  atualizar_desconto_maximo?: boolean;
}

export async function saveTerms(
  work: Work,
  holder: Holder,
  change: TermsChange,
): Promise<{ retorno_produtos: 'Sucesso' }> {
  const { tx } = work;
  const { terms, id } = HOLDERS[holder];
  const { padrao_comissao_id, desconto_maximo } = change;
  const storeId = change.isNew ? (await headOffice(tx)).filial_id : change.filial_id;
  const { rows } = await sql<Terms>`
    select padrao_comissao_id, desconto_maximo
    from (${withTerms(holder, storeId)}) r
    where ${sql.id(id)} = ${change.id}`.execute(tx);
  const before = rows[0]!;
  const isChanged =
    before.padrao_comissao_id !== padrao_comissao_id || !decimal(desconto_maximo).eq(before.desconto_maximo);
  if (isChanged) {
    await sql`
      insert into ${sql.table(terms)} values (${change.id}, ${storeId}, ${padrao_comissao_id}, ${desconto_maximo})
      on conflict (${sql.id(id)}, filial_id)
      do update set padrao_comissao_id = excluded.padrao_comissao_id,
      desconto_maximo = excluded.desconto_maximo`.execute(tx);
  }

  const target = { storeId, products: sql`p.${sql.id(id)} = ${change.id}` };
  if (change.atualizar_padrao_comissao) await setProductTerm(work, target, 'padrao_comissao_id', padrao_comissao_id);
  if (change.atualizar_desconto_maximo) await setProductTerm(work, target, 'desconto_maximo', desconto_maximo);
  const isSpread = change.atualizar_padrao_comissao || change.atualizar_desconto_maximo;
  if (!change.isNew && (isChanged || isSpread)) {
    const description = `Comissão e desconto máximo de ${change.name}${isSpread ? ', também nos produtos' : ''}`;
    const after = { padrao_comissao_id, desconto_maximo };
    await audit(work, { action: 'alterar', entity: holder, record: change.id, storeId, description, before, after });
  }
  return { retorno_produtos: 'Sucesso' };
}
