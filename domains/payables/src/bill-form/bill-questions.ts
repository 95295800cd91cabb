import { type Question, SAVE } from '@webgestor/contract';
import { type Decimal, formatMoney } from '@webgestor/core';
import type { BillValues } from './bill-values.ts';

export const REMOVE: Question = { title: 'Deseja excluir a conta ?', yes: 'Excluir', dangerous: true };

export function restQuestion(shortfall: Decimal): Question {
  return {
    title: 'Gerar uma nova conta com a diferença?',
    message: `O valor pago deixa ${formatMoney(shortfall)} em aberto.`,
    yes: 'Gerar nova conta',
    no: 'Foi desconto',
  };
}

export function saveQuestion({ gerar_diferenca }: BillValues, shortfall: Decimal | null): Question {
  if (!shortfall) return SAVE;
  const fate = gerar_diferenca ? 'vai para uma nova conta' : 'fica como desconto';
  return { ...SAVE, message: `${SAVE.message} A diferença de ${formatMoney(shortfall)} ${fate}.` };
}

export function cancelPaymentQuestion({ stored }: BillValues): Question {
  const rest = stored?.conta_diferenca_id;
  return {
    title: 'Cancelar o pagamento?',
    message: rest
      ? `A conta volta a ficar em aberto pelo valor inteiro, e a conta ${rest}, da diferença, é excluída.`
      : 'A conta volta a ficar em aberto.',
    yes: 'Cancelar Pagamento',
    no: 'Voltar',
    dangerous: true,
  };
}
