/**
 * The check digit of CPFs, CNPJs and access keys. Weights run from 2 to `maxWeight` from the right, and a character
 * is worth its code less 48, which covers the letters of a CNPJ.
 */
export function modulo11(text: string, maxWeight: number): number {
  const total = [...text]
    .reverse()
    .reduce(
      (partial, character, index) => partial + (character.charCodeAt(0) - 48) * (2 + (index % (maxWeight - 1))),
      0,
    );
  const remainder = total % 11;
  return remainder < 2 ? 0 : 11 - remainder;
}
