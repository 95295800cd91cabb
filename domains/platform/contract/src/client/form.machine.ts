import { assign, fromPromise, setup } from 'xstate';
import { warningsQuestion } from './accepting-warnings.ts';
import type { Dialogs, Question } from './services.ts';
import { ask, tell } from './steps.ts';
import { asRefusal, messageOf, type Warning } from '../endpoints/refusal.ts';
import type { FieldErrors } from '../endpoints/validation.ts';

export type FormValues = Record<string, unknown>;

/** With `values`, the form stays open on the saved record; without, it closes. `msg` is shown as a success. */
type Outcome<Values> = { msg?: string; values?: Values } | undefined;

/** What one form does. The machine supplies the order in which it happens. */
export interface FormBehaviour<Values = FormValues> {
  /** `saved` is what the form opened with, or last saved. */
  validate(values: Values, saved: Values): FieldErrors;
  save(values: Values): Outcome<Values> | Promise<Outcome<Values>>;
  /** Set to false where saving stores nothing, or the form is itself the answer to a question. */
  confirm?: boolean;
  /** The warning to show, besides marking the fields, when some are wrong. */
  warning?(errors: FieldErrors): string | undefined;
  removal?: { question: string; failure?: string; remove(values: Values): Promise<{ msg: string }> | undefined };
}

interface Context {
  dialogs: Dialogs;
  behaviour: () => FormBehaviour;
  values: FormValues;
  saved: FormValues;
  errors: FieldErrors;
  /** How many times the errors were worked out afresh. */
  attempts: number;
  /** The server's warnings that the user accepted for this save. They reach `save` as `avisos_aceitos`. */
  accepted: string[];
  error: unknown;
}

type Event = { type: 'CHANGE'; values: FormValues } | { type: 'SUBMIT' } | { type: 'REMOVE' } | { type: 'CLOSE' };

export const SAVE: Question = {
  title: 'Deseja salvar ?',
  message: 'Essas informações serão salvas no banco.',
  yes: 'Salvar',
};

export const DISCARD: Question = {
  title: 'Descartar as alterações?',
  message: 'O que você digitou ainda não foi salvo.',
  yes: 'Descartar',
  no: 'Continuar editando',
  dangerous: true,
};

/** What `save` throws when the user backs out of a question that it asked. The form goes on as it was. */
export class BackedOut extends Error {}

/** After a save that found a newer version of its record. */
export function overwriteQuestion(error: unknown): Question {
  return { title: 'Erro!', message: messageOf(error), yes: 'Gravar por cima', no: 'Voltar', dangerous: true };
}

/** A field that was filled and emptied again has not changed. */
export function isChanged({ values, saved }: Pick<Context, 'values' | 'saved'>): boolean {
  const withoutBlanks = (_name: string, value: unknown): unknown => (value === '' ? undefined : (value ?? undefined));
  return JSON.stringify(values, withoutBlanks) !== JSON.stringify(saved, withoutBlanks);
}

function refusedField({ error, values }: Context): string | undefined {
  const field = asRefusal(error)?.field;
  return field && field in values ? field : undefined;
}

function warningsOf({ error }: Context): readonly Warning[] {
  return asRefusal(error)?.warnings ?? [];
}

export const formMachine = setup({
  types: {
    context: {} as Context,
    events: {} as Event,
    input: {} as Pick<Context, 'dialogs' | 'behaviour' | 'values'>,
    tags: '' as 'busy',
  },
  actions: { countAttempt: assign({ attempts: ({ context }) => context.attempts + 1 }) },
  actors: {
    ask,
    tell,
    save: fromPromise(async ({ input: { behaviour, values, accepted, dialogs } }: { input: Context }) => {
      const outcome = await behaviour().save(accepted.length > 0 ? { ...values, avisos_aceitos: accepted } : values);
      if (outcome?.msg) dialogs.toast('Salvo!', outcome.msg);
      return outcome?.values;
    }),
    remove: fromPromise(async ({ input: { behaviour, values, dialogs } }: { input: Context }) => {
      const outcome = await behaviour().removal?.remove(values);
      if (outcome) dialogs.toast('Excluído!', outcome.msg);
    }),
  },
}).createMachine({
  id: 'form',
  context: ({ input }) => ({ ...input, saved: input.values, errors: {}, attempts: 0, accepted: [], error: null }),
  initial: 'editing',
  states: {
    editing: {
      entry: assign({ accepted: [] }),
      on: {
        CHANGE: {
          actions: assign(({ context, event }) => ({
            values: { ...context.values, ...event.values },
            errors: Object.fromEntries(
              Object.entries(context.errors).filter(([field]) => !(field.split('.')[0]! in event.values)),
            ),
          })),
        },
        SUBMIT: {
          target: 'checking',
          actions: assign({ errors: ({ context }) => context.behaviour().validate(context.values, context.saved) }),
        },
        REMOVE: 'confirmingRemoval',
        CLOSE: [{ guard: ({ context }) => isChanged(context), target: 'confirmingDiscard' }, 'closed'],
      },
    },
    checking: {
      entry: 'countAttempt',
      always: [
        { guard: ({ context }) => context.behaviour().warning?.(context.errors) !== undefined, target: 'warning' },
        { guard: ({ context }) => Object.keys(context.errors).length > 0, target: 'editing' },
        { guard: ({ context }) => context.behaviour().confirm === false, target: 'saving' },
        'confirmingSave',
      ],
    },
    warning: {
      invoke: {
        src: 'tell',
        input: ({ context: { dialogs, behaviour, errors } }) => ({
          dialogs,
          title: 'Atenção',
          message: behaviour().warning?.(errors) ?? '',
        }),
        onDone: 'editing',
      },
    },
    confirmingSave: {
      invoke: {
        src: 'ask',
        input: ({ context }) => ({ dialogs: context.dialogs, question: SAVE }),
        onDone: [{ guard: ({ event }) => event.output, target: 'saving' }, 'editing'],
      },
    },
    saving: {
      tags: 'busy',
      invoke: {
        src: 'save',
        input: ({ context }) => context,
        onDone: [
          { guard: ({ event }) => event.output === undefined, target: 'closed' },
          { target: 'editing', actions: assign(({ event }) => ({ values: event.output, saved: event.output })) },
        ],
        onError: { target: 'refused', actions: assign({ error: ({ event }) => event.error }) },
      },
    },

    refused: {
      entry: 'countAttempt',
      always: [
        { guard: ({ context }) => context.error instanceof BackedOut, target: 'editing' },
        { guard: ({ context }) => asRefusal(context.error)?.code === 'stale-version', target: 'confirmingOverwrite' },
        { guard: ({ context }) => warningsOf(context).length > 0, target: 'confirmingWarnings' },
        {
          guard: ({ context }) => refusedField(context) !== undefined,
          target: 'editing',
          actions: assign({ errors: ({ context }) => ({ [refusedField(context)!]: messageOf(context.error) }) }),
        },
        'showingError',
      ],
    },
    confirmingOverwrite: {
      invoke: {
        src: 'ask',
        input: ({ context }) => ({
          dialogs: context.dialogs,
          question: overwriteQuestion(context.error),
        }),
        onDone: [
          {
            guard: ({ event }) => event.output,
            target: 'saving',
            actions: assign({ values: ({ context }) => ({ ...context.values, versao: undefined }) }),
          },
          'editing',
        ],
      },
    },
    confirmingWarnings: {
      invoke: {
        src: 'ask',
        input: ({ context }) => ({
          dialogs: context.dialogs,
          question: warningsQuestion(warningsOf(context)),
        }),
        onDone: [
          {
            guard: ({ event }) => event.output,
            target: 'saving',
            actions: assign({
              accepted: ({ context }) => [...context.accepted, ...warningsOf(context).map(({ code }) => code)],
            }),
          },
          'editing',
        ],
      },
    },
    showingError: {
      invoke: {
        src: 'tell',
        input: ({ context }) => ({ dialogs: context.dialogs, title: 'Erro!', message: messageOf(context.error) }),
        onDone: 'editing',
      },
    },
    confirmingRemoval: {
      invoke: {
        src: 'ask',
        input: ({ context }) => ({
          dialogs: context.dialogs,
          question: { title: context.behaviour().removal!.question, yes: 'Excluir', dangerous: true },
        }),
        onDone: [{ guard: ({ event }) => event.output, target: 'removing' }, 'editing'],
      },
    },
    removing: {
      tags: 'busy',
      invoke: {
        src: 'remove',
        input: ({ context }) => context,
        onDone: 'closed',
        onError: { target: 'showingRemovalError', actions: assign({ error: ({ event }) => event.error }) },
      },
    },
    showingRemovalError: {
      invoke: {
        src: 'tell',
        input: ({ context: { dialogs, behaviour, error } }) => ({
          dialogs,
          title: behaviour().removal?.failure ?? 'Erro!',
          message: messageOf(error),
        }),
        onDone: 'editing',
      },
    },
    confirmingDiscard: {
      invoke: {
        src: 'ask',
        input: ({ context }) => ({ dialogs: context.dialogs, question: DISCARD }),
        onDone: [{ guard: ({ event }) => event.output, target: 'closed' }, 'editing'],
      },
    },
    closed: { type: 'final' },
  },
});
