import { decimal, sum } from '@webgestor/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { billsOf, instalmentErrors, proposedInstalments } from './instalments.ts';

test('the instalments always add up to their bill, with numbers that fit and differ', () => {
  const plans = fc.record({
    cents: fc.integer({ min: 12, max: 999_999_999 }),
    total_prestacao: fc.integer({ min: 2, max: 12 }),
    mesmo_dia: fc.boolean(),
    contpag_num_doc: fc.string({ minLength: 1, maxLength: 20 }),
  });
  fc.assert(
    fc.property(plans, ({ cents, ...plan }) => {
      const contpag_valor = decimal(String(cents)).dividedBy(100).toFixed(2);
      const dates = { contpag_emissao: '2026-01-31', contpag_vencimento: '2026-01-31', mes_refer: 1, ano_refer: 2026 };
      const bill = { ...plan, ...dates, contpag_valor, dividir_valor: true };
      const parts = billsOf(bill);
      expect(sum(parts.map((part) => part.contpag_valor)).toFixed(2)).toBe(contpag_valor);
      expect(new Set(parts.map((part) => part.contpag_num_doc.slice(0, 20))).size).toBe(plan.total_prestacao);
      expect(instalmentErrors(bill, proposedInstalments(bill))).toEqual({});
    }),
    { seed: 9 },
  );
});
