/** Lei 10.147, art. 1: the NCM prefixes whose PIS and COFINS the maker or importer pays for the whole chain. */
export const MONOPHASE_NCMS = [
  ...['3001', '3003', '3004', '30051010', '3006301', '3006302', '30066000'],
  // The law names these by an older NCM.
  ...['3002101', '3002102', '3002103', '3002201', '3002202', '30029020', '30029092', '30029099'],
  ...['3303', '3304', '3305', '3307', '34011190', '34012010', '96032100'],
];

/** The whole codes that the law leaves out of those prefixes. */
export const NOT_MONOPHASE_NCMS = ['30039056', '30049046'];

/** LC 214, art. 542: from this day CBS and IBS take the place of PIS and COFINS. */
export const MONOPHASE_ENDS = '2027-01-01';

/** A missing NCM is not monofásico. */
export function isMonophase(ncm: string | null): boolean {
  const digits = ncm?.replace(/\D/g, '') ?? '';
  return !NOT_MONOPHASE_NCMS.includes(digits) && MONOPHASE_NCMS.some((prefix) => digits.startsWith(prefix));
}
