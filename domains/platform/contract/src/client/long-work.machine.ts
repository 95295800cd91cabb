import { assertEvent, assign, fromCallback, setup } from 'xstate';
import { messageOf } from '../endpoints/refusal.ts';
import type { Dialogs, Question } from './services.ts';
import { ask, saidYes, tell } from './steps.ts';

/** Work that takes many calls. Each call is kept, so it can be stopped between two. */
export interface LongWork {
  title: string;
  /** What is being counted, in the singular. */
  noun: string;
  total: number;
  question?: Question;
  /** It yields how many more it did, and ends with what to tell the user. */
  steps(): AsyncGenerator<number, string>;
}

interface Context {
  dialogs: Dialogs;
  work: LongWork | null;
  done: number;
  ending: { title: string; message: string };
}

type Event =
  | { type: 'START'; work: LongWork }
  | { type: 'PROGRESS'; more: number }
  | { type: 'END'; ending: Context['ending'] }
  | { type: 'STOP' };

const run = fromCallback<Event, LongWork>(({ input, sendBack }) => {
  let isStopped = false;
  async function follow(): Promise<void> {
    const steps = input.steps();
    while (!isStopped) {
      const step = await steps.next();
      if (step.done) return sendBack({ type: 'END', ending: { title: 'Pronto!', message: step.value } });
      sendBack({ type: 'PROGRESS', more: step.value });
    }
  }
  follow().catch((error: unknown) =>
    sendBack({
      type: 'END',
      ending: { title: 'Erro!', message: `${messageOf(error)} O que já foi feito continua valendo.` },
    }),
  );
  return () => void (isStopped = true);
});

export const longWorkMachine = setup({
  types: { context: {} as Context, events: {} as Event, input: {} as { dialogs: Dialogs } },
  actors: { ask, tell, run },
  guards: { saidYes },
  actions: {
    take: assign(({ event }) => {
      assertEvent(event, 'START');
      return { work: event.work, done: 0 };
    }),
  },
}).createMachine({
  context: ({ input }) => ({ dialogs: input.dialogs, work: null, done: 0, ending: { title: '', message: '' } }),
  initial: 'idle',
  states: {
    idle: {
      on: {
        START: [
          { guard: ({ event }) => event.work.question !== undefined, target: 'asking', actions: 'take' },
          { target: 'working', actions: 'take' },
        ],
      },
    },
    asking: {
      invoke: {
        src: 'ask',
        input: ({ context }) => ({ dialogs: context.dialogs, question: context.work!.question! }),
        onDone: [{ guard: 'saidYes', target: 'working' }, 'idle'],
      },
    },
    working: {
      invoke: { src: 'run', input: ({ context }) => context.work! },
      on: {
        PROGRESS: { actions: assign({ done: ({ context, event }) => context.done + event.more }) },
        END: { target: 'reporting', actions: assign({ ending: ({ event }) => event.ending }) },
        STOP: 'idle',
      },
    },
    reporting: {
      invoke: {
        src: 'tell',
        input: ({ context }) => ({ dialogs: context.dialogs, ...context.ending }),
        onDone: 'idle',
      },
    },
  },
});
