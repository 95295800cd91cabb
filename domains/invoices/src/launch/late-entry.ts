import { daysBetween, type Finding, type FiscalNote, formatDate, type LaunchPlan } from '@webgestor/core';

const LONGEST_DELIVERY_DAYS = 15;

/** For a launch that was given no receipt date. Goods that came long ago, entered today, would miss their sales and counts. */
export function lateEntryDoubts({ issuedAt }: FiscalNote, { lines, receivedOn }: LaunchPlan): Finding[] {
  const issuedOn = issuedAt.slice(0, 10);
  const days = daysBetween(issuedOn, receivedOn);
  if (days <= LONGEST_DELIVERY_DAYS || !lines.some(({ entry }) => entry.quantity.gt(0))) return [];
  const message = `A nota é de ${formatDate(issuedOn)}, há ${days} dias, e a mercadoria vai entrar hoje. Se chegou antes, informe a data de recebimento, ou importe a nota como histórico.`;
  return [{ code: 'late-entry', message }];
}
