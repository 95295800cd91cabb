import {
  acceptingWarnings,
  ask,
  DISCARD,
  messageOf,
  saidYes,
  type Services,
  tell,
  wholeContext,
} from '@webgestor/contract';
import { assertEvent, assign, fromPromise, not, setup } from 'xstate';
import {
  adjusted,
  type Adjustment,
  adjustmentProblem,
  capped,
  type NewPrices,
  NO_ADJUSTMENT,
  productsOverCeiling,
  summarise,
  type Summary,
} from './adjustment.ts';
import {
  type Drafts,
  filterProblem,
  hasChanges,
  type Listing,
  listProducts,
  redraft,
  savingProblem,
  savingQuestion,
  selectionProblem,
  withDraft,
} from './repricing-steps.ts';
import { type PricedProduct, type ProductSelection, repricingContract } from './repricing.contract.ts';

interface Context {
  services: Services;
  /** What was last asked for. It is the listing's, once that has come. */
  selection: ProductSelection | null;
  listing: Listing | null;
  page: number;
  /** The products that are ticked, on any page. */
  checked: Checked;
  adjustment: Adjustment;
  drafts: Drafts;
  /** An administrator's reason for a price above the PMC. */
  justificativa: string;
  error: unknown;
  /** What is being told to the user. */
  notice: { title: string; message: string };
  /** The save that is under way. */
  saving: { summary: Summary; storeName: string } | null;
}

type Checked = ReadonlySet<number>;

type Event =
  | { type: 'LIST'; selection: ProductSelection }
  | { type: 'TURN'; page: number }
  | { type: 'CHECK'; checked: Checked }
  | { type: 'ADJUST'; changes: Partial<Adjustment> }
  | { type: 'EXPLAIN'; justificativa: string }
  | { type: 'PREVIEW' }
  | { type: 'CAP' }
  | { type: 'EDIT'; product: PricedProduct; prices: NewPrices }
  | { type: 'SAVE'; storeName: string };

function problemOf({ listing, drafts, checked, adjustment }: Context, event: Event): string | undefined {
  if (event.type === 'LIST') return filterProblem(event.selection);
  if (event.type === 'PREVIEW') return selectionProblem(listing, checked) ?? adjustmentProblem(adjustment);
  if (event.type === 'SAVE') return selectionProblem(listing, checked) ?? savingProblem(listing!, drafts, checked);
  return undefined;
}

const failed = (error: unknown): Pick<Context, 'notice'> => ({ notice: { title: 'Erro', message: messageOf(error) } });

const WARN = { guard: 'hasProblem', target: 'telling', actions: 'noteProblem' } as const;

/** Lists products, previews new prices on the checked ones, and stores exactly what was previewed. */
export const repricingMachine = setup({
  types: { context: {} as Context, events: {} as Event, input: {} as Services, tags: '' as 'busy' },
  guards: { hasProblem: ({ context, event }) => problemOf(context, event) !== undefined },
  actions: {
    noteProblem: assign({
      notice: ({ context, event }) => ({ title: 'Atenção', message: problemOf(context, event) ?? '' }),
    }),
    select: assign({
      selection: ({ event }) => {
        assertEvent(event, 'LIST');
        return event.selection;
      },
    }),
    keepSelection: assign({ selection: ({ context }) => context.listing!.selection }),
  },
  actors: {
    ask,
    tell,
    list: fromPromise(({ input }: { input: Context }) => listProducts(input.services, input.selection!)),
    preview: fromPromise(({ input: { context, event } }: { input: { context: Context; event: Event } }) => {
      assertEvent(event, ['PREVIEW', 'CAP']);
      return redraft(
        context.listing!,
        context.drafts,
        context.checked,
        event.type === 'CAP' ? capped : (product, prices) => adjusted(product, prices, context.adjustment),
      );
    }),
    save: fromPromise(async ({ input: { services, listing, saving, justificativa } }: { input: Context }) => {
      const repricing = {
        ...listing!.selection,
        produtos: saving!.summary.changes,
        justificativa,
      };
      const answer = await acceptingWarnings(services.dialogs, (avisos_aceitos) =>
        services.api(repricingContract.save, { ...repricing, avisos_aceitos }),
      );
      if (answer) services.dialogs.toast('Salvo!', answer.msg);
      return answer !== undefined;
    }),
  },
}).createMachine({
  id: 'repricing',
  context: ({ input }) => ({
    services: input,
    selection: null,
    listing: null,
    page: 1,
    checked: new Set(),
    adjustment: NO_ADJUSTMENT,
    drafts: new Map(),
    justificativa: '',
    error: null,
    notice: { title: '', message: '' },
    saving: null,
  }),
  initial: 'editing',
  on: {
    TURN: { actions: assign({ page: ({ event }) => event.page }) },
    CHECK: { actions: assign({ checked: ({ event }) => event.checked }) },
    ADJUST: { actions: assign({ adjustment: ({ context, event }) => ({ ...context.adjustment, ...event.changes }) }) },
    EXPLAIN: { actions: assign({ justificativa: ({ event }) => event.justificativa }) },
  },
  states: {
    editing: {
      on: {
        LIST: [
          WARN,
          {
            guard: ({ context }) => hasChanges(context.drafts, context.checked),
            target: 'confirmingDiscard',
            actions: 'select',
          },
          { target: 'listing', actions: 'select' },
        ],
        PREVIEW: [WARN, 'previewing'],
        CAP: {
          target: 'previewing',
          // With nothing checked, it takes every product that is over its ceiling, at the prices that the grid shows.
          actions: assign(({ context: { listing, drafts, checked } }) =>
            checked.size > 0
              ? {}
              : { checked: new Set(productsOverCeiling(listing!.products, drafts, checked)), drafts: new Map() },
          ),
        },
        EDIT: {
          actions: assign({
            drafts: ({ context: { drafts, listing }, event: { product, prices } }) =>
              withDraft(new Map(drafts), listing!, product, { ...drafts.get(product.produto_id)?.prices, ...prices }),
          }),
        },
        SAVE: [
          WARN,
          {
            target: 'confirming',
            actions: assign({
              saving: ({ context, event: { storeName } }) => ({
                summary: summarise(context.listing!.products, context.drafts, context.checked),
                storeName,
              }),
            }),
          },
        ],
      },
    },
    confirmingDiscard: {
      invoke: {
        src: 'ask',
        input: ({ context }) => ({ dialogs: context.services.dialogs, question: DISCARD }),
        onDone: [
          { guard: saidYes, target: 'listing' },
          { target: 'editing', actions: 'keepSelection' },
        ],
      },
    },
    listing: {
      tags: 'busy',
      entry: assign({ drafts: new Map(), error: null }),
      on: { LIST: { guard: not('hasProblem'), target: 'listing', reenter: true, actions: 'select' } },
      exit: assign({ page: 1, checked: new Set() }),
      invoke: {
        src: 'list',
        input: wholeContext,
        onDone: { target: 'editing', actions: assign({ listing: ({ event }) => event.output }) },
        onError: { target: 'editing', actions: assign({ listing: null, error: ({ event }) => event.error }) },
      },
    },
    previewing: {
      tags: 'busy',
      invoke: {
        src: 'preview',
        input: ({ context, event }) => ({ context, event }),
        onDone: { target: 'editing', actions: assign({ drafts: ({ event }) => event.output }) },
        onError: {
          target: 'telling',
          actions: assign(({ event }) => failed(event.error)),
        },
      },
    },
    confirming: {
      invoke: {
        src: 'ask',
        input: ({ context: { services, saving } }) => ({
          dialogs: services.dialogs,
          question: savingQuestion(saving!.storeName, saving!.summary),
        }),
        onDone: [{ guard: saidYes, target: 'saving' }, 'editing'],
      },
    },
    saving: {
      tags: 'busy',
      invoke: {
        src: 'save',
        input: wholeContext,
        onDone: [{ guard: saidYes, target: 'listing' }, 'editing'],
        onError: { target: 'telling', actions: assign(({ event }) => failed(event.error)) },
      },
    },
    telling: {
      invoke: {
        src: 'tell',
        input: ({ context }) => ({ dialogs: context.services.dialogs, ...context.notice }),
        onDone: 'editing',
      },
    },
  },
});
