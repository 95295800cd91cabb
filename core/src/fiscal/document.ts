import type { IsoDate } from '../dates/calendar.ts';

// Documents are plain JSON. Figures are decimal text, and money has two places.

export interface Party {
  taxId: string | null;
  name: string;
  tradeName: string | null;
  stateRegistration: string | null;
  street: string | null;
  number: string | null;
  district: string | null;
  city: string | null;
  uf: string | null;
  postalCode: string | null;
  phone: string | null;
}

export interface Batch {
  number: string;
  quantity: string;
  madeOn: IsoDate | null;
  expiresOn: IsoDate | null;
}

/** The values of a line that make up the document's total. */
export interface ItemAmounts {
  /** `vProd` */
  gross: string;
  /** False when `indTot` keeps `gross` out of the total. */
  countsInTotal: boolean;
  discount: string;
  /** `vICMSDeson`, when it is deducted from the total; otherwise zero. */
  exemptIcms: string;
  st: string;
  fcpSt: string;
  freight: string;
  insurance: string;
  other: string;
  ipi: string;
  /** Import tax, returned IPI, withheld single-phase ICMS, and PIS-ST and COFINS-ST where flagged. */
  otherTaxes: string;
}

/** What a line says of its taxes, besides those that add to its value. */
export interface ItemTaxes {
  icms: string;
  pisCst: string | null;
  ibsCbsCst: string | null;
  /** `cClassTrib` */
  taxClass: string | null;
  ibs: string;
  cbs: string;
  /** Imposto Seletivo. */
  selective: string;
  /** `vItem`, the line's value with IBS, CBS and IS. */
  itemValue: string | null;
}

export interface FiscalItem extends ItemAmounts {
  line: number;
  /** The issuer's own code for the product. */
  code: string;
  description: string;
  barcode: string | null;
  /** The barcode of the taxed unit, which may be the piece inside a box. */
  unitBarcode: string | null;
  ncm: string | null;
  cest: string | null;
  cfop: string;
  /** The origin digit, then the CST or CSOSN. */
  cst: string;
  unit: string;
  quantity: string;
  unitPrice: string;
  taxedUnit: string;
  taxedQuantity: string;
  taxes: ItemTaxes;
  /** The IBS, CBS and IS that are paid besides the line's value. Zero when they are not charged, or are inside it. */
  taxesOnTop: string;
  pmc: string | null;
  registration: string | null;
  batches: Batch[];
  /** The batches that the issuer only wrote in free text. */
  batchesInText: Batch[];
}

export interface Instalment {
  number: string | null;
  dueDate: IsoDate | null;
  amount: string;
}

export interface Payment {
  /** `tPag`, or `cMP` on a CF-e. */
  code: string;
  amount: string;
}

/** One payment, as the document lists it. */
export interface StatedPayment extends Payment {
  /** `xPag` */
  description: string | null;
  card: { acquirerTaxId: string | null; brand: string | null; authorisation: string | null } | null;
}

/** `unconfirmed` has no protocol, as a receipt issued offline. */
export type FiscalStatus = 'authorised' | 'unconfirmed' | 'cancelled' | 'denied' | 'rejected';

/** An NF-e, an NFC-e or a CF-e. */
export interface FiscalNote {
  kind: 'nfe' | 'nfce' | 'cfe';
  key: string;
  number: string;
  series: string | null;
  /** As written: a timestamp with an offset, one without (CF-e), or only a day (layout 2.00). */
  issuedAt: string;
  operation: string | null;
  /** `finNFe`: 1 normal, 2 complementary, 3 adjustment, 4 return, 5 credit note, 6 debit note. */
  purpose: string;
  /** `tpNFCredito`, the reason of a credit note. */
  creditReason: string | null;
  /** The keys of the documents that it refers to. */
  references: string[];
  /** False when the issuer wrote the note for goods that it took in. */
  outgoing: boolean;
  paymentTerms: 'cash' | 'credit' | 'other';
  testEnvironment: boolean;
  contingency: boolean;
  cStat: string | null;
  status: FiscalStatus;
  /** `dhRecbto`, when the tax office authorised it. */
  authorisedAt: string | null;
  issuerTaxId: string | null;
  recipientTaxId: string | null;
  /** `CRT`: 1 Simples, 2 Simples over the sublimit, 3 normal, 4 MEI. */
  issuerRegime: string | null;
  issuer: Party;
  recipient: Party | null;
  items: FiscalItem[];
  total: string;
  computedTotal: string;
  /** `vNFTot`, the total with IBS, CBS and IS. */
  totalWithNewTaxes: string | null;
  /** `total`, plus the lines' taxes on top. */
  payable: string;
  /** The taxes were put on top by the date alone, since the payments match neither total. */
  taxesPresumed: boolean;
  billNumber: string | null;
  /** `fat`: what is billed, before and after its own discount. */
  billed: { gross: string; net: string } | null;
  instalments: Instalment[];
  payments: StatedPayment[];
  change: string;
  /** `infCpl` */
  notes: string | null;
  /** `obsCont` */
  remarks: { field: string; text: string }[];
}

export interface FiscalEvent {
  kind: 'cancellation' | 'correction' | 'other';
  /** The key of the document that the event is about. */
  key: string;
  eventType: string | null;
  /** `nSeqEvento`, which tells one correction letter from the next. */
  sequence: string;
  cStat: string | null;
  /** A request that the tax office did not accept changes nothing. */
  accepted: boolean;
  /** `dhRegEvento`, when the tax office registered it. */
  registeredAt: string | null;
  testEnvironment: boolean;
  /** A SAT's cancellation is itself a CF-e, with a key that takes a number of the series. */
  ownKey?: string;
}

export interface VoidedRange {
  issuerTaxId: string;
  model: string;
  series: string;
  from: number;
  to: number;
}

/** An inutilização: numbers that an issuer declares it will never use. */
export interface VoidedNumbers {
  kind: 'voiding';
  key: null;
  /** Null when the file holds only the request. */
  cStat: string | null;
  /** `xMotivo` */
  reply: string | null;
  accepted: boolean;
  /** What was voided: null unless the tax office accepted. */
  range: VoidedRange | null;
  /** `dhRecbto` */
  registeredAt: string | null;
  testEnvironment: boolean;
}

export interface FiscalSummary {
  kind: 'summary';
  key: string;
  issuerTaxId: string | null;
  issuerName: string | null;
  issuedAt: string | null;
  /** `dhRecbto` */
  authorisedAt: string | null;
  total: string | null;
  /** `cSitNFe`: 1 authorised, 2 denied, 3 cancelled. */
  situation: string | null;
  eventType: string | null;
}

export interface DistributionReply {
  kind: 'distribution';
  cStat: string | null;
  reason: string | null;
  ultNSU: string | null;
  maxNSU: string | null;
  /** Each `content` is a gzipped document, in base64. */
  documents: { nsu: string | null; schema: string | null; content: string }[];
}

/** Well-formed XML of some other sort, such as a CT-e. */
export interface ForeignDocument {
  kind: 'other';
  key: null;
  description: string;
}

export type FiscalDocument =
  FiscalNote | FiscalEvent | VoidedNumbers | FiscalSummary | DistributionReply | ForeignDocument;

export function isFiscalNote(document: FiscalDocument): document is FiscalNote {
  return 'items' in document;
}

const DESCRIPTIONS = {
  nfe: 'uma NF-e',
  nfce: 'um cupom de venda (NFC-e)',
  cfe: 'um cupom de venda (CF-e)',
  cancellation: 'um cancelamento',
  correction: 'uma carta de correção',
  voiding: 'uma inutilização de numeração',
  summary: 'apenas o resumo de uma nota, sem os itens',
  distribution: 'uma resposta de consulta à SEFAZ',
  other: 'um evento de nota fiscal',
};

/** What a document is, in Portuguese, to follow "Este arquivo é". */
export function describeDocument(document: FiscalDocument): string {
  return 'description' in document ? document.description : DESCRIPTIONS[document.kind];
}
