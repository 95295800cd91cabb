import type { Api } from './create-client.ts';

export interface Question {
  title: string;
  message?: string;
  /** Shown as a list under the message. */
  details?: readonly string[];
  yes: string;
  no?: string;
  /** Saying yes destroys something. */
  dangerous?: boolean;
}

/** How a machine talks to the user. */
export interface Dialogs {
  ask(question: Question): Promise<boolean>;
  /** Yes, no, or null for a third button that cancels what led to the question. */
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
