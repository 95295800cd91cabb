import {
  ask,
  asRefusal,
  type FileSource,
  messageOf,
  saidYes,
  type Services,
  stepsOver,
  tell,
  type Warning,
  wholeContext,
} from '@webgestor/platform/contract';
import { offerStore, storeFromParty } from '@webgestor/stores/contract';
import { assertEvent, assign, fromPromise, setup } from 'xstate';
import type { Reference } from '../reference/reference.contract.ts';
import {
  type Draft,
  firstError,
  instalmentsOf,
  type LineChange,
  startDraft,
  toReview,
  unregisteredLines,
  withLineChange,
  withMatches,
} from './draft.ts';
import { centralPricesQuestion, type Launched, totalsPrompt, warningsQuestion } from './launch-questions.ts';
import { launchContract } from './launch.contract.ts';
import { findMatches, findStanding, readSource } from './open-invoice.ts';

/** The form that is open over the invoice. `line` is a line's number; an instalment's `index` is null for a new one. */
export type OpenForm =
  | { name: 'product' | 'batches'; line: number }
  | { name: 'instalment'; index: number | null }
  | { name: 'allProducts' | 'reference' };

interface Input extends Services {
  acceptTestEnvironment: boolean;
}

interface Context extends Input {
  draft: Draft | null;
  form: OpenForm | null;
  /** Products that the user picked or registered, by line number, until they are fetched. */
  picked: Record<number, number>;
  warnings: readonly Warning[];
  error: unknown;
  /** The line that the last failed check was about. */
  faultyLine: number | null;
  launched: Launched | null;
}

export type LaunchEvent =
  | { type: 'OPEN_FILE'; source: FileSource }
  | { type: 'CHANGE'; change: Partial<Pick<Draft, 'options' | 'editedInstalments' | 'receivedOn'>> }
  | { type: 'CHANGE_LINE'; line: number; change: LineChange }
  | { type: 'OPEN_FORM'; form: OpenForm }
  | { type: 'CLOSE_FORM' }
  | { type: 'PICK_PRODUCTS'; picked: Record<number, number> }
  | { type: 'SET_REFERENCE'; reference: Reference }
  | { type: 'ADD_STORE' }
  | { type: 'LAUNCH' }
  | { type: 'RESET' };

const SUPPLIER_TIMEOUT = 10_000;

/** Every state but the first two has a draft. */
const draftOf = ({ draft }: Context): Draft => draft!;

const step = stepsOver<Context>();

const launchSetup = setup({
  types: { context: {} as Context, events: {} as LaunchEvent, input: {} as Input, tags: '' as 'opening' | 'busy' },
  actors: {
    ask,
    tell,
    read: fromPromise(({ input }: { input: FileSource }) => readSource(input)),
    findStanding: step(({ api, draft, acceptTestEnvironment }) =>
      findStanding(api, draft!.note, acceptTestEnvironment),
    ),
    findMatches: step(({ api, draft, picked }) => findMatches(api, draft!.note, draft!.lines, picked)),
    offerStore: step((context) => offerStore(context, storeFromParty(draftOf(context).note.recipient!, ''))),
    launch: step(({ api, draft, warnings }) =>
      api(launchContract.launch, {
        xml: toReview(draft!),
        xml_original: draft!.bytes,
        avisos_aceitos: [...new Set(warnings.map(({ code }) => code))],
      }),
    ),
    updateCentralPrices: step(({ api, draft, launched }) =>
      api(launchContract.updateCentralPrices, {
        filial_id: draft!.store?.filial_id,
        preco_matriz: launched!.preco_matriz,
      }),
    ),
  },
  actions: {
    keepError: assign({ error: ({ event }) => ('error' in event ? event.error : null) }),
    keepReference: assign(({ context, event }) => {
      assertEvent(event, 'SET_REFERENCE');
      return { draft: { ...draftOf(context), reference: event.reference } };
    }),
  },
  guards: {
    saidYes,
    isEditable: ({ context }) => draftOf(context).blocker === null,
    isLaunchable: ({ context }) =>
      draftOf(context).blocker === null && unregisteredLines(draftOf(context)).length === 0,
  },
});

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
        src: 'ask',
        input: ({ context }) => ({ dialogs: context.dialogs, question: totalsPrompt(draftOf(context))!.question }),
        onDone: [
          {
            guard: 'saidYes',
            target: '#launch.reviewing',
            actions: assign({
              draft: ({ context }) => ({ ...draftOf(context), options: totalsPrompt(draftOf(context))!.options }),
            }),
          },
          'reference',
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
