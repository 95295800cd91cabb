/** By code unit, which no locale changes. ISO dates sort by time this way. */
export function compareText(first: string, second: string): number {
  return Number(first > second) - Number(first < second);
}
