/** PIX has three codes, and is counted as one. */
export function countedCode(code: string): string {
  return code === '20' || code === '23' ? '17' : code;
}
