import { pluralise } from '@webgestor/contract';
import { decimal, formatQuantity, orderQuantity } from '@webgestor/core';
import { type Calculation, MAX_QUANTITY } from '../assistant/assistant.contract.ts';

export type OrderFigures = Pick<
  Calculation,
  'demanda' | 'minimo' | 'soma_minimo' | 'saldo' | 'equivalentes' | 'em_aberto' | 'a_caminho' | 'embalagem'
>;

/** The steps from a demand to an order. `units` is the quantity, within the whole packs that a row can hold. */
export function suggest(figures: OrderFigures): ReturnType<typeof orderQuantity> & { units: number } {
  const { embalagem } = figures;
  const steps = orderQuantity({
    target: figures.demanda,
    minimumStock: figures.minimo,
    addMinimum: figures.soma_minimo,
    stock: figures.saldo,
    equivalents: figures.equivalentes,
    openOrders: figures.em_aberto,
    incomingTransfers: figures.a_caminho,
    packSize: String(embalagem),
  });
  return { ...steps, units: Math.min(steps.quantity.toNumber(), MAX_QUANTITY - (MAX_QUANTITY % embalagem)) };
}

function explainDemand({
  vendido,
  dias_analisados,
  dias_sem_estoque,
  dias,
  prazo_entrega,
  nivel_servico,
  demanda,
}: Calculation): string {
  const sold = `Vendeu ${formatQuantity(vendido)} em ${pluralise(dias_analisados, 'dia')}`;
  if (nivel_servico === null)
    return `${sold}. Nessa média, ${pluralise(dias, 'dia pede', 'dias pedem')} ${formatQuantity(demanda)}.`;
  const skipped = dias_sem_estoque > 0 ? `, ${dias_sem_estoque} deles sem estoque` : '';
  const lead = prazo_entrega > 0 ? ` mais ${prazo_entrega} de entrega` : '';
  return `${sold}${skipped}. Para ${pluralise(dias, 'dia')}${lead}, com ${nivel_servico}% de chance de não faltar, precisa de ${formatQuantity(demanda)}.`;
}

/** A suggestion's arithmetic, in the buyer's words. */
export function explain(figures: Calculation): string {
  const { target, available, shortage, units } = suggest(figures);
  const { minimo, soma_minimo, demanda, saldo, embalagem } = figures;
  const more = Object.entries({
    'de equivalentes': figures.equivalentes,
    'em pedidos abertos': figures.em_aberto,
    'a caminho de outra loja': figures.a_caminho,
  })
    .filter(([, amount]) => decimal(amount).gt(0))
    .map(([what, amount]) => ` + ${formatQuantity(amount)} ${what}`);
  const stock = decimal(saldo).lt(0)
    ? `0 em estoque (o saldo é ${formatQuantity(saldo)})`
    : `${formatQuantity(saldo)} em estoque`;
  return [
    explainDemand(figures),
    !target.eq(demanda) &&
      `${soma_minimo ? `Somando o estoque mínimo de ${formatQuantity(minimo)}` : 'Pelo estoque mínimo'}, a meta é ${formatQuantity(target)}.`,
    `Tem ${stock}${more.join('')}.`,
    shortage.isZero()
      ? 'Não falta nada.'
      : `${formatQuantity(target)} − ${formatQuantity(available)} = ${formatQuantity(shortage)}${embalagem > 1 ? `, em embalagens de ${embalagem}` : ''}: pedir ${units}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
