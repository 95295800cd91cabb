import { isValidDate } from '../dates/calendar.ts';
import { type Amount, decimal, isDecimalText, sum } from '../money/decimal.ts';
import { formatQuantity } from '../money/pt-br.ts';
import { isEntryCfop } from './cfop.ts';
import type { Batch, FiscalEvent, FiscalItem, FiscalNote } from './document.ts';
import { isAboutGoods } from './effects.ts';
import type { Entry } from './entry.ts';
import { batchesInUnits } from './units.ts';

export interface Finding {
  code: string;
  /** Portuguese, fit to show. */
  message: string;
  /** The note's line, when the finding is about one. */
  line?: number;
}

/** A line as the user left it. */
export interface LaunchLine {
  item: FiscalItem;
  name: string;
  product: {
    id: number;
    active: boolean;
    controlled: boolean;
    price: Amount;
    lastCost: Amount | null;
    ceiling: Amount | null;
  } | null;
  cfop: string;
  factor: Amount;
  /** The factor is the likelier reading of the line, and no one has chosen it. */
  factorGuessed: boolean;
  entry: Entry;
  salePrice: Amount;
  /** As the note or the user counted them. */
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

/** Free text seldom has the day of manufacture, so a batch that was read from it may go without. */
function isAcceptable(batch: Batch, { batchesInText }: FiscalItem): boolean {
  const isFromText = batchesInText.some(({ number }) => number === batch.number);
  return isCompleteBatch(isFromText && batch.madeOn === null ? { ...batch, madeOn: batch.expiresOn } : batch);
}

const enters = ({ entry }: LaunchLine): boolean => entry.quantity.gt(0);

const CHECKS: { code: string; fails: (line: LaunchLine) => boolean; message: (line: LaunchLine) => string }[] = [
  {
    code: 'unregistered-product',
    fails: ({ product, entry }) => product === null && isAboutGoods(entry.nature),
    message: () => 'Existem produtos não cadastrados!',
  },
  {
    code: 'inactive-product',
    fails: (line) => enters(line) && !line.product?.active,
    message: () => 'Existem produtos Inativos!',
  },
  {
    code: 'zero-price',
    fails: (line) => enters(line) && decimal(line.salePrice).lte(0),
    message: () => 'Existem produtos com preço calculado igual a zero!',
  },
  {
    code: 'batch-quantity',
    fails: (line) =>
      enters(line) &&
      line.product?.controlled === true &&
      (line.batches.length === 0 || !batchesInUnits(line.item, line.batches, line.factor).addUp),
    message: (line) =>
      `A quantidade dos lotes do produto ${line.name} (${formatQuantity(batchedQuantity(line))}) é diferente da ` +
      `quantidade do item na nota (${formatQuantity(line.item.quantity)}), verifique`,
  },
  {
    code: 'incomplete-batch',
    fails: (line) => enters(line) && !line.batches.every((batch) => isAcceptable(batch, line.item)),
    message: ({ name }) => `As informações do lote do produto ${name} estão incorretas, verifique`,
  },
  {
    code: 'expiry-before-manufacture',
    fails: (line) =>
      enters(line) && line.batches.some(({ madeOn, expiresOn }) => madeOn !== null && expiresOn! < madeOn),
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
    if (failed) return { code, message: message(failed), line: failed.item.line };
  }
  return null;
}
