import {
  asRefusal,
  DISCARD,
  type FieldErrors,
  isChanged,
  messageOf,
  overwriteQuestion,
  type Question,
  saidYes,
  type Services,
  stepsOver,
  warningsQuestion,
  wholeContext,
} from '@webgestor/contract';
import type { IsoDate } from '@webgestor/core';
import { assign, setup } from 'xstate';
import { withDates } from '../bills/bill-rules.ts';
import { billsContract } from '../bills/bills.contract.ts';
import { isRecurring, proposedInstalments } from '../bills/instalments.ts';
import * as questions from './bill-questions.ts';
import { type BillValues, completeChange, formErrors, shortfallOf, typedLineErrors, valuesOf } from './bill-values.ts';

interface Input extends Services {
  today: IsoDate;
  values: BillValues;
}

interface Context extends Input {
  saved: BillValues;
  errors: FieldErrors;
  error: unknown;
  /** The user closed this bill to enter another. */
  another: boolean;
}

type Event =
  | { type: 'CHANGE'; values: Partial<BillValues> }
  | { type: 'SUBMIT' | 'REMOVE' | 'CANCEL_PAYMENT' }
  | { type: 'CLOSE'; another?: boolean };

/** Reads the bill back, since saving may have changed more than what was typed. */
async function reload({ api, dialogs }: Context, contas_pagar_id: number, msg: string): Promise<BillValues> {
  dialogs.toast('Salvo!', msg);
  return valuesOf((await api(billsContract.read, { contas_pagar_id })).lista[0]!);
}

async function save(context: Context): Promise<BillValues> {
  const { api, values } = context;
  const { msg, conta_id } = await (values.stored
    ? api(billsContract.update, values)
    : api(billsContract.create, values));
  return reload(context, conta_id, msg);
}

async function cancelPayment(context: Context): Promise<BillValues> {
  const { contas_pagar_id, versao } = context.values.stored!;
  const { msg } = await context.api(billsContract.cancelPayment, { conta_id: contas_pagar_id, versao });
  return reload(context, contas_pagar_id, msg);
}

const step = stepsOver<Context>();
const asking = (questionOf: (context: Context) => Question) =>
  step((context) => context.dialogs.ask(questionOf(context)));
const input = wholeContext<Context>;

const shortfall = ({ values, today }: Context): ReturnType<typeof shortfallOf> => shortfallOf(values, today);
const warningCodes = ({ error }: Context): string[] => [...new Set(asRefusal(error)?.warnings.map(({ code }) => code))];
const refusedField = ({ error }: Context): string | undefined => asRefusal(error)?.field;

const billSetup = setup({
  types: { context: {} as Context, events: {} as Event, input: {} as Input, tags: '' as 'busy' },
  actors: {
    save: step(save),
    cancelPayment: step(cancelPayment),
    remove: step(async ({ api, dialogs, values }) =>
      dialogs.toast('Excluído!', (await api(billsContract.remove, values.stored!)).msg),
    ),
    tellError: step(({ dialogs, error }) => dialogs.tell('Erro!', messageOf(error))),
    askAboutRest: step((context) => context.dialogs.choose(questions.restQuestion(shortfall(context)!))),
    askToSave: asking((context) => questions.saveQuestion(context.values, shortfall(context))),
    askAboutWarnings: asking(({ error }) => warningsQuestion(asRefusal(error)!.warnings)),
    askToOverwrite: asking(({ error }) => overwriteQuestion(error)),
    askToCancelPayment: asking(({ values }) => questions.cancelPaymentQuestion(values)),
    askToRemove: asking(() => questions.REMOVE),
    askToDiscard: asking(() => DISCARD),
  },
  actions: {
    change: assign(({ context: { values, errors, today } }, typed: Partial<BillValues>) => {
      const change = completeChange(values, typed, today);
      const standing = Object.entries(errors).filter(([path]) => !(path.split('.')[0]! in change));
      return {
        values: { ...values, ...change },
        errors: { ...Object.fromEntries(standing), ...typedLineErrors(change, today) },
      };
    }),
    check: assign({ errors: ({ context }) => formErrors(context.values, context.today) }),
    restart: assign((_context, values: BillValues) => ({ values, saved: values, errors: {} })),
    keepError: assign({ error: ({ event }) => ('error' in event ? event.error : null) }),
  },
  guards: {
    saidYes,
    isValid: ({ context }) => Object.keys(formErrors(context.values, context.today)).length === 0,
    refusedAs: ({ context }, code: string) => asRefusal(context.error)?.code === code,
  },
});

/** What was decided for one attempt to save is decided again for the next. */
const UNDECIDED = { prestacoes: undefined, gerar_diferenca: undefined, avisos_aceitos: undefined };

const submitting = billSetup.createStateConfig({
  initial: 'reviewingInstalments',
  exit: { type: 'change', params: UNDECIDED },
  states: {
    reviewingInstalments: {
      always: { guard: ({ context }) => !isRecurring(context.values), target: 'askingAboutRest' },
      entry: {
        type: 'change',
        params: ({ context: { values, today } }) =>
          isRecurring(values) ? { prestacoes: proposedInstalments(withDates(values, today)) } : {},
      },
      on: {
        CHANGE: { actions: { type: 'change', params: ({ event }) => ({ prestacoes: event.values.prestacoes }) } },
        SUBMIT: [{ guard: 'isValid', target: 'askingAboutRest' }, { actions: 'check' }],
        CLOSE: '#bill.editing',
      },
    },
    askingAboutRest: {
      always: { guard: ({ context }) => shortfall(context) === null, target: 'confirming' },
      invoke: {
        src: 'askAboutRest',
        input,
        onDone: [
          { guard: ({ event }) => event.output === null, target: '#bill.editing' },
          {
            target: 'confirming',
            actions: { type: 'change', params: ({ event }) => ({ gerar_diferenca: event.output === true }) },
          },
        ],
      },
    },
    confirming: {
      invoke: { src: 'askToSave', input, onDone: [{ guard: 'saidYes', target: 'saving' }, '#bill.editing'] },
    },
    saving: {
      tags: 'busy',
      invoke: {
        src: 'save',
        input,
        onDone: { target: '#bill.editing', actions: { type: 'restart', params: ({ event }) => event.output } },
        onError: { target: 'refused', actions: 'keepError' },
      },
    },
    refused: {
      always: [
        { guard: { type: 'refusedAs', params: 'warnings' }, target: 'confirmingWarnings' },
        { guard: { type: 'refusedAs', params: 'stale-version' }, target: 'confirmingOverwrite' },
        {
          guard: ({ context }) => (refusedField(context) ?? '') in context.saved,
          target: '#bill.editing',
          actions: assign({ errors: ({ context }) => ({ [refusedField(context)!]: messageOf(context.error) }) }),
        },
        '#bill.showingError',
      ],
    },
    confirmingWarnings: {
      entry: { type: 'change', params: ({ context }) => ({ avisos_aceitos: warningCodes(context) }) },
      invoke: { src: 'askAboutWarnings', input, onDone: [{ guard: 'saidYes', target: 'saving' }, '#bill.editing'] },
    },
    confirmingOverwrite: {
      invoke: {
        src: 'askToOverwrite',
        input,
        onDone: [
          { guard: 'saidYes', target: 'saving', actions: { type: 'change', params: { versao: undefined } } },
          '#bill.editing',
        ],
      },
    },
  },
});

export const billFormMachine = billSetup.createMachine({
  id: 'bill',
  context: ({ input: given }) => ({ ...given, saved: given.values, errors: {}, error: null, another: false }),
  initial: 'editing',
  states: {
    editing: {
      on: {
        CHANGE: { actions: { type: 'change', params: ({ event }) => event.values } },
        SUBMIT: [{ guard: 'isValid', target: 'submitting', actions: 'check' }, { actions: 'check' }],
        CANCEL_PAYMENT: 'confirmingCancellation',
        REMOVE: 'confirmingRemoval',
        CLOSE: { target: 'confirmingDiscard', actions: assign({ another: ({ event }) => event.another ?? false }) },
      },
    },
    submitting,
    confirmingCancellation: {
      invoke: {
        src: 'askToCancelPayment',
        input,
        onDone: [{ guard: 'saidYes', target: 'cancellingPayment' }, 'editing'],
      },
    },
    cancellingPayment: {
      tags: 'busy',
      invoke: {
        src: 'cancelPayment',
        input,
        onDone: { target: 'editing', actions: { type: 'restart', params: ({ event }) => event.output } },
        onError: { target: 'showingError', actions: 'keepError' },
      },
    },
    confirmingRemoval: {
      entry: assign({ another: false }),
      invoke: { src: 'askToRemove', input, onDone: [{ guard: 'saidYes', target: 'removing' }, 'editing'] },
    },
    removing: {
      tags: 'busy',
      invoke: { src: 'remove', input, onDone: 'closed', onError: { target: 'showingError', actions: 'keepError' } },
    },
    showingError: { invoke: { src: 'tellError', input, onDone: 'editing' } },
    confirmingDiscard: {
      always: { guard: ({ context }) => !isChanged(context), target: 'closed' },
      invoke: { src: 'askToDiscard', input, onDone: [{ guard: 'saidYes', target: 'closed' }, 'editing'] },
    },
    closed: { type: 'final' },
  },
});
