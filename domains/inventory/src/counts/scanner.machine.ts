import { type Api, messageOf, type OutputOf } from '@webgestor/contract';
import { parseTypedDecimal, splitMultiplier } from '@webgestor/core';
import { assign, fromPromise, setup } from 'xstate';
import { countsContract } from './counts.contract.ts';

interface Context {
  api: Api;
  countId: number;
  /** As typed: a barcode, or a quantity and a barcode as `12*789…`. The first is the one being sent. */
  waiting: string[];
  last: OutputOf<typeof countsContract.scan> | null;
  /** Stays until it is dismissed, since whoever scans is not looking at the screen. */
  refused: { typed: string; reason: string }[];
}

function send({ api, countId, waiting }: Context): Promise<Context['last']> {
  const { times, code } = splitMultiplier(waiting[0]!);
  return api(countsContract.scan, {
    contagem_id: countId,
    cod_barras: code,
    // What is unclear goes on in a form that the contract refuses.
    quantidade: times && (parseTypedDecimal(times)?.toFixed() ?? times.replaceAll('.', ',')),
  });
}

/** A reader is faster than the network, so readings wait in line and none is dropped. */
export const scannerMachine = setup({
  types: {
    context: {} as Context,
    events: {} as { type: 'READ'; typed: string } | { type: 'DISMISS' },
    input: {} as Pick<Context, 'api' | 'countId'>,
  },
  actors: { send: fromPromise(async ({ input }: { input: Context }) => send(input)) },
}).createMachine({
  context: ({ input }) => ({ ...input, waiting: [], last: null, refused: [] }),
  initial: 'listening',
  on: {
    READ: { actions: assign({ waiting: ({ context, event }) => [...context.waiting, event.typed] }) },
    DISMISS: { actions: assign({ refused: [] }) },
  },
  states: {
    listening: { always: { guard: ({ context }) => context.waiting.length > 0, target: 'sending' } },
    sending: {
      invoke: {
        src: 'send',
        input: ({ context }) => context,
        onDone: {
          target: 'listening',
          actions: assign(({ context, event }) => ({ waiting: context.waiting.slice(1), last: event.output })),
        },
        onError: {
          target: 'listening',
          actions: assign(({ context: { waiting, refused }, event }) => ({
            waiting: waiting.slice(1),
            refused: [...refused, { typed: waiting[0]!, reason: messageOf(event.error) }],
          })),
        },
      },
    },
  },
});
