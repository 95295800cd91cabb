import {
  acceptingWarnings,
  ask,
  fieldErrors,
  type FieldErrors,
  type InputOf,
  messageOf,
  pluralise,
  type Question,
  type Services,
  tell,
} from '@webgestor/contract';
import { formatDate, type IsoDate } from '@webgestor/core';
import { assign, fromPromise, setup } from 'xstate';
import { type BilledAgreement, closingDateErrors, closingsContract } from './closings.contract.ts';

export type Receipt = Omit<InputOf<typeof closingsContract.receive>, 'fechamento'>;

interface Context extends Services {
  agreement: Pick<BilledAgreement, 'convenio_id' | 'convenio' | 'fechamento_sugerido'>;
  dates: { fechamento: IsoDate; vencimento: IsoDate };
  errors: FieldErrors;
  /** The closing under review. */
  closingId: number | null;
  /** The debts that are marked to leave it. */
  marked: readonly number[];
  /** As last typed, for the form that opens again when it was not stored. */
  receipt: Receipt;
  change: keyof typeof CHANGES;
  failure: { title: string; message: string };
}

export type ClosingEvent =
  | { type: 'PREPARE' | 'LIST' | 'REVIEW' | 'CLOSE' | 'RECEIVE' | 'BACK' }
  | { type: 'DATES'; dates: Partial<Context['dates']> }
  | { type: 'OPEN'; closingId: number }
  | { type: 'MARK'; ids: readonly number[]; marked: boolean }
  | { type: 'CHANGE'; change: Context['change'] }
  | { type: 'CONFIRM_RECEIPT'; receipt: Receipt };

interface Change {
  question: (context: Context) => Question;
  send: (context: Context, fechamento: number) => Promise<{ msg: string; cancelado?: boolean }>;
  failure: string;
}

const CHANGES: Record<'removeItems' | 'cancel' | 'undoReceipt', Change> = {
  removeItems: {
    question: ({ marked }) => ({
      title: `Excluir ${pluralise(marked.length, 'item', 'itens')} do fechamento?`,
      message: 'O que sai volta para a conta do cliente e entra no próximo fechamento.',
      yes: 'Excluir',
      dangerous: true,
    }),
    send: ({ api, marked }, fechamento) =>
      api(closingsContract.removeItems, { fechamento, selecionados: marked.map((fichario_id) => ({ fichario_id })) }),
    failure: 'Erro na exclusão dos itens!',
  },
  cancel: {
    question: () => ({
      title: 'Cancelar este fechamento?',
      message: 'Todos os itens voltam a ficar em aberto.',
      yes: 'Cancelar Fechamento',
      no: 'Voltar',
      dangerous: true,
    }),
    send: async ({ api }, fechamento) => ({ ...(await api(closingsContract.cancel, { fechamento })), cancelado: true }),
    failure: 'Erro no Cancelamento!',
  },
  undoReceipt: {
    question: () => ({
      title: 'Estornar o recebimento?',
      message: 'O fechamento volta a ficar aberto.',
      yes: 'Estornar',
      dangerous: true,
    }),
    send: ({ api }, fechamento) => api(closingsContract.undoReceipt, { fechamento }),
    failure: 'Erro no estorno!',
  },
};

function dateErrors({ agreement: { convenio_id }, dates }: Context): FieldErrors {
  return { ...closingDateErrors(dates), ...fieldErrors(closingsContract.close.input, { convenio_id, ...dates }) };
}

async function announced<Answer extends { msg: string }>({ dialogs }: Context, call: Promise<Answer>): Promise<Answer> {
  const answer = await call;
  dialogs.toast('Salvo!', answer.msg);
  return answer;
}

const failed = (title: string, error: unknown): Pick<Context, 'failure'> => ({
  failure: { title, message: messageOf(error) },
});

/** One agreement's billing: close it, review the closing by client, and receive, trim or cancel it. */
export const closingMachine = setup({
  types: {
    context: {} as Context,
    events: {} as ClosingEvent,
    input: {} as Services & Pick<Context, 'agreement'>,
    tags: '' as 'busy',
  },
  actors: {
    ask,
    tell,
    close: fromPromise(async ({ input: { api, dialogs, agreement, dates } }: { input: Context }) => {
      const answer = await acceptingWarnings(dialogs, (avisos_aceitos) =>
        api(closingsContract.close, { convenio_id: agreement.convenio_id, ...dates, avisos_aceitos }),
      );
      if (!answer) return null;
      const { msg, fechamento_conv_id } = answer;
      if (fechamento_conv_id) dialogs.toast('Salvo!', msg);
      else await dialogs.tell('Atenção', msg);
      return fechamento_conv_id;
    }),
    change: fromPromise(({ input }: { input: Context }) =>
      announced(input, CHANGES[input.change].send(input, input.closingId!)),
    ),
    receive: fromPromise(async ({ input: { api, dialogs, receipt, closingId } }: { input: Context }) => {
      const answer = await acceptingWarnings(dialogs, (avisos_aceitos) =>
        api(closingsContract.receive, { ...receipt, fechamento: closingId!, avisos_aceitos }),
      );
      if (answer) dialogs.toast('Salvo!', answer.msg);
      return answer !== undefined;
    }),
  },
}).createMachine({
  id: 'closing',
  context: ({ input }) => ({
    ...input,
    closingId: null,
    dates: { fechamento: input.agreement.fechamento_sugerido, vencimento: '' },
    errors: {},
    marked: [],
    receipt: {},
    change: 'cancel',
    failure: { title: '', message: '' },
  }),
  initial: 'preparing',
  states: {
    preparing: {
      initial: 'editing',
      states: {
        editing: {
          on: {
            DATES: {
              actions: assign(({ context, event }) => ({ dates: { ...context.dates, ...event.dates }, errors: {} })),
            },
            CLOSE: [
              { guard: ({ context }) => Object.keys(dateErrors(context)).length === 0, target: 'confirming' },
              { actions: assign({ errors: ({ context }) => dateErrors(context) }) },
            ],
            LIST: '#closing.listing',
            REVIEW: { guard: ({ context }) => context.closingId !== null, target: '#closing.reviewing' },
          },
        },
        confirming: {
          invoke: {
            src: 'ask',
            input: ({ context: { dialogs, agreement, dates } }) => ({
              dialogs,
              question: {
                title: 'Deseja gerar o fechamento ?',
                message: `Entra tudo o que os clientes de ${agreement.convenio} compraram até ${formatDate(dates.fechamento)} e ainda não foi cobrado.`,
                yes: 'Gerar',
              },
            }),
            onDone: [{ guard: ({ event }) => event.output, target: 'closing' }, 'editing'],
          },
        },
        closing: {
          tags: 'busy',
          invoke: {
            src: 'close',
            input: ({ context }) => context,
            onDone: [
              {
                guard: ({ event }) => event.output !== null,
                target: '#closing.reviewing',
                actions: assign({ closingId: ({ event }) => event.output }),
              },
              'editing',
            ],
            onError: { target: 'failed', actions: assign(({ event }) => failed('Erro!', event.error)) },
          },
        },
        failed: {
          invoke: {
            src: 'tell',
            input: ({ context }) => ({ dialogs: context.dialogs, ...context.failure }),
            onDone: 'editing',
          },
        },
      },
    },
    listing: {
      on: {
        PREPARE: 'preparing',
        REVIEW: { guard: ({ context }) => context.closingId !== null, target: 'reviewing' },
        OPEN: { target: 'reviewing', actions: assign({ closingId: ({ event }) => event.closingId }) },
      },
    },
    reviewing: {
      entry: assign({ marked: [], receipt: {} }),
      initial: 'reading',
      states: {
        reading: {
          on: {
            PREPARE: '#closing.preparing',
            LIST: '#closing.listing',
            MARK: {
              actions: assign({
                marked: ({ context, event }) => [
                  ...context.marked.filter((id) => !event.ids.includes(id)),
                  ...(event.marked ? event.ids : []),
                ],
              }),
            },
            CHANGE: { target: 'confirming', actions: assign({ change: ({ event }) => event.change }) },
            RECEIVE: 'fillingReceipt',
          },
        },
        confirming: {
          invoke: {
            src: 'ask',
            input: ({ context }) => ({ dialogs: context.dialogs, question: CHANGES[context.change].question(context) }),
            onDone: [{ guard: ({ event }) => event.output, target: 'changing' }, 'reading'],
          },
        },
        changing: {
          tags: 'busy',
          invoke: {
            src: 'change',
            input: ({ context }) => context,
            onDone: [
              {
                guard: ({ event }) => event.output.cancelado === true,
                target: '#closing.listing',
                actions: assign({ closingId: null }),
              },
              { target: 'reading', actions: assign({ marked: [] }) },
            ],
            onError: {
              target: 'failed',
              actions: assign(({ context, event }) => failed(CHANGES[context.change].failure, event.error)),
            },
          },
        },
        fillingReceipt: {
          on: {
            CONFIRM_RECEIPT: { target: 'receiving', actions: assign({ receipt: ({ event }) => event.receipt }) },
            BACK: 'reading',
          },
        },
        receiving: {
          tags: 'busy',
          invoke: {
            src: 'receive',
            input: ({ context }) => context,
            onDone: [{ guard: ({ event }) => event.output, target: '#closing.listing' }, 'fillingReceipt'],
            onError: { target: 'failed', actions: assign(({ event }) => failed('Erro no Recebido!', event.error)) },
          },
        },
        failed: {
          invoke: {
            src: 'tell',
            input: ({ context }) => ({ dialogs: context.dialogs, ...context.failure }),
            onDone: 'reading',
          },
        },
      },
    },
  },
});
