import { groupBy, refusal } from '@webgestor/contract';
import { decimal, roundUnitCost, sellingUnits, sum } from '@webgestor/core';
import { among, insertRows } from '@webgestor/database';
import { documentName, moveStock, type StockMovement } from '@webgestor/inventory/server';
import { contentDigest, noteShortages, type Shortage, sortRepeats } from '@webgestor/sales/server';
import {
  asOutcome,
  findProducts,
  instantOf,
  push,
  referenceChecker,
  unknownProduct,
  withinLimit,
} from './batch.server.ts';
import { digestName } from './push-sales.server.ts';
import { pushedCount, pushedShortage } from './pushed.contract.ts';

export const pushCounts = push(pushedCount, {
  async reader(counts, pushing) {
    const { filial_id } = pushing.store;
    const productOf = await findProducts(
      pushing,
      counts.flatMap(({ item }) => item),
    );
    return ({ numero, data_hora, item }) => {
      const documento = documentName('pushedCount', filial_id, numero);
      const at = instantOf(pushing, data_hora, 'data_hora').toISOString();
      const unknown = item.findIndex((line) => !productOf(line));
      if (unknown >= 0) throw unknownProduct(item[unknown]!, unknown);
      withinLimit(sum(item.map(({ quantidade, custo }) => decimal(quantidade).times(custo ?? '1'))));
      // A product that was counted on several shelves has all of them.
      const movements = [...groupBy(item, (line) => productOf(line)!.produto_id)].map(
        ([produto_id, lines], index): StockMovement => {
          const cost = lines[0]!.custo;
          return {
            kind: 'count',
            filial_id,
            produto_id,
            at,
            document: documento,
            line: index + 1,
            quantity: sum(lines.map((line) => sellingUnits(line.quantidade, productOf(line)!.fator))),
            unitCost: cost && roundUnitCost(decimal(cost).dividedBy(productOf(lines[0]!)!.fator)),
          };
        },
      );
      const content = item.map((line) => [digestName(line), decimal(line.quantidade)].join(' '));
      return { documento, conteudo_hash: contentDigest(content.join()), movements };
    };
  },

  async save(counts, { work, store: { filial_id } }) {
    const documents = counts.map(({ documento }) => documento);
    const stored = await work.tx
      .selectFrom('contagens_loja')
      .selectAll()
      .where(among('documento', documents))
      .execute();
    const { outcomes, fresh } = sortRepeats(counts, stored, 'uma contagem');
    await insertRows(
      work.tx,
      'contagens_loja',
      fresh.map(({ documento, conteudo_hash }) => ({ documento, filial_id, conteudo_hash })),
    ).execute();
    await moveStock(work, { added: fresh.flatMap(({ movements }) => movements) });
    return outcomes;
  },
});

export const pushShortages = push(pushedShortage, {
  async reader(shortages, pushing) {
    const productOf = await findProducts(pushing, shortages);
    const checkReferences = await referenceChecker(pushing.work.tx, shortages);
    return (given): Shortage => {
      const { numero, data_hora, produto, quantidade = '1', vendedor_id } = given;
      checkReferences(given);
      const { produto_id, fator = '1' } = productOf(given) ?? {};
      if (!produto_id && !produto) {
        throw refusal('unknown-product', 'O produto não foi encontrado. Descreva-o em produto.', { field: 'produto' });
      }
      const anotada_em = instantOf(pushing, data_hora, 'data_hora');
      return {
        numero,
        produto_id,
        descricao: produto || null,
        quantidade: sellingUnits(quantidade, fator).toString(),
        vendedor_id,
        anotada_em,
      };
    };
  },
  save: async (shortages, { work, store }) => (await noteShortages(work, store.filial_id, shortages)).map(asOutcome),
});
