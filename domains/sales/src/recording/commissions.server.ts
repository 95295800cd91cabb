import { indexBy } from '@webgestor/contract';
import { commission } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import type { Sale } from './sale.ts';

type Line = Pick<Sale['lines'][number], 'produto_id' | 'net'>;
type Attended = Pick<Sale, 'filial_id' | 'vendedor_id' | 'farmacia_popular'> & { lines: readonly Line[] };
type Commissions = (sale: Attended, line: Line) => string;

/** Gives a function for the commission on any line of these sales. A sale with no seller pays none. */
export async function loadCommissions(tx: Database, sales: readonly Attended[]): Promise<Commissions> {
  const attended = sales.filter(({ vendedor_id }) => vendedor_id);
  if (attended.length === 0) return () => '0';
  const sellers = await tx
    .selectFrom('vendedores')
    .select(['vendedor_id', 'fator_comissao'])
    .where(among('vendedor_id', [...new Set(attended.map(({ vendedor_id }) => vendedor_id!))]))
    .execute();
  const patterns = await tx
    .selectFrom('precos_vigentes as v')
    .innerJoin('padroes_comissao as c', 'c.padrao_comissao_id', 'v.padrao_comissao_id')
    .innerJoin('produtos as p', 'p.produto_id', 'v.produto_id')
    .select(['v.filial_id', 'v.produto_id', 'c.percentual', 'p.gerar_comissao_fp'])
    .where(among('v.filial_id', [...new Set(attended.map(({ filial_id }) => filial_id))]))
    .where(among('v.produto_id', [...new Set(attended.flatMap(({ lines }) => lines.map((line) => line.produto_id)))]))
    .execute();
  const factors = indexBy(sellers, ({ vendedor_id }): unknown => vendedor_id);
  const rates = indexBy(patterns, ({ filial_id, produto_id }) => `${filial_id}/${produto_id}`);

  return ({ filial_id, vendedor_id, farmacia_popular }, { produto_id, net }) => {
    const seller = factors.get(vendedor_id);
    const rate = rates.get(`${filial_id}/${produto_id}`);
    if (!seller || !rate || (farmacia_popular && !rate.gerar_comissao_fp)) return '0';
    return commission(net, { percent: rate.percentual, sellerFactor: seller.fator_comissao }).toFixed(2);
  };
}
