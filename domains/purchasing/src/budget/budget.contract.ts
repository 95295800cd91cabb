import { endpoint, field } from '@webgestor/contract';
import { z } from 'zod';
import { buyer, draftFilter, draftKey } from '../assistant/assistant.contract.ts';

const outlook = z.object({
  valor: field.decimalText,
  itens: z.int(),
  /** The percentage of the expected demand that stock and order should serve. */
  atendido: field.decimalText.nullable(),
  /** What the order should add to the profit of the days that it covers. */
  lucro: field.decimalText,
});

export type Outlook = z.output<typeof outlook>;

const plan = z.object({
  /** With nothing bought, and with the analysis's suggestion. */
  estoque: outlook,
  sugerido: outlook,
  /** The sum that was asked about, and then larger ones, as long as they buy more. */
  lista: z.array(outlook.extend({ orcamento: field.decimalText })),
  /** What the typed quantities cost. They come out of the budget first. */
  digitado: field.decimalText,
  /** How many lines keep their quantity outside the budget, for want of a cost. */
  sem_custo: z.int(),
});

export type BudgetPlan = z.output<typeof plan>;

const rows = draftKey.extend(draftFilter.shape);
const sum = field.aboveZero(field.money);

export const budgetContract = {
  plan: endpoint({
    method: 'GET',
    kind: 'query',
    access: buyer(),
    path: 'pedidos/orcamento',
    summary:
      "What a sum would buy among a draft's products, and what more would. By default the sum is the suggestion's",
    input: rows.extend({ valor: sum.optional() }),
    output: plan,
  }),
  apply: endpoint({
    method: 'POST',
    kind: 'command',
    access: buyer('montar'),
    path: 'pedidos/orcamento',
    summary: "Sets a draft's quantities to those that should earn most for a sum. Typed quantities stay",
    input: rows.extend({ valor: sum }),
    output: field.message,
  }),
};
