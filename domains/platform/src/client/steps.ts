import { fromPromise } from 'xstate';
import type { Dialogs, Question } from './services.ts';

// The actors that most machines invoke.

export const ask = fromPromise<boolean, { dialogs: Dialogs; question: Question }>(({ input }) =>
  input.dialogs.ask(input.question),
);

export const tell = fromPromise<void, { dialogs: Dialogs; title: string; message: string }>(({ input }) =>
  input.dialogs.tell(input.title, input.message),
);
