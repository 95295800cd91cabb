const EXEMPT = 'ISENTO';

/** A medicine's registration with the health ministry as it is stored: 13 digits or ISENTO. Null when it is neither. */
export function cleanMsRegistration(text: string): string | null {
  const bare = text.replace(/[\s.-]/g, '').toUpperCase();
  return bare === EXEMPT || /^\d{13}$/.test(bare) ? bare : null;
}

export function formatMsRegistration(registration: string): string {
  return registration.replace(/^(\d)(\d{4})(\d{4})(\d{3})(\d)$/, '$1.$2.$3.$4-$5');
}

/** A state tax registration keeps only its digits. Text with letters and no digits means ISENTO. */
export function cleanStateRegistration(text: string): string {
  return text.replace(/\D/g, '') || (/\p{L}/u.test(text) ? EXEMPT : '');
}
