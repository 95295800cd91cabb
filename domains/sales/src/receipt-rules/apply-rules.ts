import { type Api, type LongWork, pluralise } from '@webgestor/contract';
import { receiptRulesContract } from './receipt-rules.contract.ts';

export function applyingRules(api: Api, store: { filial_id: number; fantasia: string }, total: number): LongWork {
  return {
    title: 'Lendo os cupons de novo...',
    noun: 'venda',
    total,
    question: {
      title: `Aplicar as regras a ${pluralise(total, 'venda')} de ${store.fantasia}?`,
      message:
        'Vendedor, Farmácia Popular, PBM e subsídio são lidos de novo. Onde o vendedor mudar, a comissão é recalculada pelo padrão de hoje.',
      yes: 'Aplicar',
    },
    async *steps() {
      const { filial_id } = store;
      let step = await api(receiptRulesContract.apply, { filial_id });
      let changed = step.alterados;
      while (step.proximo !== null) {
        yield step.lidos;
        step = await api(receiptRulesContract.apply, { filial_id, proximo: step.proximo });
        changed += step.alterados;
      }
      return `${pluralise(changed, 'venda alterada', 'vendas alteradas')}.`;
    },
  };
}
