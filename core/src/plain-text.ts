/** Text that a file in ASCII or Latin-1 can hold. A letter loses the accent that does not fit, and the rest is a space. */
export function writableIn(text: string, encoding: 'ascii' | 'latin1' | 'utf8'): string {
  if (encoding === 'utf8') return text;
  const foreign = encoding === 'ascii' ? /[^\t -~]/gu : /[^\t -~\u00a0-\u00ff]/gu;
  return text
    .normalize()
    .replace(foreign, (character) => character.normalize('NFKD').replace('μ', 'u').replace(foreign, '') || ' ');
}
