import type { EntryNature } from '@webgestor/core';

export const MOVED_NOTHING = 'Esta nota não movimenta estoque, custos nem contas.';

const SENTENCES: Record<EntryNature, string | null> = {
  purchase: null,
  free: 'Bonificação: a mercadoria entra só pelo que é cobrado sobre ela.',
  transfer: 'Transferência: a mercadoria entra, sem conta a pagar.',
  remittance: 'Remessa sem pagamento: a mercadoria entra, sem conta a pagar.',
  consignment: 'Consignação: a mercadoria entra, e a conta a pagar vem com o faturamento.',
  consignmentBilling: 'Faturamento de consignação: gera a conta a pagar, sem entrada de mercadoria.',
  billing: 'Faturamento: gera a conta a pagar, e a mercadoria entra com a nota de entrega.',
  delivery: 'Entrega já faturada: a mercadoria entra pelo custo da nota de faturamento, sem nova cobrança.',
  complement: 'Complemento: soma-se ao custo dos itens da nota original.',
  transferComplement: 'Complemento: soma-se ao custo dos itens da nota original.',
  takeBack: 'Retorno ao fornecedor: tira a mercadoria e a dívida da nota original.',
  customerReturn: 'Devolução de cliente: a mercadoria volta, e o valor sai da receita.',
  expense: 'Despesa: gera a conta a pagar, sem entrada de mercadoria.',
  loan: 'Empréstimo ou vasilhame: não entra no estoque.',
  nothing: null,
};

const WHILE_UNLINKED: Partial<Record<EntryNature, string>> = {
  delivery: 'A nota de faturamento ainda não foi lançada, e até lá vale o custo desta.',
  complement: 'A nota original ainda não foi lançada, e até lá nenhum custo muda.',
  transferComplement: 'A nota original ainda não foi lançada, e até lá nenhum custo muda.',
  takeBack: 'A nota original ainda não foi lançada, e até lá esta não movimenta nada.',
};

/** What is said of a note while the one that it depends on has no launch. Nothing, if it depends on none. */
export function unlinkedMessage(natures: readonly EntryNature[]): string | undefined {
  return natures.map((nature) => WHILE_UNLINKED[nature]).find(Boolean);
}

/** What a note does, for a person. Null for a plain purchase. `isEmpty` is a note with no units and no value. */
export function describeEffects(
  natures: readonly EntryNature[],
  { isEmpty = false, isLinked = true } = {},
): string | null {
  const isIdle = isEmpty || natures.every((nature) => nature === 'nothing' || nature === 'loan');
  const sentences = [
    ...(isEmpty ? [] : natures.map((nature) => SENTENCES[nature])),
    isIdle ? MOVED_NOTHING : !isLinked && unlinkedMessage(natures),
  ];
  return [...new Set(sentences.filter(Boolean))].join(' ') || null;
}
