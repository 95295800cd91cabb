// How a document names its goods.

/** A text without accents, in capitals. */
export function plainText(text: string): string {
  return text
    .normalize('NFD')
    .replace(/\p{Diacritic}/gu, '')
    .toUpperCase();
}

/** An issuer that keeps no codes writes `CFOP5102`, or the like, on every line. */
export function isProductCode(code: string): boolean {
  return !/^(CFOP\W?\d{4}|SEM\W?(GTIN|COD\w*)|0*)$/i.test(code.trim());
}

/** A line's own code for its product, or its description when it has none. */
export function productCodeOf({ code, description }: { code: string; description: string }): string {
  return isProductCode(code) ? code : description;
}

/** A description without the batch that some issuers append to it. */
export function withoutBatch(description: string): string {
  return description.replace(/(?<=\w)\W+(LOTE\b|LT\s?[.:]).*$/i, '');
}

/** A garment's or a nappy's. After a figure, G is grams and M metres. */
const SIZE = /(?<![A-Z]|\d ?)(?:RN|PP?|M|X{0,2}G|GG|EX?G)(?![A-Z/])/g;

function partsOf(description: string): { words: string[]; numbers: string[] } {
  const text = plainText(withoutBatch(description));
  return {
    words: text.match(/[A-Z]{3,}/g) ?? [],
    numbers: [...(text.match(/\d+/g) ?? []), ...(text.match(SIZE) ?? [])],
  };
}

/** Whether `short` is `long`, or an abbreviation of it: GTS of GOTAS. */
function abbreviates(short: string, long: string): boolean {
  let at = 0;
  for (const letter of long) if (letter === short[at]) at += 1;
  return short[0] === long[0] && at === short.length;
}

/** Two descriptions of other goods: each has a number or a size that the other lacks, or they share half their words at most. */
export function arePlainlyDifferent(first: string, second: string): boolean {
  const [one, other] = [partsOf(first), partsOf(second)].sort((a, b) => a.words.length - b.words.length);
  const hasOwnNumber = (own: string[], theirs: string[]): boolean => own.some((number) => !theirs.includes(number));
  if (hasOwnNumber(one!.numbers, other!.numbers) && hasOwnNumber(other!.numbers, one!.numbers)) return true;
  const shared = one!.words.filter((word) =>
    other!.words.some((each) => abbreviates(word, each) || abbreviates(each, word)),
  );
  return one!.words.length > 0 && 2 * shared.length <= one!.words.length;
}
