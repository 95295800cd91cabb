/** A barcode in the 14-digit form that makes two spellings of it equal. `SEM GTIN`, zeros and other text give null. */
export function toGtin14(text: string): string | null {
  const digits = text.trim();
  return /^(\d{8}|\d{12,14})$/.test(digits) && /[1-9]/.test(digits) ? digits.padStart(14, '0') : null;
}

/** A GTIN-14 that starts with 1 to 8 (a DUN-14) names a case of goods, and never what a till sells. */
export function isCaseBarcode(barcode: string | null): boolean {
  return /^[1-8]\d{13}$/.test(barcode ?? '');
}

/** Adds the check digit to the other digits of a GTIN. */
export function completeGtin(body: string): string {
  const total = [...body].reverse().reduce((partial, digit, index) => partial + Number(digit) * (index % 2 ? 1 : 3), 0);
  return body + ((10 - (total % 10)) % 10);
}

/** Real lists hold wrong check digits, so a false here calls for a warning and not a refusal. */
export function isValidGtin(text: string): boolean {
  const gtin = toGtin14(text);
  return gtin !== null && completeGtin(gtin.slice(0, 13)) === gtin;
}
