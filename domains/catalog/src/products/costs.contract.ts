import { type DataRight, field } from '@webgestor/contract';

/** What goods cost, and every figure from which that could be worked out: profit, markup and the value of stock. */
export const COSTS_RIGHT: DataRight = {
  name: 'Custos',
  title: 'Custos e lucro dos produtos',
  holders: ['Gerente', 'Compras', 'Financeiro'],
  audited: {
    produtos: ['custo_informado', 'margem_lucro', 'estoque_inicial'],
    convenios: ['mark_up'],
    modelos_desconto: ['mark_up'],
  },
};

/** A figure of an answer that tells a cost. It is null when it is unknown, or withheld. */
export const costFigure = field.guarded(COSTS_RIGHT.name, field.decimalText);

/** The setting of a column that tells a cost. */
export const OF_COSTS = { permission: COSTS_RIGHT.name };
