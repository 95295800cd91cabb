import { asRefusal, messageOf, wholeContext } from '@webgestor/contract';
import { assertEvent, assign } from 'xstate';
import { firstError, instalmentsOf, startDraft, withLineChange, withMatches } from './draft.ts';
import { centralPricesQuestion, totalsPrompt, warningsQuestion } from './launch-questions.ts';
import { draftOf, launchSetup } from './launch-setup.ts';

const SUPPLIER_TIMEOUT = 10_000;

const opening = launchSetup.createStateConfig({
  tags: 'opening',
  initial: 'reading',
  states: {
    reading: {
      invoke: {
        src: 'read',
        input: ({ event }) => {
          assertEvent(event, 'OPEN_FILE');
          return event.source;
        },
        onDone: { target: 'identifying', actions: assign({ draft: ({ event }) => startDraft(event.output) }) },
        onError: { target: '#launch.choosingFile', actions: 'keepError' },
      },
    },
    identifying: {
      invoke: {
        src: 'findStanding',
        input: wholeContext,
        onDone: {
          target: 'matching',
          actions: assign({ draft: ({ context, event }) => ({ ...draftOf(context), ...event.output }) }),
        },
        onError: { target: '#launch.choosingFile', actions: 'keepError' },
      },
    },
    matching: {
      always: { guard: ({ context }) => draftOf(context).blocker !== null, target: '#launch.reviewing' },
      after: { [SUPPLIER_TIMEOUT]: { guard: ({ context }) => !draftOf(context).supplierKnown, target: 'identifying' } },
      invoke: {
        src: 'findMatches',
        input: wholeContext,
        onDone: {
          target: '#launch.reviewing',
          actions: assign({ draft: ({ context, event }) => withMatches(draftOf(context), event.output) }),
        },
        onError: { target: '#launch.choosingFile', actions: 'keepError' },
      },
    },
  },
});

const reviewing = launchSetup.createStateConfig({
  exit: assign({ form: null }),
  on: {
    CHANGE: {
      guard: 'isEditable',
      actions: assign({ draft: ({ context, event }) => ({ ...draftOf(context), ...event.change }) }),
    },
    CHANGE_LINE: {
      guard: 'isEditable',
      actions: assign({ draft: ({ context, event }) => withLineChange(draftOf(context), event.line, event.change) }),
    },
    OPEN_FORM: { guard: 'isEditable', actions: assign({ form: ({ event }) => event.form }) },
    CLOSE_FORM: { actions: assign({ form: null }) },
    PICK_PRODUCTS: { target: 'refreshing', actions: assign({ picked: ({ event }) => event.picked }) },
    SET_REFERENCE: { actions: 'keepReference' },
    ADD_STORE: 'addingStore',
    LAUNCH: {
      guard: 'isLaunchable',
      target: 'checking',
      actions: assign({ warnings: [], faultyLine: ({ context }) => firstError(draftOf(context))?.line ?? null }),
    },
    RESET: 'choosingFile',
  },
});

const checking = launchSetup.createStateConfig({
  initial: 'lines',
  states: {
    lines: {
      always: { guard: ({ context }) => context.faultyLine === null, target: 'totals' },
      invoke: {
        src: 'tell',
        input: ({ context }) => ({
          dialogs: context.dialogs,
          title: 'Atenção',
          message: firstError(draftOf(context))?.message ?? '',
        }),
        onDone: '#launch.reviewing',
      },
    },
    totals: {
      always: [
        { guard: ({ context }) => totalsPrompt(draftOf(context)) !== null, target: 'askingAboutTotals' },
        'reference',
      ],
    },
    askingAboutTotals: {
      invoke: {
        src: 'choose',
        input: ({ context }) => ({ dialogs: context.dialogs, question: totalsPrompt(draftOf(context))!.question }),
        onDone: [
          {
            guard: 'saidYes',
            target: '#launch.reviewing',
            actions: assign({
              draft: ({ context }) => ({ ...draftOf(context), options: totalsPrompt(draftOf(context))!.options }),
            }),
          },
          { guard: ({ event }) => event.output === false, target: 'reference' },
          '#launch.reviewing',
        ],
      },
    },
    reference: {
      entry: assign({ form: { name: 'reference' } }),
      exit: assign({ form: null }),
      always: {
        guard: ({ context }) => draftOf(context).reference !== null || instalmentsOf(draftOf(context)).length === 0,
        target: '#launch.launching',
      },
      on: { SET_REFERENCE: { actions: 'keepReference' }, CLOSE_FORM: '#launch.reviewing' },
    },
  },
});

const launched = launchSetup.createStateConfig({
  initial: 'starting',
  states: {
    starting: {
      always: [
        { guard: ({ context }) => context.launched!.preco_matriz.length > 0, target: 'offeringCentralPrices' },
        'done',
      ],
    },
    offeringCentralPrices: {
      invoke: {
        src: 'ask',
        input: ({ context }) => ({ dialogs: context.dialogs, question: centralPricesQuestion(context.launched!) }),
        onDone: [{ guard: 'saidYes', target: 'updatingCentralPrices' }, 'done'],
      },
    },
    updatingCentralPrices: {
      invoke: {
        src: 'updateCentralPrices',
        input: wholeContext,
        onDone: { target: 'done', actions: ({ context, event }) => context.dialogs.toast('Salvo!', event.output.msg) },
        onError: { target: 'showingError', actions: 'keepError' },
      },
    },
    showingError: {
      invoke: {
        src: 'tell',
        input: ({ context }) => ({
          dialogs: context.dialogs,
          title: 'Erro atualizando preços na matriz',
          message: messageOf(context.error),
        }),
        onDone: 'done',
      },
    },
    done: { on: { RESET: '#launch.choosingFile' } },
  },
});

const BLANK = { draft: null, form: null, picked: {}, warnings: [], faultyLine: null, launched: null };

export const launchMachine = launchSetup.createMachine({
  id: 'launch',
  context: ({ input }) => ({ ...input, ...BLANK, error: null }),
  initial: 'choosingFile',
  states: {
    choosingFile: { entry: assign(BLANK), exit: assign({ error: null }), on: { OPEN_FILE: 'opening' } },
    opening,
    reviewing: { ...reviewing, entry: assign({ error: null }) },
    addingStore: {
      invoke: {
        src: 'offerStore',
        input: wholeContext,
        onDone: [{ guard: 'saidYes', target: 'opening.identifying' }, 'reviewing'],
      },
    },
    refreshing: {
      tags: 'busy',
      invoke: {
        src: 'findMatches',
        input: wholeContext,
        onDone: {
          target: 'reviewing',
          actions: assign({ draft: ({ context, event }) => withMatches(draftOf(context), event.output), picked: {} }),
        },
        onError: { target: 'showingError', actions: 'keepError' },
      },
    },
    checking,
    launching: {
      tags: 'busy',
      invoke: {
        src: 'launch',
        input: wholeContext,
        onDone: { target: 'launched', actions: assign({ launched: ({ event }) => event.output }) },
        onError: [
          {
            guard: ({ event }) => asRefusal(event.error)?.code === 'warnings',
            target: 'confirmingWarnings',
            actions: assign({ warnings: ({ event }) => asRefusal(event.error)!.warnings }),
          },
          { target: 'showingError', actions: 'keepError' },
        ],
      },
    },
    confirmingWarnings: {
      invoke: {
        src: 'ask',
        input: ({ context }) => ({ dialogs: context.dialogs, question: warningsQuestion(context.warnings) }),
        onDone: [{ guard: 'saidYes', target: 'launching' }, 'reviewing'],
      },
    },
    showingError: {
      invoke: {
        src: 'tell',
        input: ({ context }) => ({ dialogs: context.dialogs, title: 'Erro!', message: messageOf(context.error) }),
        onDone: [
          { guard: ({ context }) => asRefusal(context.error)?.code === 'stale-price', target: 'refreshing' },
          {
            guard: ({ context }) => asRefusal(context.error)?.code === 'already-launched',
            target: 'opening.identifying',
          },
          'reviewing',
        ],
      },
    },
    launched,
  },
});
