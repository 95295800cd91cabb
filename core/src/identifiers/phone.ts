/** 0800 and its kin have no area code, and their zero is part of the number. */
const SERVICE = /^(0[3589]00)(\d{3})(\d{4})$/;

/** Brazil's 55, or the zero and the carrier of a long-distance call, may stand before the area code. */
const WITH_AREA_CODE = /^(?:55|550|0|0\d\d)??([1-9]{2}\d{8,9})$/;

/** A Brazilian phone's digits, with its area code if it has one: `(011) 3333-4444` is `1133334444`. */
export function parsePhone(text: string): string | null {
  const digits = text.replace(/[\s().-]|xx/gi, '').replace(/^\+(?=55\d{10})/, '');
  return SERVICE.test(digits) || /^[1-9]\d{7,8}$/.test(digits) ? digits : (WITH_AREA_CODE.exec(digits)?.[1] ?? null);
}

/** `1932345678` as `(19) 3234-5678`. */
export function formatPhone(digits: string): string {
  if (SERVICE.test(digits)) return digits.replace(SERVICE, '$1 $2 $3');
  return digits.replace(/^(\d\d)(\d{8,9})$/, '($1) $2').replace(/(\d{4})(\d{4})$/, '$1-$2');
}

const AREA_CODE = /^(1[1-9]|2[12478]|3[1-578]|4[1-9]|5[1345]|6[1-9]|7[134579]|8[1-9]|9[1-9])/;

/**
 * The 11 digits of a mobile phone, or null for a landline, a number with no true area code or a filler like 99999-9999.
 * One that was noted before mobiles had nine digits gets its leading 9.
 */
export function mobileNumber(text: string): string | null {
  const digits =
    parsePhone(text)?.replace(/^(\d\d)([6-9]\d{7})$/, (_all, area: string, rest: string) => `${area}9${rest}`) ?? '';
  return AREA_CODE.test(digits) && /^\d\d9(?!(\d)\1{7})\d{8}$/.test(digits) ? digits : null;
}
