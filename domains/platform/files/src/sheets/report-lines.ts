import { folded } from '@webgestor/contract';
import { isFilled, type Row, textOf } from './cells.ts';

const THINGS = '((registro|linha|cliente|produto|conta|titulo|debito|cadastro)s?|ite(m|ns))';
const GROUPS =
  'grupo|categoria|fornecedor|fabricante|loja|filial|pagina|dia|mes|periodo|relatorio|estoque|unidades|pontos|parcelas|aberto|pagar|receber';
const TOTAL = '(valor |quantidade |qtde?\\.? )?(sub-? ?total|tota(l|is)|soma(toria)?)( geral| gerais| final)?';

// A name may start as these do: `TOTAL 12 CREME DENTAL`, `Total Distribuidora`. So each says what must follow.
const FOOTERS = [
  `${TOTAL}[ .]*([:=>(].*)?`,
  `${TOTAL} (d[aeo]s?|em|a|por) (${THINGS}|${GROUPS})\\b.*`,
  `(${TOTAL} )?[\\d.]+ (${THINGS})\\b(\\(s\\))?( \\w+[ai]d[ao]\\(?s?\\)?)?\\.?`,
  `((quantidade|qtde?\\.?|numero|n[oº°]\\.?) de )?(${THINGS})( \\w+[ai]d[ao]s)? ?[:=][ \\d.]*`,
  'pag(ina|\\.):? ?\\d+( ?(de|/) ?\\d+)?',
  '(emitido|impresso|gerado|exportado) (em|por)\\b.*',
  'fim d[aeo] (relatorio|listagem|arquivo)\\W*',
];
const FOOTER = new RegExp(`^[^\\p{L}\\d]*(${FOOTERS.join('|')})$`, 'u');

/** All that a row says: `Grupo: Genéricos`, `Total 14`. */
const LONE_LABEL = new RegExp(`^([\\p{L} .]+: .*|${TOTAL} (- )?(r\\$ )?[\\d.,]+)$`, 'u');

/** A rule drawn across the page, a code fence, or the unit written under a head. */
const DECORATION = /^([^\p{L}\d]+|```\w+|[([]?(r\$|un|dias|dd\/mm\/a+)[)\]]?)$/iu;

/** Tells the rows that a printed report has besides its records. `above` are its titles and its header. */
export function reportLines(above: readonly Row[]): (row: Row) => 'repeated' | 'footer' | null {
  const keyOf = (texts: string[]): string => texts.join('\n');
  const textsOf = ({ cells }: Row): string[] => cells.filter(isFilled).map(textOf);
  const [repeated, starts] = [new Set(above.map(textsOf).map(keyOf)), new Set(above.map((row) => textsOf(row)[0]))];
  return (row) => {
    const first = textOf(row.cells.find(isFilled));
    if (starts.has(first) && repeated.has(keyOf(textsOf(row)))) return 'repeated';
    if (DECORATION.test(first) && textsOf(row).every((text) => DECORATION.test(text))) return 'repeated';
    if (/^\d+$/.test(first) || first.length > 200) return null;
    const words = folded(first);
    return FOOTER.test(words) || (LONE_LABEL.test(words) && textsOf(row).length === 1) ? 'footer' : null;
  };
}
