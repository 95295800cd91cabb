import { asRefusal, messageOf, type Question, randomKey, type Services } from '@webgestor/contract';
import { assign, fromPromise, setup } from 'xstate';
import { MOST_READINGS_AT_ONCE, type Reading, type Receiving, receivingContract } from './receiving.contract.ts';

export const RETRY_MS = 3000;

interface Input extends Pick<Services, 'api' | 'dialogs'> {
  conferencia_id: number;
  /** The readings that the server has not confirmed, oldest first. `keep` stores them for after a reload. */
  waiting: Reading[];
  keep: (waiting: Reading[]) => void;
}

type Step =
  | { name: 'end' | 'resume' | 'discard' | 'reverse' }
  | { name: 'conclude'; devolve_sobras: boolean }
  | { name: 'unscan'; leitura: string };

interface Context extends Input {
  receiving: Receiving | null;
  /** They stay until they are dismissed, since whoever scans is not looking at the screen. */
  refused: string[];
  error: unknown;
  step: Step | null;
}

export type ReceivingEvent =
  | ({ type: 'READ' } & Omit<Reading, 'leitura'>)
  | { type: 'STEP'; step: Step }
  | { type: 'DISMISS' }
  | { type: 'DROP_WAITING' }
  | { type: 'RETRY' };

const QUESTIONS: Partial<Record<Step['name'], Question>> = {
  discard: {
    title: 'Descartar o recebimento?',
    message: 'O que foi lido deixa de valer, e o documento entra inteiro no estoque.',
    yes: 'Descartar',
    no: 'Voltar',
    dangerous: true,
  },
  reverse: {
    title: 'Estornar o recebimento?',
    message:
      'O estoque e o crédito voltam a ser o que eram sem ele. As leituras ficam, para corrigir e concluir de novo.',
    yes: 'Estornar',
    no: 'Voltar',
    dangerous: true,
  },
};

/** A step that fails is told, and the receiving is read again, since another device may have moved it on. */
async function takeStep({ api, dialogs, conferencia_id, receiving, step }: Context): Promise<Receiving> {
  const question = QUESTIONS[step!.name];
  if (question && !(await dialogs.ask(question))) return receiving!;
  const one = { conferencia_id };
  try {
    if (step!.name === 'unscan') return await api(receivingContract.unscan, { ...one, leitura: step!.leitura });
    if (step!.name === 'conclude')
      return await api(receivingContract.conclude, { ...one, devolve_sobras: step!.devolve_sobras });
    return await api(receivingContract[step!.name], one);
  } catch (error) {
    void dialogs.tell('Erro!', messageOf(error));
    return api(receivingContract.read, one).catch(() => receiving!);
  }
}

async function sendReadings({ api, conferencia_id, waiting }: Context) {
  const leituras = waiting.slice(0, MOST_READINGS_AT_ONCE);
  return { sent: leituras.length, answer: await api(receivingContract.scan, { conferencia_id, leituras }) };
}

const isIn =
  (state: Receiving['situacao']) =>
  ({ context }: { context: Context }): boolean =>
    context.receiving?.situacao === state;

/** A reader is faster than the network, and a stockroom's signal comes and goes. Readings wait, and none is dropped. */
export const receivingMachine = setup({
  types: { context: {} as Context, events: {} as ReceivingEvent, input: {} as Input },
  actors: {
    load: fromPromise(({ input: { api, conferencia_id } }: { input: Context }) =>
      api(receivingContract.read, { conferencia_id }),
    ),
    send: fromPromise(({ input }: { input: Context }) => sendReadings(input)),
    step: fromPromise(({ input }: { input: Context }) => takeStep(input)),
  },
  actions: {
    keep: ({ context }) => context.keep(context.waiting),
    dropWaiting: assign({ waiting: [] }),
    noteStep: assign(({ event }) => (event.type === 'STEP' ? { step: event.step } : {})),
  },
}).createMachine({
  id: 'receiving',
  context: ({ input }) => ({ ...input, receiving: null, refused: [], error: null, step: null }),
  initial: 'loading',
  on: {
    READ: {
      actions: [
        assign(({ context, event: { codigo, linha, avariada } }) => ({
          waiting: [...context.waiting, { leitura: randomKey(), codigo, linha, avariada }],
        })),
        'keep',
      ],
    },
    DISMISS: { actions: assign({ refused: [] }) },
  },
  states: {
    loading: {
      invoke: {
        src: 'load',
        input: ({ context }) => context,
        onDone: { target: 'placing', actions: assign({ receiving: ({ event }) => event.output }) },
        onError: { target: 'failed', actions: assign({ error: ({ event }) => event.error }) },
      },
    },
    failed: { on: { RETRY: 'loading' } },
    placing: {
      always: [
        { guard: isIn('aberta'), target: 'counting' },
        { guard: isIn('contada'), target: 'reviewing' },
        { target: 'closed' },
      ],
    },
    counting: {
      initial: 'listening',
      states: {
        listening: {
          entry: assign({ error: null }),
          always: { guard: ({ context }) => context.waiting.length > 0, target: 'sending' },
          on: { STEP: { target: '#receiving.saving', actions: 'noteStep' } },
        },
        sending: {
          invoke: {
            src: 'send',
            input: ({ context }) => context,
            onDone: {
              target: 'listening',
              actions: [
                assign(({ context: { waiting, refused }, event: { output } }) => ({
                  receiving: output.answer,
                  waiting: waiting.slice(output.sent),
                  refused: [...refused, ...output.answer.recusadas],
                })),
                'keep',
              ],
            },
            onError: [
              {
                guard: ({ event }) => asRefusal(event.error)?.code === 'receiving-state',
                target: '#receiving.loading',
              },
              { target: 'waitingToRetry', actions: assign({ error: ({ event }) => event.error }) },
            ],
          },
        },
        waitingToRetry: { after: { [RETRY_MS]: 'sending' }, on: { RETRY: 'sending' } },
      },
    },
    reviewing: {
      on: {
        STEP: {
          // Concluding would leave out the readings that came after the count ended.
          guard: ({ context, event }) => event.step.name !== 'conclude' || context.waiting.length === 0,
          target: 'saving',
          actions: 'noteStep',
        },
        DROP_WAITING: { actions: ['dropWaiting', 'keep'] },
      },
    },
    saving: {
      invoke: {
        src: 'step',
        input: ({ context }) => context,
        onDone: { target: 'placing', actions: assign({ receiving: ({ event }) => event.output }) },
      },
    },
    closed: {
      on: { STEP: { target: 'saving', actions: 'noteStep' }, DROP_WAITING: { actions: ['dropWaiting', 'keep'] } },
    },
  },
});
