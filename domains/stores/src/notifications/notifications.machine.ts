import type { Api } from '@webgestor/contract';
import { assign, fromPromise, setup } from 'xstate';
import { type Notice, publishedNotices } from './notifications.contract.ts';

const USUAL_SECONDS = 60;

/** A shorter interval would leave no time to work, or to withdraw the notification. */
const MIN_SECONDS = 10;

interface Context {
  api: Api;

  /** The last one shown. */
  notice: Notice | undefined;
}

function isSame(first: Notice | undefined, second: Notice | undefined): boolean {
  return first?.titulo === second?.titulo && first?.mensagem === second?.mensagem;
}

/** A notification opens at the side the first time, and over the screen after that. The wait starts once it is closed. */
export const notificationsMachine = setup({
  types: { context: {} as Context, input: {} as Pick<Context, 'api'>, events: {} as { type: 'CLOSE' } },
  actors: {
    fetch: fromPromise(
      async ({ input }: { input: Context }) => (await input.api(publishedNotices, {}, { background: true })).lista[0],
    ),
  },
  actions: { keep: assign((_args, notice: Notice | undefined) => ({ notice })) },
  delays: {
    interval: ({ context }) => 1000 * Math.max(context.notice?.intervalo_notificacao || USUAL_SECONDS, MIN_SECONDS),
  },
}).createMachine({
  context: ({ input }) => ({ ...input, notice: undefined }),
  initial: 'asking',
  states: {
    asking: {
      invoke: {
        src: 'fetch',
        input: ({ context }) => context,
        onDone: [
          { guard: ({ event }) => !event.output, target: 'waiting', actions: { type: 'keep', params: undefined } },
          {
            guard: ({ context, event }) => isSame(context.notice, event.output),
            target: 'inModal',
            actions: { type: 'keep', params: ({ event }) => event.output },
          },
          { target: 'atTheSide', actions: { type: 'keep', params: ({ event }) => event.output } },
        ],
        onError: 'waiting',
      },
    },
    atTheSide: { on: { CLOSE: 'waiting' } },
    inModal: { on: { CLOSE: 'waiting' } },
    waiting: { after: { interval: 'asking' } },
  },
});
