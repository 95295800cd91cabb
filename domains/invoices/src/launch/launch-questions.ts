import type { OutputOf, Question, Warning } from '@webgestor/contract';
import { checkTotal, formatMoney } from '@webgestor/core';
import type { launchContract } from './launch.contract.ts';
import type { ReviewTerms } from './review-lines.ts';

export type Launched = OutputOf<typeof launchContract.launch>;

const OFFERS = {
  'include-st': { offer: "Deseja desmarcar 'Não incluir ST no total da nota'?", change: { excludeSt: false } },
  'split-discount': {
    offer: "Deseja marcar 'Dividir desconto por quantidade nos itens'?",
    change: { splitDiscount: true },
  },
  'unsplit-discount': {
    offer: "Deseja desmarcar 'Dividir desconto por quantidade nos itens'?",
    change: { splitDiscount: false },
  },
};

/** When the lines do not add up to the note and a checkbox may be why: what to ask, and the options if the answer is yes. */
export function totalsPrompt({
  note,
  options,
}: ReviewTerms): { question: Question; options: ReviewTerms['options'] } | null {
  const { prompt, computed, difference } = checkTotal(note, options);
  if (!prompt) return null;
  const { offer, change } = OFFERS[prompt];
  const message = `O total calculado (${formatMoney(computed)}) é ${difference.gt(0) ? 'maior' : 'menor'} que o total da nota (${formatMoney(note.total)}). ${offer}`;
  return {
    question: { title: 'Os totais não conferem', message, yes: 'Sim', no: 'Não' },
    options: { ...options, ...change },
  };
}

export function warningsQuestion(warnings: readonly Warning[]): Question {
  return {
    title: 'Atenção',
    message: 'Confira antes de lançar:',
    details: warnings.map(({ message }) => message),
    yes: 'Lançar mesmo assim',
    no: 'Voltar',
  };
}

export function centralPricesQuestion({ preco_matriz }: Launched): Question {
  return {
    title: 'Atualizar o preço de venda na matriz?',
    message:
      'Com Sim, estes preços passam a ser os da matriz e valem para todas as lojas que a seguem. Com Não, a matriz mantém os dela.',
    details: preco_matriz.map(
      (price) => `${price.produto}: de ${formatMoney(price.preco_visto)} para ${formatMoney(price.preco_matriz)}`,
    ),
    yes: 'Sim',
    no: 'Não',
    mustAnswer: true,
  };
}
