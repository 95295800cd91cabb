import type { Screen } from '@webgestor/contract';
import type { Work } from './work.ts';

/** A sum of money that the dashboard states every morning, for those who may open the screen that details it. */
export interface HeadlineSource {
  screen: Screen;
  /** Lower ones come first. */
  position: number;
  titulo: string;
  /** In the actor's stores, with no transaction. An unknown `valor` is null, and `detalhe` then says what it lacks. */
  find(work: Work): Promise<{ valor: string | null; detalhe: string; query?: string }>;
}
