import type { TaxFaultKind } from './tax-faults.contract.ts';

/** What each fault costs and how it is put right, and why a sale may not have been judged. */
export const EXPLANATIONS: Record<TaxFaultKind, { remedy: string; unjudged?: string }> = {
  pis: {
    remedy:
      'Até 31/12/2026, o monofásico sai com CST 04. Com outro, até o 49 ou o 99 do Simples, o contador pode pagar o imposto de novo. Corrija o CST no cadastro e no caixa.',
    unjudged: 'vendas sem XML, sem NCM ou de 2027 em diante',
  },
  st: {
    remedy:
      'O que foi comprado com ST e vendido sem paga ICMS duas vezes; o contrário deixa de pagá-lo. Veja com o contador qual vale no seu estado, e corrija a tributação no cadastro e no caixa.',
    unjudged: 'vendas sem CFOP, ou sem nota de compra lançada antes delas',
  },
  ncm: { remedy: 'Sem NCM, não há como saber se o produto é monofásico. Informe-o no cadastro e no caixa.' },
  sem_classe: {
    remedy:
      'A partir de 2027, todo cupom leva o cClassTrib de cada produto. Ele vem das notas dos fornecedores; o que nenhuma trouxe, informe aqui.',
  },
  classe: {
    remedy:
      'Os fornecedores discordam entre si ou do cadastro, ou o caixa envia outro código. Informe o certo: nenhuma nota o muda depois, e os caixas integrados o recebem.',
    unjudged: 'produtos sem cClassTrib',
  },
};
