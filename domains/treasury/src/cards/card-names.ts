import type { CardMethod } from '@webgestor/core';

export const METHOD_NAMES: Record<CardMethod, string> = {
  credito: 'Crédito',
  debito: 'Débito',
  pix: 'Pix',
  voucher: 'Vale',
  bancario: 'Cheque, boleto ou TED',
};

/** By the NF-e's `tBand`. Any other brand is taken as unknown. */
export const BRANDS: Record<string, string> = {
  '01': 'Visa',
  '02': 'Mastercard',
  '03': 'Amex',
  '04': 'Sorocred',
  '05': 'Diners',
  '06': 'Elo',
  '07': 'Hipercard',
  '09': 'Cabal',
  '10': 'Alelo',
  '11': 'Banescard',
  '13': 'Credz',
  '15': 'GoodCard',
  '18': 'JCB',
  '23': 'Sodexo',
  '24': 'ValeCard',
  '25': 'Verocheque',
  '26': 'VR',
  '27': 'Ticket',
};
