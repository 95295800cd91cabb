import { groupBy, indexBy } from '@webgestor/contract';
import { compareText, receiptNumberOf } from '@webgestor/core';
import { conflict, type LoadOutcome } from '../recording/repeats.ts';
import { keyOf } from '../recording/sale.ts';
import type { Receipt } from './to-receipt.server.ts';

/**
 * Besides the usual: it `replaced` an attempt that was never authorised, or is one and is `superseded`; it was
 * `recognised` as a sale that came through the other door, or is `doubtful`; or it is a sale that was stored without
 * its XML, now `refilled`, and `corrected` if its figures changed.
 */
export type ReceiptOutcome =
  LoadOutcome | 'replaced' | 'superseded' | 'recognised' | 'doubtful' | 'refilled' | 'corrected';

/** A sale that is stored, or that came earlier in the same batch. */
export interface Known {
  venda_id?: number;
  documento: string;
  chave: string | null;
  pushed: boolean;
  chave_deduzida: boolean;
  contingencia: boolean;
  conteudo_hash: string;
  hasXml: boolean;
}

/** A pushed sale's key, which came after it. */
export type LateKey = Pick<Receipt, 'documento' | 'nf_id' | 'serie_id' | 'contingencia'> & {
  chave: string;
  chave_deduzida: boolean;
  data_nfce_envio?: string | null;
};

/** Of two issues of one receipt the authorised wins, then the one in contingency, which is what the customer took. */
function standingOf(key: string, contingencia: boolean): string {
  return `${Number(!contingencia)}${Number(key[34] !== '1')}${key}`;
}

/** Decides, one sale after another, what a batch has to do. */
export class Plan {
  /** By document. */
  readonly fresh = new Map<string, Receipt>();
  /** Stored sales from XML that give way to a pushed sale, or to their authorised version. */
  readonly copies: number[] = [];
  readonly lateKeys = new Map<string, LateKey>();
  /** The keys of receipts issued offline, which came again once authorised. */
  readonly authorised: string[] = [];
  /** Receipts whose sale is stored without its XML, by that sale's id. */
  readonly refills = new Map<number, Receipt>();
  /** Pushed sales that were recognised in a receipt which, the store now says, is another's. */
  readonly mistaken: { documento: string; chave: string }[] = [];
  private readonly byDocument: Map<string, Known>;
  private readonly byNumber: Map<string, Known[]>;

  constructor(stored: readonly Known[]) {
    this.byDocument = indexBy(stored, ({ documento }) => documento);
    this.byNumber = groupBy(stored, ({ chave }) => receiptNumberOf(chave ?? ''));
  }

  addXml(receipt: Receipt): ReceiptOutcome {
    const { documento: key, contingencia } = receipt;
    const known = this.holderOf(key, (twin) => twin.pushed || twin.contingencia || contingencia);
    if (!known) return this.addFresh(receipt);
    if (known.chave === key && !known.hasXml && !known.pushed && this.givesWay(known, contingencia))
      return 'superseded';
    if (known.chave === key && (known.pushed || known.conteudo_hash === receipt.conteudo_hash))
      return this.repeat(known, receipt);
    if (known.pushed) {
      if (!contingencia) this.giveKey(known, { ...receipt, chave: key, chave_deduzida: known.chave_deduzida });
      return 'repeat';
    }
    if (known.chave === key && known.contingencia === contingencia)
      return conflict('Já existe uma venda com esta chave, com outros itens ou outro total.');
    if (standingOf(key, contingencia) < standingOf(known.chave!, known.contingencia)) return 'superseded';
    this.discard(known);
    this.addFresh(receipt);
    return 'replaced';
  }

  addPushed(given: Receipt): ReceiptOutcome {
    const key = keyOf(given);
    const known = this.byDocument.get(given.documento);
    if (known && known.conteudo_hash !== given.conteudo_hash)
      return conflict('Já existe uma venda com este número, com outros itens ou outro total.');
    if (!key) return known ? 'repeat' : this.addFresh(given);

    const holder = this.holderOf(key, (twin) => !twin.pushed || twin === known);
    const hadAnother = known?.chave && holder !== known;
    if (hadAnother && !known.chave_deduzida) return conflict('Esta venda já foi enviada com outra chave.');
    if (holder?.pushed && holder !== known && !holder.chave_deduzida)
      return conflict('Esta chave já é de outra venda.');
    if (hadAnother) this.takeKey(known);

    // The till may know only the key of its first attempt.
    const isSettled = holder && !holder.contingencia && (holder.chave !== key || !holder.pushed);
    const chave = isSettled ? holder.chave! : key;
    const sale = { ...given, contingencia: given.contingencia && !isSettled, till: { ...given.till!, chave } };
    if (holder && holder !== known) {
      if (holder.pushed) this.takeKey(holder);
      else this.discard(holder);
    }
    if (!known) return this.addFresh(sale);
    const isNews = known.chave !== chave || (known.contingencia && !sale.contingencia);
    if (isNews || known.chave_deduzida) this.giveKey(known, { ...sale, ...sale.till, chave, chave_deduzida: false });
    return isNews ? 'loaded' : 'repeat';
  }

  /** The sale with this key, else one with its number that may be another issue of the same receipt. */
  private holderOf(key: string, isTwin: (sale: Known) => boolean): Known | undefined {
    const numbered = this.byNumber.get(receiptNumberOf(key)) ?? [];
    return numbered.find(({ chave }) => chave === key) ?? numbered.find(isTwin);
  }

  /** Before schema 022, each issue of a receipt was stored as a sale. Leaves the best, and tells whether it is another. */
  private givesWay(known: Known, contingencia: boolean): boolean {
    const standing = (sale: Known): string =>
      standingOf(sale.chave!, sale.contingencia && (sale !== known || contingencia));
    const issues = this.byNumber
      .get(receiptNumberOf(known.chave!))!
      .toSorted((a, b) => compareText(standing(b), standing(a)));
    const attempts = issues.slice(1).filter((sale) => !sale.pushed && standing(sale).startsWith('0'));
    for (const attempt of attempts) this.discard(attempt);
    return attempts.includes(known);
  }

  private repeat(known: Known, receipt: Receipt): ReceiptOutcome {
    if (known.contingencia && !receipt.contingencia) this.authorised.push(receipt.documento);
    known.contingencia &&= receipt.contingencia;
    if (known.hasXml) return 'repeat';
    known.hasXml = true;
    if (known.pushed) return 'repeat';
    this.refills.set(known.venda_id!, { ...receipt, contingencia: known.contingencia });
    return 'refilled';
  }

  private rekey(known: Known, chave: string | null): void {
    const others = (number: string): Known[] => (this.byNumber.get(number) ?? []).filter((each) => each !== known);
    if (known.chave) this.byNumber.set(receiptNumberOf(known.chave), others(receiptNumberOf(known.chave)));
    if (chave) this.byNumber.set(receiptNumberOf(chave), [...others(receiptNumberOf(chave)), known]);
    known.chave = chave;
  }

  private giveKey(known: Known, late: LateKey): void {
    this.rekey(known, late.chave);
    Object.assign(known, { contingencia: late.contingencia, chave_deduzida: late.chave_deduzida });
    this.lateKeys.set(known.documento, { ...late, documento: known.documento });
  }

  private takeKey(known: Known): void {
    this.mistaken.push({ documento: known.documento, chave: known.chave! });
    this.rekey(known, null);
    known.chave_deduzida = false;
  }

  private discard(known: Known): void {
    this.rekey(known, null);
    this.fresh.delete(known.documento);
    if (!known.venda_id) return;
    this.refills.delete(known.venda_id);
    this.copies.push(known.venda_id);
  }

  private addFresh(sale: Receipt): ReceiptOutcome {
    const { documento, contingencia, conteudo_hash, till } = sale;
    const known = {
      documento,
      chave: null,
      pushed: Boolean(till),
      chave_deduzida: false,
      contingencia,
      conteudo_hash,
      hasXml: !till,
    };
    this.byDocument.set(documento, known);
    this.rekey(known, keyOf(sale));
    this.fresh.set(documento, sale);
    return 'loaded';
  }
}
