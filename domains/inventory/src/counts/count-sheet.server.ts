import { PRODUCT_NAME, rowsByProduct } from '@webgestor/catalog/server';
import { indexBy, refusal, type RowResult } from '@webgestor/contract';
import { formatQuantity, sellingUnits, sum } from '@webgestor/core';
import { among } from '@webgestor/database';
import { serveSheet } from '@webgestor/files';
import { lockOpenCount, outsideCount, setCounted } from './count-rows.server.ts';
import { countSheet } from './counts.contract.ts';

export const countSheetArea = serveSheet({
  kind: countSheet,
  entity: 'contagens',
  async plan(work, rows, { contagem_id, momento }, { refused }) {
    const { tx, now } = work;
    if (!contagem_id) throw refusal('no-count', 'Abra uma contagem na tela Contagens e envie a planilha por lá.');
    const count = await lockOpenCount(work, contagem_id);
    const { groups, refusals } = await rowsByProduct(tx, count.filial_id, rows, refused);
    const byProduct = indexBy(groups, ({ product }) => product.produto_id);
    const products = await tx
      .selectFrom('produtos as p')
      .leftJoin('itens_contagem as i', (join) =>
        join.onRef('i.linha', '=', 'p.produto_id').on('i.contagem_id', '=', contagem_id),
      )
      .select(['p.produto_id', 'p.categoria_id', 'i.quantidade as before', PRODUCT_NAME.as('produto')])
      .where(among('p.produto_id', [...byProduct.keys()]))
      .execute();

    const changed: { produto_id: number; quantidade: string }[] = [];
    const results = products.flatMap(({ before, ...product }) => {
      const { rows: own, refusedLine } = byProduct.get(product.produto_id)!;
      const units = sum(own.map(({ values, fator }) => sellingUnits(values.quantidade, fator)));
      const objection =
        outsideCount(count, product) ??
        (refusedLine
          ? `A linha ${refusedLine} deste produto tem um erro, e a contagem dele só entra inteira.`
          : null) ??
        (units.gte('1e10') ? 'A soma das linhas é grande demais.' : null);
      const situacao = objection ? 'recusado' : before === null ? 'criado' : units.eq(before) ? 'igual' : 'alterado';
      if (situacao === 'criado' || situacao === 'alterado') changed.push({ ...product, quantidade: units.toString() });
      const msg =
        objection ?? `${situacao === 'alterado' ? `${formatQuantity(before!)} → ` : ''}${formatQuantity(units)} un.`;
      return own.map(({ line }): RowResult => ({ linha: line, situacao, registro: product.produto, msg }));
    });
    return {
      results: [...results, ...refusals],
      apply: () => setCounted(work, count, changed, momento === 'agora' ? now : count.aberta_em),
    };
  },
});
