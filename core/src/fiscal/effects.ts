import { isEntryCfop, toEntryCfop } from './cfop.ts';
import type { FiscalNote } from './document.ts';

// What a document does to goods, cost and debt. The three are separate, since one purchase may take several notes.

export interface Effects {
  /** Units that enter stock, that go `back` out of the note referred to, or that a customer `returned`. */
  goods: 'in' | 'back' | 'returned' | 'none';
  /**
   * The line's `own` value; only the `charges` billed on it; what its billing note `billed`; a value that it `lends`
   * to its deliveries; or one that it `adds` to the lines referred to.
   */
  cost: 'own' | 'charges' | 'billed' | 'lends' | 'adds' | 'none';
  /** The line's `own` value, only the `charges` billed on it, or the debt of the note referred to going `back`. */
  debt: 'own' | 'charges' | 'back' | 'none';
  /** For a person, in Portuguese. */
  name: string;
}

// Stryker disable StringLiteral: a table of facts, which a test could only repeat.
/** The lines of a note that someone else issued to a store. */
export const ENTRY_EFFECTS = {
  purchase: { goods: 'in', cost: 'own', debt: 'own', name: 'Compra' },
  free: { goods: 'in', cost: 'charges', debt: 'charges', name: 'Bonificação' },
  transfer: { goods: 'in', cost: 'own', debt: 'none', name: 'Transferência' },
  remittance: { goods: 'in', cost: 'own', debt: 'none', name: 'Remessa sem pagamento' },
  consignment: { goods: 'in', cost: 'own', debt: 'charges', name: 'Consignação' },
  consignmentBilling: { goods: 'none', cost: 'none', debt: 'own', name: 'Faturamento de consignação' },
  billing: { goods: 'none', cost: 'lends', debt: 'own', name: 'Faturamento sem entrega' },
  delivery: { goods: 'in', cost: 'billed', debt: 'charges', name: 'Entrega já faturada' },
  complement: { goods: 'none', cost: 'adds', debt: 'own', name: 'Complemento' },
  transferComplement: { goods: 'none', cost: 'adds', debt: 'none', name: 'Complemento de transferência' },
  takeBack: { goods: 'back', cost: 'none', debt: 'back', name: 'Retorno ao fornecedor' },
  customerReturn: { goods: 'returned', cost: 'none', debt: 'none', name: 'Devolução de cliente' },
  expense: { goods: 'none', cost: 'none', debt: 'own', name: 'Despesa' },
  loan: { goods: 'none', cost: 'none', debt: 'none', name: 'Empréstimo ou vasilhame' },
  nothing: { goods: 'none', cost: 'none', debt: 'none', name: 'Sem efeito' },
} as const satisfies Record<string, Effects>;
// Stryker restore StringLiteral

export type EntryNature = keyof typeof ENTRY_EFFECTS;

/** By the last three digits of the CFOP, the supplier's or the buyer's. Any other is a purchase. */
const ENTRY_ENDINGS: [RegExp, EntryNature][] = [
  [/^91[01]$/, 'free'],
  [/^(15[12]|20[89]|40[89])$/, 'transfer'],
  [/^917$/, 'consignment'],
  [/^11[1-4]$/, 'consignmentBilling'],
  [/^(922|11[89]|12[01])$/, 'billing'],
  [/^(11[67]|923)$/, 'delivery'],
  [/^(20[12]|41[01])$/, 'customerReturn'],
  [/^(35[1-7]|40[67]|55[16]|933)$/, 'expense'],
  [/^(90[89]|91[2356]|92[01])$/, 'loan'],
];

const PURPOSE = { normal: '1', complement: '2', adjustment: '3', return: '4', credit: '5', debit: '6' };

/** The `tpNFCredito` of a delivery that was refused, whole or in part. */
const REFUSALS = ['03', '06'];

const NO_PAYMENT = '90';

export type NoteTerms = Pick<
  FiscalNote,
  'purpose' | 'outgoing' | 'creditReason' | 'references' | 'payments' | 'instalments'
>;

function isUnpaid({ payments, instalments }: NoteTerms): boolean {
  const statesNone = payments.length > 0 && payments.every(({ code }) => code === NO_PAYMENT);
  return statesNone && instalments.every(({ amount }) => amount === '0.00');
}

function takesGoodsBack({ purpose, creditReason, references }: NoteTerms): boolean {
  if (references.length === 0) return false;
  return purpose === PURPOSE.credit ? REFUSALS.includes(creditReason ?? '') : purpose !== PURPOSE.complement;
}

/**
 * What a line of a received note is. The usual entry codes hide the difference between a sale and its delivery, so
 * the issuer's CFOP decides unless the buyer has `chosen` another than the usual one, or than "other entry" where
 * there is no usual one.
 */
export function entryNature(note: NoteTerms, issued: string, chosen = issued): EntryNature {
  if (!note.outgoing) return takesGoodsBack(note) ? 'takeBack' : 'nothing';
  const usual = toEntryCfop(issued);
  const isChosen = isEntryCfop(chosen) && (isEntryCfop(usual) ? chosen !== usual : !chosen.endsWith('949'));
  const ending = (isChosen ? chosen : issued).slice(1);
  const nature = ENTRY_ENDINGS.find(([endings]) => endings.test(ending))?.[1] ?? 'purchase';
  switch (note.purpose) {
    case PURPOSE.complement:
      return nature === 'transfer' ? 'transferComplement' : 'complement';
    case PURPOSE.adjustment:
      return note.instalments.length > 0 ? 'expense' : 'nothing';
    case PURPOSE.return:
      return nature === 'transfer' ? nature : 'customerReturn';
    case PURPOSE.credit:
      return 'nothing';
    case PURPOSE.debit:
      return 'expense';
    default:
      return nature === 'purchase' && issued[1] === '9' && isUnpaid(note) ? 'remittance' : nature;
  }
}

/** Whether a line is about goods, and so needs a product and a quantity in selling units. */
export function isAboutGoods(nature: EntryNature): boolean {
  const { goods, cost } = ENTRY_EFFECTS[nature];
  return goods !== 'none' || cost === 'lends';
}

/** What a line of a store's own NF-e is. `nothing` is neither revenue nor stock, as a line that repeats a receipt. */
export type OwnNature = 'sale' | 'supplierReturn' | 'transfer' | 'writeOff' | 'customerReturn' | 'nothing';

const OWN_CFOPS: [RegExp, OwnNature][] = [
  [/^[56](1([01][1-9]|10|2[0-5])|40[1-5])$/, 'sale'],
  [/^[56](20[12]|41[01]|918)$/, 'supplierReturn'],
  [/^[56](15[12]|20[89]|40[89])$/, 'transfer'],
  [/^[56](91[01]|927)$/, 'writeOff'],
  [/^[12](20[12]|41[01])$/, 'customerReturn'],
];

export function ownNature({ purpose, references }: Pick<NoteTerms, 'purpose' | 'references'>, cfop: string): OwnNature {
  const nature = OWN_CFOPS.find(([cfops]) => cfops.test(cfop))?.[1] ?? 'nothing';
  if (purpose === PURPOSE.normal || purpose === PURPOSE.return) return nature;
  // A sale that can no longer be cancelled is undone by an adjustment note, and a loss may be a debit note.
  if (purpose === PURPOSE.adjustment && nature === 'customerReturn' && references.length > 0) return nature;
  return nature === 'writeOff' && cfop.endsWith('927') && purpose !== PURPOSE.complement ? nature : 'nothing';
}
