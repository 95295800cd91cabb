import type { AttentionLine, Screen } from '@webgestor/contract';
import type { Work } from './work.ts';

export interface Tally extends Pick<AttentionLine, 'quantidade' | 'valor' | 'exemplos'> {
  /** The query string under which the screen shows those very rows. */
  query?: string;
  /** In place of the usual one. */
  detalhe?: string;
}

/** Something that the dashboard watches, for those who may open the screen that resolves it. */
export interface AttentionSource extends Pick<AttentionLine, 'assunto' | 'detalhe' | 'icone' | 'cor'> {
  screen: Screen;
  /** Lower ones come first. */
  position: number;
  /** What follows the count, for one and for several. */
  counts: [one: string, many: string];
  /** It asks for sales figures, so it runs with no transaction. */
  browses?: true;
  /** In the actor's stores. Nothing, or a count of zero, shows no line. */
  find(work: Work): Promise<Tally | undefined>;
}
