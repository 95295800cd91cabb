import { ask, messageOf, type Services, tell } from '@webgestor/contract';
import type { FileSource } from '@webgestor/files/zip';
import { assertEvent, assign, fromCallback, fromPromise, setup } from 'xstate';
import type { InvoiceRow } from '../status/status.contract.ts';
import { findReady, type InboxFilter, launchEach, launchQuestion, type Outcome, receiveFiles } from './inbox-steps.ts';

interface Context extends Services {
  ready: InvoiceRow[];
  /** How many files or invoices the work at hand has. It grows as ZIPs are opened. */
  total: number;
  outcomes: Outcome[];
  notice: { title: string; message: string };
}

type Event =
  | { type: 'RECEIVE'; sources: readonly FileSource[] }
  | { type: 'LAUNCH_READY'; filter: InboxFilter }
  | { type: 'FOUND'; more: number }
  | { type: 'OUTCOME'; outcome: Outcome }
  | { type: 'FINISH' | 'STOP' | 'DISMISS' };

interface Task {
  steps: (onFound: (more: number) => void) => AsyncGenerator<Outcome>;
}

/** Once it is stopped, the step under way ends and no other starts. */
const work = fromCallback<Event, Task>(({ input: task, sendBack }) => {
  let isStopped = false;
  async function run(): Promise<void> {
    for await (const outcome of task.steps((more) => sendBack({ type: 'FOUND', more }))) {
      if (isStopped) return;
      sendBack({ type: 'OUTCOME', outcome });
    }
  }
  void run().finally(() => sendBack({ type: 'FINISH' }));
  return () => (isStopped = true);
});

const NONE_READY = { title: 'Nenhuma nota pronta', message: 'A coluna Motivo diz o que falta a cada uma.' };

const inboxSetup = setup({
  types: { context: {} as Context, events: {} as Event, input: {} as Services },
  actors: {
    ask,
    tell,
    work,
    findReady: fromPromise(({ input }: { input: Services & { filter: InboxFilter } }) =>
      findReady(input.api, input.filter),
    ),
  },
});

const working = inboxSetup.createStateConfig({
  entry: assign({ outcomes: [] }),
  initial: 'receiving',
  on: {
    FOUND: { actions: assign({ total: ({ context, event }) => context.total + event.more }) },
    OUTCOME: { actions: assign({ outcomes: ({ context, event }) => [...context.outcomes, event.outcome] }) },
    FINISH: 'browsing',
    STOP: 'browsing',
  },
  states: {
    receiving: {
      invoke: {
        src: 'work',
        input: ({ context, event }): Task => {
          assertEvent(event, 'RECEIVE');
          return { steps: (onFound) => receiveFiles(context.api, event.sources, onFound) };
        },
      },
    },
    launching: {
      entry: assign({ total: ({ context }) => context.ready.length }),
      invoke: { src: 'work', input: ({ context }): Task => ({ steps: () => launchEach(context.api, context.ready) }) },
    },
  },
});

export const inboxMachine = inboxSetup.createMachine({
  context: ({ input }) => ({ ...input, ready: [], total: 0, outcomes: [], notice: NONE_READY }),
  initial: 'browsing',
  states: {
    browsing: {
      on: {
        RECEIVE: { target: 'working', actions: assign({ total: ({ event }) => event.sources.length }) },
        LAUNCH_READY: 'findingReady',
        DISMISS: { actions: assign({ outcomes: [] }) },
      },
    },
    findingReady: {
      invoke: {
        src: 'findReady',
        input: ({ context, event }) => {
          assertEvent(event, 'LAUNCH_READY');
          return { ...context, filter: event.filter };
        },
        onDone: [
          {
            guard: ({ event }) => event.output.length === 0,
            target: 'telling',
            actions: assign({ notice: NONE_READY }),
          },
          { target: 'confirming', actions: assign({ ready: ({ event }) => event.output }) },
        ],
        onError: {
          target: 'telling',
          actions: assign({ notice: ({ event }) => ({ title: 'Erro!', message: messageOf(event.error) }) }),
        },
      },
    },
    telling: {
      invoke: {
        src: 'tell',
        input: ({ context: { dialogs, notice } }) => ({ dialogs, ...notice }),
        onDone: 'browsing',
      },
    },
    confirming: {
      invoke: {
        src: 'ask',
        input: ({ context: { dialogs, ready } }) => ({ dialogs, question: launchQuestion(ready) }),
        onDone: [{ guard: ({ event }) => event.output, target: 'working.launching' }, 'browsing'],
      },
    },
    working,
  },
});
