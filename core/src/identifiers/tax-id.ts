import { modulo11 } from './modulo-11.ts';

/** Drops the mask of a CPF or CNPJ. Letters stay, since a CNPJ may hold them. */
export function cleanTaxId(text: string): string {
  return text.replace(/[\s./-]/g, '').toUpperCase();
}

/** Adds the two check digits to the first 9 characters of a CPF or the first 12 of a CNPJ. */
export function completeTaxId(base: string): string {
  const maxWeight = base.length === 9 ? 11 : 9;
  const withFirst = base + modulo11(base, maxWeight);
  return withFirst + modulo11(withFirst, maxWeight);
}

function isValid(text: string, shape: RegExp): boolean {
  const id = cleanTaxId(text);
  return shape.test(id) && new Set(id).size > 1 && completeTaxId(id.slice(0, -2)) === id;
}

export function isValidCpf(text: string): boolean {
  return isValid(text, /^\d{11}$/);
}

export function isValidCnpj(text: string): boolean {
  return isValid(text, /^[\dA-Z]{14}$/);
}

/** Masks a CPF or a CNPJ, told apart by length. Anything else comes back unmasked. */
export function formatTaxId(text: string): string {
  return cleanTaxId(text)
    .replace(/^(\d{3})(\d{3})(\d{3})(\d\d)$/, '$1.$2.$3-$4')
    .replace(/^(\w\w)(\w{3})(\w{3})(\w{4})(\d\d)$/, '$1.$2.$3/$4-$5');
}
