import { PRODUCT_NAME } from '@webgestor/catalog/server';
import { notFound, type OutputOf } from '@webgestor/contract';
import { alphabetical, among, countOf, paged } from '@webgestor/database';
import { handle, type Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { documentName } from '../ledger/documents.server.ts';
import { type Count, uncounted } from './count-rows.server.ts';
import { type CountLine, countsContract } from './counts.contract.ts';

type Review = OutputOf<typeof countsContract.review>;

function countsOf({ tx, actor }: Work) {
  return tx.selectFrom('contagens as c').where(among('c.filial_id', actor.storeIds));
}

function described(counts: ReturnType<typeof countsOf>) {
  return counts
    .innerJoin('filiais as f', 'f.filial_id', 'c.filial_id')
    .leftJoin('categorias as g', 'g.categoria_id', 'c.categoria_id')
    .selectAll('c')
    .select(['f.fantasia', 'f.fuso', sql<string>`coalesce(g.categoria, 'Loja inteira')`.as('alcance')])
    .select(sql<number>`(select count(*) from itens_contagem where contagem_id = c.contagem_id)`.as('contados'))
    .orderBy('c.contagem_id', 'desc');
}

/** Once posted, a difference is its movement in the ledger. Until then it is worked out from the last movement before it. */
function countedLines(count: Count): RawBuilder<unknown> {
  const ofShelf = sql`movimentos m where m.filial_id = ${count.filial_id} and m.produto_id = i.produto_id`;
  const figures =
    count.situacao === 'lancada'
      ? sql`select saldo - variacao as esperado, variacao as diferenca, valor from ${ofShelf}
          and m.instante = i.contado_em and m.documento = ${documentName('count', count.contagem_id)}
          and m.linha = i.linha`
      : sql`
        select coalesce(saldo, 0) as esperado, diferenca,
          round(diferenca * case when saldo > 0 and custo_medio is not null then saldo_valor / saldo
            else coalesce(custo_medio, custo_informado) end, 2) as valor
        from (select custo_informado from produtos where produto_id = i.produto_id) typed
        left join (
          select saldo, saldo_valor, custo_medio from ${ofShelf} and m.instante <= i.contado_em
          order by instante desc, ordem desc, documento desc, linha desc limit 1) last on true,
        lateral (select i.quantidade - coalesce(saldo, 0) as diferenca) change`;
  return sql`
    select i.linha, i.produto_id, i.quantidade, i.lido_em, figures.*, false as moved
    from itens_contagem i, lateral (${figures}) figures where i.contagem_id = ${count.contagem_id}`;
}

const VIEWS = {
  contados: { which: sql`quantidade is not null`, order: sql`lido_em desc` },
  diferencas: { which: sql`quantidade is not null and diferenca <> 0`, order: sql`abs(valor) desc nulls last` },
  pendentes: { which: sql`quantidade is null`, order: alphabetical('p.produto') },
};

function side(which: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`json_build_object(
    'unidades', coalesce(sum(diferenca) filter (where ${which}), 0)::text,
    'valor', coalesce(sum(valor) filter (where ${which}), 0.00)::text)`;
}

export const reviewCount = handle(
  countsContract.review,
  async ({ contagem_id, ver = 'contados', pagina = 1, porPagina = 10 }, work) => {
    const { tx } = work;
    const contagem = await described(countsOf(work))
      .where('contagem_id', '=', contagem_id)
      .executeTakeFirstOrThrow(() => notFound('Contagem não encontrada.'));
    const lines = sql`(
    ${countedLines(contagem)}
    union all select produto_id, produto_id, null, null, saldo, -saldo, -saldo_valor, moved
    from (${uncounted(contagem)}) shelves) lines`;
    const tallies = Object.entries(VIEWS).map(
      ([view, { which }]) => sql`${sql.lit(view)}, count(*) filter (where ${which})`,
    );
    const totals = await sql<Pick<Review, 'produtos' | 'sobras' | 'faltas' | 'nao_contados'>>`
    select json_build_object(${sql.join(tallies)}) as produtos,
      ${side(sql`quantidade is not null and diferenca > 0`)} as sobras,
      ${side(sql`quantidade is not null and diferenca < 0`)} as faltas,
      ${side(sql`quantidade is null and not moved`)} as nao_contados
    from ${lines}`.execute(tx);
    const page = await sql<CountLine>`
    select lines.*, ${PRODUCT_NAME} as produto, p.cod_barras from ${lines} join produtos p using (produto_id)
    where ${VIEWS[ver].which}
    order by ${VIEWS[ver].order}, linha
    limit ${porPagina} offset ${(pagina - 1) * porPagina}`.execute(tx);
    const figures = totals.rows[0]!;
    return { ...figures, contagem, lista: page.rows, total: figures.produtos[ver] };
  },
);

export const listCounts = handle(countsContract.list, async ({ filial_id, ...page }, work) => {
  const matching = countsOf(work).$if(Boolean(filial_id), (query) => query.where('c.filial_id', '=', filial_id!));
  return { lista: await paged(described(matching), page).execute(), total: await countOf(matching) };
});
