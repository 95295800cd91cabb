import { type Api, asRefusal, type LongWork, pluralise } from '@webgestor/contract';
import { recheckContract, type RecheckRow } from './recheck.contract.ts';

export function comparing(api: Api, total: number): LongWork {
  return {
    title: 'Comparando com os XMLs...',
    noun: 'nota',
    total,
    async *steps() {
      for (let left = total; left > 0;) {
        const { comparadas, por_comparar } = await api(recheckContract.compare, {});
        left = por_comparar;
        yield comparadas;
      }
      return 'As notas que hoje dariam outros valores estão na lista. Nada foi alterado.';
    },
  };
}

/** One that is refused is named, and the others go on. */
export function relaunching(api: Api, invoices: readonly RecheckRow[]): LongWork {
  return {
    title: 'Relançando...',
    noun: 'nota',
    total: invoices.length,
    question: {
      title: `Relançar ${pluralise(invoices.length, 'nota')}?`,
      message: 'A mercadoria entra na mesma data de antes, e o custo das vendas que vieram depois é recalculado.',
      details: invoices.flatMap(({ nota_fiscal, diferencas }) =>
        diferencas.map((each) => `Nota ${nota_fiscal}: ${each}`),
      ),
      yes: 'Relançar',
    },
    async *steps() {
      const refused = [];
      for (const { chave_id, nota_fiscal } of invoices) {
        try {
          await api(recheckContract.relaunch, { chave_id });
        } catch (error) {
          const cause = asRefusal(error);
          if (!cause) throw error;
          refused.push(`Nota ${nota_fiscal}: ${cause.message}`);
        }
        yield 1;
      }
      return [`${pluralise(invoices.length - refused.length, 'nota relançada', 'notas relançadas')}.`, ...refused].join(
        ' ',
      );
    },
  };
}
