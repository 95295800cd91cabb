import { formatDate, type IsoDate } from '../dates/calendar.ts';
import { isMonophase, MONOPHASE_ENDS } from './monophase.ts';

/** A product as a till sold it, beside what the chain knows of it. */
export interface TaxedSale {
  soldOn: IsoDate;
  /** The store's. */
  state: string;
  cfop: string | null;
  /** Null for a sale with no XML. `icmsCst` is the origin digit, then the CST or CSOSN. */
  receipt: { ncm: string | null; icmsCst: string; pisCst: string | null; taxClass: string | null } | null;
  /** The last purchase up to that day, under its entry CFOP. */
  purchase: { receivedOn: IsoDate; cfop: string; icmsCst: string } | null;
  product: {
    ncm: string | null;
    /** The `cClassTrib` that holds, and whether a person gave it. */
    taxClass: string | null;
    isClassTyped: boolean;
    supplierClasses: readonly { supplier: string; code: string }[];
  };
}

export interface TaxFault {
  seen: string;
  expected: string;
  /** What the product's record should say, where the documents tell. */
  remedy?: { pisCst?: string; ncm?: string; taxClass?: string };
}

/** `unknown` when the documents lack what it takes to judge, or the tax no longer exists. */
export type TaxVerdict = TaxFault | 'right' | 'unknown';

/** An NCM as its eight digits. Tills fill in zeros where they have none. */
export function wholeNcm(ncm: string | null | undefined): string | null {
  return ncm && /^(?!00)\d{8}$/.test(ncm) ? ncm : null;
}

const ncmOf = ({ receipt, product }: TaxedSale): string | null => wholeNcm(receipt?.ncm) ?? wholeNcm(product.ncm);

const MONOPHASE_CST = '04';

/** Lei 13.097 gives water, soft drinks and beer a regime of their own, for which tills send 04 too. */
const COLD_DRINKS = /^(220[123]|21069010)/;

/** A Simples till ordinarily sends 49 or 99, which is right for all but the monofásico. */
export function judgePis(sale: TaxedSale): TaxVerdict {
  const ncm = ncmOf(sale);
  if (!sale.receipt || !ncm || sale.soldOn >= MONOPHASE_ENDS) return 'unknown';
  const { pisCst } = sale.receipt;
  if (isMonophase(ncm) === (pisCst === MONOPHASE_CST) || COLD_DRINKS.test(ncm)) return 'right';
  if (!isMonophase(ncm)) return { seen: 'CST 04, monofásico', expected: `Outro CST: o NCM ${ncm} não é monofásico` };
  return {
    seen: pisCst ? `CST ${pisCst}` : 'Sem CST',
    expected: `CST 04: o NCM ${ncm} é monofásico`,
    remedy: { pisCst: MONOPHASE_CST },
  };
}

/** The days on which a state ended ST for some goods. Each is the first of a month. */
const ST_ENDINGS = [
  { state: 'SP', on: '2026-01-01', ncms: /^300[34]/ },
  { state: 'SP', on: '2026-04-01', ncms: /^(330[3-7]|3401|960321|9619)/ },
];

/** The supplier withheld the tax, or someone before it had. */
function wasBoughtUnderSt({ cfop, icmsCst }: NonNullable<TaxedSale['purchase']>): boolean {
  return /^.40[13]$/.test(cfop) || /^.([1367]0|20[123]|500)$/.test(icmsCst);
}

function codesOf(cfop: string | null, icmsCst = ''): string {
  const situation = icmsCst.length > 1 && `${icmsCst.length > 3 ? 'CSOSN' : 'CST'} ${icmsCst.slice(1)}`;
  return [cfop && `CFOP ${cfop}`, situation].filter(Boolean).join(', ');
}

/** Goods are sold as they were last bought, unless the state has ended their ST since. */
export function judgeSt(sale: TaxedSale): TaxVerdict {
  const { soldOn, state, cfop, receipt, purchase } = sale;
  if (!purchase || !(cfop ?? receipt)) return 'unknown';
  const isSoldUnderSt = cfop === '5405' || /^.(60|500)$/.test(receipt?.icmsCst ?? '');
  const ending = ST_ENDINGS.find(
    (each) =>
      each.state === state && each.ncms.test(ncmOf(sale) ?? '') && purchase.receivedOn < each.on && each.on <= soldOn,
  );
  if (isSoldUnderSt === (wasBoughtUnderSt(purchase) && !ending)) return 'right';

  const seen = `Vendido ${isSoldUnderSt ? 'com' : 'sem'} ST (${codesOf(cfop, receipt?.icmsCst)})`;
  if (ending) return { seen, expected: `Sem ST, que acabou em ${state} em ${formatDate(ending.on)}` };
  const bought = `${isSoldUnderSt ? 'Sem' : 'Com'} ST, como na compra (${codesOf(purchase.cfop, purchase.icmsCst)})`;
  // On goods from another state, it may fall to the buyer to pay ST, which no invoice shows.
  const mayHavePaid = isSoldUnderSt && purchase.cfop.startsWith('2');
  return { seen, expected: mayHavePaid ? `${bought}, salvo se a loja a pagou na entrada` : bought };
}

export function judgeNcm({ receipt, product }: TaxedSale): TaxVerdict {
  const [printed, recorded] = [wholeNcm(receipt?.ncm), wholeNcm(product.ncm)];
  if (recorded)
    return receipt && !printed ? { seen: 'Cupom sem NCM válido', expected: `${recorded}, do cadastro` } : 'right';
  if (printed) return { seen: 'Cadastro sem NCM válido', expected: `${printed}, do cupom`, remedy: { ncm: printed } };
  return { seen: `${receipt ? 'Cadastro e cupom' : 'Cadastro'} sem NCM válido`, expected: 'Um NCM de 8 dígitos' };
}

/** From this day the Simples must send `cClassTrib` too. */
const CLASS_REQUIRED_FROM = '2027-01-01';

export function judgeMissingClass({ soldOn, receipt, product }: TaxedSale): TaxVerdict {
  if (!product.taxClass) {
    const hint = receipt?.taxClass ? `; o caixa envia ${receipt.taxClass}` : '';
    return { seen: 'Nenhum no cadastro nem nas notas', expected: `Um código de 6 dígitos${hint}` };
  }
  if (!receipt || receipt.taxClass || soldOn < CLASS_REQUIRED_FROM) return 'right';
  return { seen: 'Cupom sem cClassTrib', expected: `${product.taxClass}, do cadastro` };
}

/** A person settles suppliers that disagree by giving one of their codes. */
export function judgeConflictingClass({ receipt, product }: TaxedSale): TaxVerdict {
  const { taxClass, isClassTyped, supplierClasses } = product;
  if (!taxClass) return 'unknown';
  const others = supplierClasses.filter(({ code }) => code !== taxClass);
  const isDisputed = others.length > 0 && (!isClassTyped || others.length === supplierClasses.length);
  const seen = [
    ...(receipt?.taxClass && receipt.taxClass !== taxClass ? [`${receipt.taxClass} no cupom`] : []),
    ...(isDisputed ? supplierClasses.map(({ supplier, code }) => `${code} em ${supplier}`) : []),
  ];
  if (seen.length === 0) return 'right';
  const source = isClassTyped ? 'informado no cadastro' : isDisputed ? 'até que alguém escolha um' : 'das notas';
  return { seen: seen.join('; '), expected: `${taxClass}, ${source}`, remedy: { taxClass } };
}
