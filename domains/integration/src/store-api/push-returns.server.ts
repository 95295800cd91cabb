import { refusal } from '@webgestor/contract';
import { decimal, sellingUnits, sum } from '@webgestor/core';
import { documentName } from '@webgestor/inventory/server';
import { contentDigest, type CustomerReturn, recordReturns } from '@webgestor/sales/server';
import { findProducts, instantOf, push, unknownProduct, withinLimit } from './batch.server.ts';
import { digestName, namesGiven } from './push-sales.server.ts';
import { pushedReturn } from './pushed.contract.ts';

export const pushReturns = push(pushedReturn, {
  async reader(returns, pushing) {
    const { store } = pushing;
    const productOf = await findProducts(
      pushing,
      returns.flatMap(({ item }) => item),
    );
    return (given): CustomerReturn => {
      const { numero, data_hora, caixa_id, item, valor_vista = '0' } = given;
      if (withinLimit(sum(item.map(({ valor }) => valor))).lt(valor_vista)) {
        throw refusal('totals-differ', 'O valor devolvido em dinheiro passa do total dos itens.', {
          field: 'valor_vista',
        });
      }
      const content = item.map((line) => [digestName(line), decimal(line.quantidade), decimal(line.valor)].join(' '));
      return {
        documento: documentName('pushedReturn', store.filial_id, numero),
        venda_citada: namesGiven(store, given)[0] ?? null,
        at: instantOf(pushing, data_hora, 'data_hora'),
        caixa_id,
        valor_vista,
        conteudo_hash: contentDigest([decimal(valor_vista), ...content].join()),
        lines: item.map((line, index) => {
          const found = productOf(line);
          if (!found) throw unknownProduct(line, index);
          return {
            produto_id: found.produto_id,
            quantidade: sellingUnits(line.quantidade, found.fator).toString(),
            valor: line.valor,
          };
        }),
      };
    };
  },
  save: (returns, { work, store }) => recordReturns(work, store.filial_id, returns),
});
