import { pluralise } from '@webgestor/contract';
import { decimal, formatQuantity, orderQuantity } from '@webgestor/core';
import { type Calculation, MAX_QUANTITY } from '../assistant/assistant.contract.ts';

export type OrderFigures = Pick<
  Calculation,
  'demanda' | 'limite' | 'minimo' | 'soma_minimo' | 'saldo' | 'equivalentes' | 'em_aberto' | 'a_caminho' | 'embalagem'
>;

/** The steps from a demand to an order. `units` is the quantity, within the whole packs that a row can hold. */
export function suggest(figures: OrderFigures): ReturnType<typeof orderQuantity> & { units: number } {
  const { embalagem } = figures;
  const steps = orderQuantity({
    target: figures.demanda,
    limit: figures.limite?.toString(),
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

function explainDemand(figures: Calculation): string {
  const { vendido, dias_analisados, dias_sem_estoque, vendido_antes, dias_antes, dias, prazo_entrega } = figures;
  const { nivel_classe, nivel_servico, demanda } = figures;
  const sold = `Vendeu ${formatQuantity(vendido)} em ${pluralise(dias_analisados, 'dia')}`;
  if (nivel_servico === null)
    return `${sold}. Nessa média, ${pluralise(dias, 'dia pede', 'dias pedem')} ${formatQuantity(demanda)}.`;
  const skipped = dias_sem_estoque > 0 ? `, ${dias_sem_estoque} deles sem estoque` : '';
  const before = dias_antes > 0 ? `, e ${formatQuantity(vendido_antes)} em ${pluralise(dias_antes, 'dia')} antes` : '';
  const lead = prazo_entrega > 0 ? ` mais ${prazo_entrega} de entrega` : '';
  const margin =
    nivel_classe === null || nivel_classe === nivel_servico
      ? ''
      : ` (${nivel_classe}% da curva, e margem ${nivel_servico > nivel_classe ? 'alta' : 'baixa'})`;
  return `${sold}${skipped}${before}. Para ${pluralise(dias, 'dia')}${lead}, com ${nivel_servico}% de chance de não faltar${margin}, precisa de ${formatQuantity(demanda)}.`;
}

/** A suggestion's arithmetic, in the buyer's words. */
export function explain(figures: Calculation): string {
  const { target, available, shortage, units } = suggest(figures);
  const { minimo, soma_minimo, demanda, limite, limite_dias, saldo, embalagem } = figures;
  const isLimited = limite !== null && decimal(demanda).gt(limite);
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
    isLimited && `O limite de ${pluralise(limite_dias ?? 0, 'dia')} de venda é ${limite}.`,
    !target.eq(isLimited ? limite : demanda) &&
      `${soma_minimo ? `Somando o estoque mínimo de ${formatQuantity(minimo)}` : 'Pelo estoque mínimo'}, a meta é ${formatQuantity(target)}.`,
    `Tem ${stock}${more.join('')}.`,
    shortage.isZero()
      ? 'Não falta nada.'
      : `${formatQuantity(target)} − ${formatQuantity(available)} = ${formatQuantity(shortage)}${embalagem > 1 ? `, em embalagens de ${embalagem}` : ''}${shortage.gt(units) ? ', sem passar do limite' : ''}: pedir ${units}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
