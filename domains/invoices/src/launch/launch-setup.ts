import { ask, choose, saidYes, type Services, stepsOver, tell, type Warning } from '@webgestor/contract';
import type { FileSource } from '@webgestor/files/zip';
import { offerStore, storeFromParty } from '@webgestor/stores/contract';
import { assertEvent, assign, fromPromise, setup } from 'xstate';
import type { Reference } from '../reference/reference.contract.ts';
import { type Draft, type LineChange, toReview, unregisteredLines } from './draft.ts';
import type { Launched } from './launch-questions.ts';
import { launchContract } from './launch.contract.ts';
import { findMatches, findStanding, readSource } from './open-invoice.ts';

// What the launch machine remembers, hears and calls.

/** The form that is open over the invoice. `line` is a line's number; an instalment's `index` is null for a new one. */
export type OpenForm =
  | { name: 'product' | 'batches'; line: number }
  | { name: 'instalment'; index: number | null }
  | { name: 'allProducts' | 'reference' };

export interface Input extends Services {
  acceptTestEnvironment: boolean;
}

export interface Context extends Input {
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

/** Every state but the first two has a draft. */
export const draftOf = ({ draft }: Context): Draft => draft!;

const step = stepsOver<Context>();

export const launchSetup = setup({
  types: { context: {} as Context, events: {} as LaunchEvent, input: {} as Input, tags: '' as 'opening' | 'busy' },
  actors: {
    ask,
    choose,
    tell,
    read: fromPromise(({ input }: { input: FileSource }) => readSource(input)),
    findStanding: step(({ api, draft, acceptTestEnvironment }) =>
      findStanding(api, draft!.note, acceptTestEnvironment),
    ),
    findMatches: step(({ api, draft, picked }) =>
      findMatches(api, draft!.note, draft!.lines, picked, draft!.store?.cnpj),
    ),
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
        cab_nota_id: launched!.cab_nota_id,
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
