/** A barcode as the catalogue compares it: a GTIN-14, which also holds a store's shorter code of its own. */
export function barcodeKey(text: string | null | undefined): string | null {
  const digits = text?.trim() ?? '';
  return /^\d{1,14}$/.test(digits) && /[1-9]/.test(digits) ? digits.padStart(14, '0') : null;
}
