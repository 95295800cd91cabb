import { modulo11 } from './modulo-11.ts';

export interface AccessKeyParts {
  stateCode: string;
  /** `YYMM` */
  yearMonth: string;
  issuerTaxId: string;
  /** 55 NF-e, 65 NFC-e, 59 CF-e. */
  model: string;
  series: string;
  number: string;
  emissionType: string;
  code: string;
}

/** Whether the text has the form of a key, whatever its check digit. */
export function looksLikeAccessKey(key: string): boolean {
  return /^\d{6}[\dA-Z]{12}\d{26}$/.test(key);
}

export function isValidAccessKey(key: string): boolean {
  return looksLikeAccessKey(key) && key.endsWith(String(modulo11(key.slice(0, 43), 9)));
}

export function parseAccessKey(key: string): AccessKeyParts | null {
  if (!looksLikeAccessKey(key)) return null;
  return {
    stateCode: key.slice(0, 2),
    yearMonth: key.slice(2, 6),
    issuerTaxId: key.slice(6, 20),
    model: key.slice(20, 22),
    series: key.slice(22, 25),
    number: key.slice(25, 34),
    emissionType: key.slice(34, 35),
    code: key.slice(35, 43),
  };
}

export function buildAccessKey(parts: AccessKeyParts): string {
  const body = [
    parts.stateCode,
    parts.yearMonth,
    parts.issuerTaxId.padStart(14, '0'),
    parts.model,
    parts.series.padStart(3, '0'),
    parts.number.padStart(9, '0'),
    parts.emissionType,
    parts.code.padStart(8, '0'),
  ].join('');
  return body + modulo11(body, 9);
}

/** In groups of four, as a DANFE prints it. */
export function formatAccessKey(key: string): string {
  return key.replace(/.{4}(?=.)/g, '$& ');
}
