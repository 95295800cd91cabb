import type { Api } from './create-client.ts';

export interface Question {
  title: string;
  message?: string;
  /** Shown as a list under the message. */
  details?: readonly string[];
  yes: string;
  no?: string;
  /** Saying yes destroys something, or is likely a mistake. */
  dangerous?: boolean;
  /** There is nothing to go back to and it is not asked again, so Esc does not close it. */
  mustAnswer?: boolean;
}

/** How a machine talks to the user. */
export interface Dialogs {
  /** Esc says no, so no must change nothing. Where it does, use `choose`. */
  ask(question: Question): Promise<boolean>;
  /** Yes, no, or null for Esc and a third button, which cancel what led to the question. */
  choose(question: Question): Promise<boolean | null>;
  /** Resolves once the user has read it. */
  tell(title: string, message: string): Promise<void>;
  /** A success, which goes away by itself. */
  toast(title: string, message: string): void;
}

/** All that a machine needs from the world, so that it runs the same in a test. */
export interface Services {
  api: Api;
  dialogs: Dialogs;
}
