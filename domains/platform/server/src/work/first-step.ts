import type { Screen } from '@webgestor/contract';
import type { Work } from './work.ts';

/** Something that a new network must do before its figures are true. */
export interface FirstStep {
  /** Where it is done, and what that takes beyond opening the screen. */
  screen: Screen;
  query?: string;
  permission?: string;
  /** Lower ones come first. */
  position: number;
  titulo: string;
  /** How it is done. */
  como: string;
  /** What stays wrong until it is. */
  sem_isso: string;
  /** The words on its button. */
  acao: string;
  /** Whether it is done, or else the names of the actor's stores or companies that lack it. It runs with no transaction. */
  check(work: Work): Promise<boolean | string[]>;
}
