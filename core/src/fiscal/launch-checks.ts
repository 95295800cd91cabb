import { formatDate, type IsoDate, isValidDate } from '../dates/calendar.ts';
import { isValidAccessKey } from '../identifiers/access-key.ts';
import { type Amount, decimal, isDecimalText, sum } from '../money/decimal.ts';
import { formatMoney, formatQuantity } from '../money/pt-br.ts';
import { isEntryCfop } from './cfop.ts';
import type { Batch, FiscalEvent, FiscalNote } from './document.ts';
import { amountOwed } from './entry.ts';
import { checkTotal, TOTAL_TOLERANCE, type TotalOptions } from './totals.ts';

export interface Finding {
  code: string;
  /** Portuguese, fit to show. */
  message: string;
  /** The note's line, when the finding is about one. */
  line?: number;
}

/** A line as the user left it. */
export interface LaunchLine {
  line: number;
  name: string;
  product: { active: boolean; controlled: boolean } | null;
  cfop: string;
  /** In the note's unit, as batch quantities are. */
  quantity: Amount;
  salePrice: Amount;
  batches: readonly Batch[];
}

/** Why a note has no fiscal value, if it has none. */
export function voidReason(note: FiscalNote, { acceptTestEnvironment = false } = {}): Finding | null {
  if (note.status === 'cancelled') return { code: 'cancelled', message: 'Esta nota foi cancelada pelo emitente.' };
  if (note.status === 'denied') return { code: 'denied', message: 'Esta nota teve o uso denegado pela SEFAZ.' };
  if (note.status === 'rejected') {
    return { code: 'rejected', message: `Esta nota foi rejeitada pela SEFAZ (código ${note.cStat}).` };
  }
  if (note.testEnvironment && !acceptTestEnvironment) {
    return { code: 'test-environment', message: 'Esta nota é do ambiente de homologação e não tem valor fiscal.' };
  }
  return null;
}

/** Why a cancellation cancels nothing, if it does not. */
export function voidCancellationReason(
  { accepted, testEnvironment }: Pick<FiscalEvent, 'accepted' | 'testEnvironment'>,
  { acceptTestEnvironment = false } = {},
): Finding | null {
  if (!accepted) {
    return {
      code: 'not-accepted',
      message: 'O pedido de cancelamento não traz a aceitação da SEFAZ, e por isso não cancela nada.',
    };
  }
  if (testEnvironment && !acceptTestEnvironment) {
    return {
      code: 'test-environment',
      message: 'Este cancelamento é do ambiente de homologação e não tem valor fiscal.',
    };
  }
  return null;
}

export function isCompleteBatch({ number, quantity, madeOn, expiresOn }: Batch): boolean {
  const hasDates = [madeOn, expiresOn].every((date) => date !== null && isValidDate(date));
  return number.trim() !== '' && isDecimalText(quantity) && decimal(quantity).gt(0) && hasDates;
}

function batchedQuantity({ batches }: LaunchLine): Amount {
  return sum(batches.map(({ quantity }) => quantity).filter(isDecimalText));
}

const CHECKS: { code: string; fails: (line: LaunchLine) => boolean; message: (line: LaunchLine) => string }[] = [
  {
    code: 'unregistered-product',
    fails: ({ product }) => product === null,
    message: () => 'Existem produtos não cadastrados!',
  },
  { code: 'inactive-product', fails: ({ product }) => !product?.active, message: () => 'Existem produtos Inativos!' },
  {
    code: 'zero-price',
    fails: ({ salePrice }) => decimal(salePrice).lte(0),
    message: () => 'Existem produtos com preço calculado igual a zero!',
  },
  {
    code: 'batch-quantity',
    fails: (line) => line.product?.controlled === true && !decimal(line.quantity).eq(batchedQuantity(line)),
    message: (line) =>
      `A quantidade dos lotes do produto ${line.name} (${formatQuantity(batchedQuantity(line))}) é diferente da ` +
      `quantidade do item na nota (${formatQuantity(line.quantity)}), verifique`,
  },
  {
    code: 'incomplete-batch',
    fails: ({ batches }) => !batches.every(isCompleteBatch),
    message: ({ name }) => `As informações do lote do produto ${name} estão incorretas, verifique`,
  },
  {
    code: 'expiry-before-manufacture',
    fails: ({ batches }) => batches.some(({ madeOn, expiresOn }) => expiresOn! < madeOn!),
    message: ({ name }) => `A data de validade do produto ${name} está menor que a data de fabricação, verifique`,
  },
  {
    code: 'unknown-cfop',
    fails: ({ cfop }) => !isEntryCfop(cfop),
    message: ({ name, cfop }) => `Informe o CFOP de entrada do produto ${name}: não há conversão para o ${cfop}.`,
  },
];

/** The first check that a launch fails, in the order that the user should fix them. */
export function launchError(lines: readonly LaunchLine[]): Finding | null {
  for (const { code, fails, message } of CHECKS) {
    const failed = lines.find(fails);
    if (failed) return { code, message: message(failed), line: failed.line };
  }
  return null;
}

export interface LaunchPlan {
  lines: readonly Pick<LaunchLine, 'line' | 'name' | 'cfop' | 'batches'>[];
  bills: readonly { amount: Amount }[];
  options: TotalOptions;
  receivedOn: IsoDate;
}

/** What a person should know before launching, and may accept. */
export function launchWarnings(note: FiscalNote, { lines, bills, options, receivedOn }: LaunchPlan): Finding[] {
  const warnings: Finding[] = [];
  const warn = (code: string, message: string): number => warnings.push({ code, message });
  const total = checkTotal(note, options);
  const billed = sum(bills.map(({ amount }) => amount));
  const owed = amountOwed(
    note,
    lines.map(({ cfop }) => cfop),
  );

  if (note.status === 'unconfirmed') warn('no-protocol', 'O XML não traz o protocolo de autorização da SEFAZ.');
  if (!isValidAccessKey(note.key)) warn('key-check-digit', 'O dígito verificador da chave de acesso não confere.');
  if (!total.matches) {
    warn(
      'totals-differ',
      `Os itens somam ${formatMoney(total.computed)}, mas o total da nota é ${formatMoney(note.total)}.`,
    );
  }
  if (
    decimal(note.totalWithNewTaxes ?? note.total)
      .minus(note.total)
      .abs()
      .gt(TOTAL_TOLERANCE)
  ) {
    warn(
      'new-taxes',
      `Com IBS, CBS e IS a nota totaliza ${formatMoney(note.totalWithNewTaxes!)}. Confira as parcelas.`,
    );
  }
  if (!billed.eq(owed)) {
    warn('instalments-differ', `As parcelas somam ${formatMoney(billed)}, mas o valor a pagar é ${formatMoney(owed)}.`);
  }
  for (const { line, name, batches } of lines) {
    for (const { number, expiresOn } of batches) {
      if (expiresOn === null || expiresOn >= receivedOn) continue;
      warnings.push({
        code: 'expired-batch',
        line,
        message: `O lote ${number} de ${name} venceu em ${formatDate(expiresOn)}.`,
      });
    }
  }
  return warnings;
}
