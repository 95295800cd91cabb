import type { Api } from '@webgestor/contract';
import { assign, fromPromise, setup } from 'xstate';
import { quotationsContract } from '../quotations/quotations.contract.ts';

const PAUSE_MS = 3000;

interface Context {
  api: Api;
  quotationId: number;
  error: unknown;
}

/** Asks for a SmartPed quotation's prices until they come. A failure stops it, and the user may start it again. */
export const awaitingMachine = setup({
  types: { context: {} as Context, input: {} as Omit<Context, 'error'>, events: {} as { type: 'RETRY' } },
  actors: {
    fetch: fromPromise(({ input: { api, quotationId } }: { input: Context }) =>
      api(quotationsContract.askSmartPed, { cotacao_id: quotationId }, { background: true }),
    ),
  },
}).createMachine({
  context: ({ input }) => ({ ...input, error: null }),
  initial: 'asking',
  states: {
    asking: {
      invoke: {
        src: 'fetch',
        input: ({ context }) => context,
        onDone: [{ guard: ({ event }) => event.output.cotacao.pendente, target: 'pausing' }, 'answered'],
        onError: { target: 'failed', actions: assign({ error: ({ event }) => event.error }) },
      },
    },
    pausing: { after: { [PAUSE_MS]: 'asking' } },
    failed: { on: { RETRY: 'asking' } },
    answered: { type: 'final' },
  },
});
