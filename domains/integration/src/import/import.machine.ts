import { messageOf, type Services } from '@webgestor/contract';
import type { FileSource } from '@webgestor/files/zip';
import { type NewStore, offerStore } from '@webgestor/stores/contract';
import { assertEvent, assign, fromCallback, fromPromise, setup } from 'xstate';
import type { FileResult, ImportOptions } from './import.contract.ts';
import { sendFiles } from './send-files.ts';

interface Context {
  services: Services;
  options: ImportOptions;
  sources: readonly FileSource[];
  /** The files known so far: it grows as ZIPs are opened. */
  total: number;
  results: FileResult[];
  interruption: string | null;
}

type Event =
  | { type: 'SET_OPTIONS'; options: ImportOptions }
  | { type: 'START'; sources: readonly FileSource[] }
  | { type: 'PROGRESS'; results: FileResult[]; moreFiles: number }
  | { type: 'FINISH' }
  | { type: 'INTERRUPT'; reason: string }
  | { type: 'RUN_AGAIN' }
  | { type: 'ADD_STORE'; store: NewStore }
  | { type: 'RESET' };

const send = fromCallback<Event, Context>(({ input: { services, sources, options }, sendBack }) => {
  const stopping = new AbortController();
  sendFiles({
    api: services.api,
    sources,
    options,
    signal: stopping.signal,
    onProgress: (progress) => sendBack({ type: 'PROGRESS', ...progress }),
  }).then(
    () => sendBack({ type: 'FINISH' }),
    (error: unknown) => sendBack({ type: 'INTERRUPT', reason: messageOf(error) }),
  );
  return () => stopping.abort();
});

export const importMachine = setup({
  types: { context: {} as Context, events: {} as Event, input: {} as Services },
  actors: {
    send,
    offerStore: fromPromise(({ input }: { input: { services: Services; store: NewStore } }) =>
      offerStore(input.services, input.store),
    ),
  },
}).createMachine({
  id: 'import',
  context: ({ input }) => ({ services: input, options: {}, sources: [], total: 0, results: [], interruption: null }),
  initial: 'choosingFiles',
  states: {
    choosingFiles: {
      on: {
        SET_OPTIONS: {
          actions: assign({ options: ({ context, event }) => ({ ...context.options, ...event.options }) }),
        },
        START: { target: 'importing', actions: assign({ sources: ({ event }) => event.sources }) },
      },
    },
    importing: {
      entry: assign({ total: ({ context }) => context.sources.length, results: [], interruption: null }),
      invoke: { src: 'send', input: ({ context }) => context },
      on: {
        PROGRESS: {
          actions: assign(({ context, event }) => ({
            total: context.total + event.moreFiles,
            results: context.results.concat(event.results),
          })),
        },
        FINISH: 'reviewing',
        INTERRUPT: { target: 'reviewing', actions: assign({ interruption: ({ event }) => event.reason }) },
      },
    },
    reviewing: { on: { RUN_AGAIN: 'importing', ADD_STORE: 'addingStore', RESET: 'choosingFiles' } },
    addingStore: {
      invoke: {
        src: 'offerStore',
        input: ({ context, event }) => {
          assertEvent(event, 'ADD_STORE');
          return { services: context.services, store: event.store };
        },
        onDone: [{ guard: ({ event }) => event.output, target: 'importing' }, 'reviewing'],
      },
    },
  },
});
