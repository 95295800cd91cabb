import {
  type ColumnMatch,
  type ImportResult,
  messageOf,
  type Services,
  type SheetKind,
  sheetTooLarge,
} from '@webgestor/contract';
import type { FileSource } from '@webgestor/files/zip';
import { assertEvent, assign, fromPromise, setup } from 'xstate';

interface Context {
  services: Services;
  kind: SheetKind;
  options: Record<string, unknown>;
  file: FileSource | null;
  corrections: ColumnMatch;
  result: ImportResult | null;
  failure: string | null;
}

type Event =
  | { type: 'CHOOSE'; file: FileSource }
  | { type: 'MATCH'; field: string; column: number | null }
  | { type: 'SET_OPTIONS'; options: Context['options'] }
  | { type: 'IMPORT' }
  | { type: 'RETRY' }
  | { type: 'RESET' };

async function send({ services, kind, options, file, corrections }: Context, simular: boolean): Promise<ImportResult> {
  const tooLarge = sheetTooLarge(file!.size);
  if (tooLarge) throw tooLarge;
  return services.api(kind.load, { ...options, arquivo: await file!.read(), colunas: corrections, simular });
}

export function hasChanges(result: ImportResult | null): boolean {
  return result !== null && result.totais.criado + result.totais.alterado > 0;
}

/** Nothing is stored until the user has seen a dry run of the very file, match and options that will be sent. */
export const sheetImportMachine = setup({
  types: {
    context: {} as Context,
    events: {} as Event,
    input: {} as Pick<Context, 'services' | 'kind' | 'options'>,
    tags: '' as 'busy',
  },
  actors: {
    dryRun: fromPromise(({ input }: { input: Context }) => send(input, true)),
    store: fromPromise(({ input }: { input: Context }) => send(input, false)),
  },
  actions: {
    setOptions: assign({ options: ({ event }) => (assertEvent(event, 'SET_OPTIONS'), event.options) }),
    forgetFile: assign({ file: null, corrections: {}, result: null }),
  },
}).createMachine({
  id: 'sheetImport',
  context: ({ input }) => ({ ...input, file: null, corrections: {}, result: null, failure: null }),
  initial: 'choosingFile',
  states: {
    choosingFile: {
      entry: 'forgetFile',
      on: {
        SET_OPTIONS: { actions: 'setOptions' },
        CHOOSE: { target: 'reviewing', actions: assign({ file: ({ event }) => event.file }) },
      },
    },
    reviewing: {
      initial: 'rehearsing',
      on: {
        SET_OPTIONS: { target: '.rehearsing', actions: 'setOptions' },
        MATCH: {
          target: '.rehearsing',
          actions: assign({
            corrections: ({ context, event }) => ({ ...context.corrections, [event.field]: event.column }),
          }),
        },
        RESET: { target: 'choosingFile', actions: assign({ failure: null }) },
      },
      states: {
        rehearsing: {
          tags: 'busy',
          entry: assign({ failure: null }),
          invoke: {
            src: 'dryRun',
            input: ({ context }) => context,
            onDone: { target: 'ready', actions: assign({ result: ({ event }) => event.output }) },
            onError: { target: 'failed', actions: assign({ failure: ({ event }) => messageOf(event.error) }) },
          },
        },
        ready: {
          on: { IMPORT: { guard: ({ context }) => hasChanges(context.result), target: '#sheetImport.importing' } },
        },
        failed: {
          always: { guard: ({ context }) => context.result === null, target: '#sheetImport.choosingFile' },
          on: { RETRY: 'rehearsing' },
        },
      },
    },
    importing: {
      tags: 'busy',
      invoke: {
        src: 'store',
        input: ({ context }) => context,
        onDone: { target: 'imported', actions: assign({ result: ({ event }) => event.output }) },
        onError: { target: 'reviewing.failed', actions: assign({ failure: ({ event }) => messageOf(event.error) }) },
      },
    },
    imported: { on: { RESET: 'choosingFile' } },
  },
});
