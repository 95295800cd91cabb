import { type Decimal, sum } from '../money/decimal.ts';
import type { FiscalNote, StatedPayment } from './document.ts';
import { plainText } from './naming.ts';

// A receipt has no field for its seller, Farmácia Popular or a PBM. Each till writes them in free text, in its own way.

/** Phrases, compared as whole words and without case or accents. */
export interface ReceiptRules {
  /** What comes before the seller's code or name. */
  seller: readonly string[];
  popularPharmacy: readonly string[];
  /** The programmes' names. */
  pbm: readonly string[];
  /** What is left out before looking, such as an advertisement on every receipt. */
  ignored: readonly string[];
}

// Stryker disable StringLiteral: a table of facts, which a test could only repeat.
export const DEFAULT_RECEIPT_RULES: ReceiptRules = {
  seller: ['Vendedor', 'Vendedora', 'Vend', 'Atendente', 'Balconista', 'Atendido por'],
  popularPharmacy: ['Farmácia Popular', 'Farm Popular', 'Farm Pop', 'PFPB'],
  pbm: ['Vidalink', 'ePharma', 'Funcional Card', 'Orizon', 'Portal da Drogaria', 'TRNCentre', 'Pharmalink', 'PBM'],
  ignored: ['Aqui tem Farmácia Popular', 'ao Programa Farmácia Popular', 'Aceitamos Farmácia Popular'],
};
// Stryker restore StringLiteral

export type ReceiptText = Pick<FiscalNote, 'notes' | 'remarks' | 'payments'>;

export interface ReceiptReading {
  /** At least one of the two is there. */
  seller: { code: string | null; name: string | null } | null;
  popularPharmacy: boolean;
  pbm: { programme: string; authorisation: string | null } | null;
  /** What a programme pays, and the payments that are the customer's own. */
  subsidy: Decimal;
  payments: StatedPayment[];
}

/** A phrase's words, with any punctuation between them. A phrase with none matches nothing. */
function patternOf(phrase: string): string {
  const words = plainText(phrase).match(/[A-Z\d]+/g);
  return words ? `(?<![A-Z\\d])${words.join('[^A-Z\\d;]{0,3}')}(?![A-Z])` : '(?!)';
}

const anyOf = (phrases: readonly string[]): string => `(?:${phrases.map(patternOf).join('|') || '(?!)'})`;

/** How the usual sentences of a receipt begin, which some tills join to the name with only a space. */
const NO_NAME = String.raw`(?!(?:TRIB\w*|IMPOSTOS?|VAL(?:OR)?|TOTAL|FONTE|OBRIGAD.|VOLTE|VOCE|CAIXA|PDV|OPERADOR|CLIENTE|PEDIDO|MD|FORMA|CONVENIO|FARM\w*|PBM|DESCONTO|TROCA|CPF|NSU|AUT)(?![A-Z]))`;
/** The label is only a word of a sentence. */
const NO_LABEL = String.raw`(?!\s+(?:[AEO]|[DN][AEO]S?|EM|OU|COM|QUE|POR|PARA|ATE)\s)`;
/** A name ends at a separator, at a figure, or before the next label. */
const SELLER = String.raw`${NO_LABEL}(?:\s?\(A\))?\.?\s*(?:[:=#-]\s*)?\[?(\d{1,9})?\]?[\s-]*((?:${NO_NAME}[A-Z][A-Z']*(?![A-Z']|\s?:|\$)[ .]?){0,6})`;
const AUTHORISATION = /\b(?:AUT[A-Z]*|NSU)\W{0,3}(\d[\d.-]{2,38}\d)/;
/** What follows a programme's name on a receipt that it had no part in. */
const DENIED = String.raw`(?!\s*[:=]\s*(?:NAO|N|(?:R\$\s*)?0+(?:,00)?)(?![\w,.]))`;

/** Gives a function that reads any receipt by these rules. */
export function receiptReader(rules: ReceiptRules): (receipt: ReceiptText) => ReceiptReading {
  const ignored = new RegExp(anyOf(rules.ignored), 'g');
  const seller = new RegExp(anyOf(rules.seller) + SELLER, 'g');
  const popular = new RegExp(anyOf(rules.popularPharmacy) + DENIED);
  const programmes = rules.pbm.map((name) => ({ name, pattern: new RegExp(patternOf(name) + DENIED) }));

  function paysFor({ description }: StatedPayment): boolean {
    const text = plainText(description ?? '');
    return popular.test(text) || programmes.some(({ pattern }) => pattern.test(text));
  }

  return ({ notes, remarks, payments }) => {
    const written = [notes ?? '', ...remarks.map(({ field, text }) => `${field}: ${text}`)].join(';');
    const text = [
      plainText(written.replace(/[\n|]/g, ';')).replace(ignored, ';'),
      ...payments.map(({ description }) => plainText(description ?? '')),
    ].join(';');
    const [, code, name] = [...text.matchAll(seller)].find((found) => found[1] ?? found[2]) ?? [];
    const named = { code: code?.replace(/^0+/, '') || null, name: name?.replace(/[ .]$/, '').slice(0, 60) || null };
    const programme = programmes.find(({ pattern }) => pattern.test(text));
    const after = programme ? text.slice(text.search(programme.pattern)) : '';
    return {
      seller: (named.code ?? named.name) ? named : null,
      popularPharmacy: popular.test(text),
      pbm: programme ? { programme: programme.name, authorisation: AUTHORISATION.exec(after)?.[1] ?? null } : null,
      subsidy: sum(payments.filter(paysFor).map(({ amount }) => amount)),
      payments: payments.filter((payment) => !paysFor(payment)),
    };
  };
}
