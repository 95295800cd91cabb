import { decimal, formatMoney } from '@webgestor/core';
import type { Saving } from './saving.contract.ts';

/** A difference under this share of the stock says nothing of either method. */
const TIE = 0.01;

/** Compares the methods at the same lost sales, since either holds less stock by losing more. */
export function verdictOf({ estatistico, estoque_equivalente }: Saving): string {
  if (estoque_equivalente === null)
    return 'A média simples perde mais vendas que o método estatístico, com qualquer número de dias.';
  const saved = decimal(estoque_equivalente).minus(estatistico.estoque);
  if (saved.abs().lte(decimal(estoque_equivalente).times(TIE)))
    return 'Para vender o mesmo, os dois métodos precisam de quase o mesmo estoque.';
  return saved.gt(0)
    ? `Para vender o mesmo, o método estatístico precisa de ${formatMoney(saved)} a menos em estoque.`
    : `Nestas vendas a média simples foi melhor: para vender o mesmo, precisa de ${formatMoney(saved.negated())} a menos em estoque.`;
}
