import { fromPromise, type PromiseActorLogic } from 'xstate';
import type { Dialogs, Question } from './services.ts';

// The actors that most machines invoke.

export const ask = fromPromise<boolean, { dialogs: Dialogs; question: Question }>(({ input }) =>
  input.dialogs.ask(input.question),
);

/** For a question whose "no" also does something. Esc gives null, which must lead back. */
export const choose = fromPromise<boolean | null, { dialogs: Dialogs; question: Question }>(({ input }) =>
  input.dialogs.choose(input.question),
);

export const tell = fromPromise<void, { dialogs: Dialogs; title: string; message: string }>(({ input }) =>
  input.dialogs.tell(input.title, input.message),
);

/** Makes actors that take their machine's whole context, which `wholeContext` hands them as input. */
export function stepsOver<Context>(): <Output>(
  run: (context: Context) => Promise<Output>,
) => PromiseActorLogic<Output, Context> {
  return (run) => fromPromise(({ input }) => run(input));
}

export function wholeContext<Context>({ context }: { context: Context }): Context {
  return context;
}

/** The guard after an `ask`. */
export function saidYes({ event }: { event: object }): boolean {
  return 'output' in event && event.output === true;
}
