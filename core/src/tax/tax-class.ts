import { compareText } from '../compare-text.ts';
import { groupBy } from '../group-by.ts';

/**
 * The codes of `cClassTrib` that classify goods which a pharmacy sells. The others tell of the operation, as a bonus
 * (410001), a transfer (410002) or a sale into Manaus (200022) do, and say nothing of a sale at the counter.
 */
// Stryker disable StringLiteral
const GOODS_CLASSES = new Map([
  ['000001', 'Tributação integral'],
  ['200003', 'Cesta básica, alíquota zero'],
  ['200004', 'Dispositivos médicos, alíquota zero'],
  ['200007', 'Acessibilidade, alíquota zero'],
  ['200009', 'Medicamentos listados, alíquota zero'],
  ['200013', 'Saúde menstrual, alíquota zero'],
  ['200014', 'Hortícolas, frutas e ovos, alíquota zero'],
  ['200030', 'Dispositivos médicos, redução de 60%'],
  ['200031', 'Acessibilidade, redução de 60%'],
  ['200032', 'Medicamentos, redução de 60%'],
  ['200033', 'Fórmulas especiais, redução de 60%'],
  ['200034', 'Alimentos, redução de 60%'],
  ['200035', 'Higiene pessoal, redução de 60%'],
  ['200053', 'Soros e vacinas, alíquota zero'],
  ['410008', 'Livros e revistas, imunes'],
]);
// Stryker restore StringLiteral

/** Undefined for a code that does not classify a pharmacy's goods. */
export function goodsClassName(code: string | null | undefined): string | undefined {
  return GOODS_CLASSES.get(code ?? '');
}

/** The `cClassTrib` of a product on the last invoice in which one supplier gave it one. */
export interface SupplierClass {
  code: string;
  issuedAt: Date;
}

/** The law's lists are revised, so a supplier's word lapses once another has spoken this much later. */
const LAPSE_DAYS = 180;

/** The words that still count, the newest first. */
export function currentClasses<Word extends SupplierClass>(words: readonly Word[]): Word[] {
  const newestFirst = words.toSorted((a, b) => +b.issuedAt - +a.issuedAt || compareText(a.code, b.code));
  return newestFirst.filter(({ issuedAt }) => +newestFirst[0]!.issuedAt - +issuedAt <= LAPSE_DAYS * 86_400_000);
}

/** The code that most suppliers give. In a tie, the newest. */
export function learnedTaxClass(words: readonly SupplierClass[]): string | null {
  const votes = [...groupBy(currentClasses(words), ({ code }) => code)];
  return votes.sort(([, first], [, second]) => second.length - first.length)[0]?.[0] ?? null;
}
