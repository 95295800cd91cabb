import {
  acceptingWarnings,
  messageOf,
  refusal,
  type Services,
  stepsOver,
  tell,
  wholeContext,
} from '@webgestor/contract';
import type { FileSource } from '@webgestor/files/zip';
import { assign, emit, setup } from 'xstate';
import type { AccountInput } from '../accounts/accounts.contract.ts';
import { type LoadedStatement, MAX_OFX_BYTES, statementsContract } from '../statements/statements.contract.ts';
import { type BankRow, type ItemName, reconciliationContract, type Suggestion } from './reconciliation.contract.ts';

interface Context extends Services {
  /** The first is the one being loaded. */
  files: FileSource[];
  /** Its accounts that are not registered, and what the user said that some of them are. */
  unknown: AccountInput[];
  answers: { chave_ofx: string; conta_financeira_id: number }[];
  loaded: LoadedStatement[];
  row: BankRow | null;
  search: string;
  suggestions: Suggestion[];
  marked: Suggestion[];
  /** The rows that were matched here, the latest last. The list may still have them for a moment. */
  done: BankRow[];
  error: unknown;
}

type Event =
  | { type: 'DROP'; files: FileSource[] }
  | { type: 'IDENTIFY'; accountId: number }
  | { type: 'SELECT'; row: BankRow | null }
  | { type: 'SEARCH'; search: string }
  | { type: 'TOGGLE'; item: Suggestion }
  | { type: 'UNDO'; row: BankRow }
  | { type: 'CONFIRM' | 'CLASSIFY' | 'CLASSIFIED' | 'BACK' | 'DISMISS' };

export const isSameItem = (a: ItemName, b: ItemName): boolean => a.origem === b.origem && a.origem_id === b.origem_id;

const step = stepsOver<Context>();

const load = step(async ({ api, files: [file], answers }) => {
  if (file!.size > MAX_OFX_BYTES) throw refusal('too-large', 'O OFX passa do limite de 10 MB.');
  return api(statementsContract.load, { arquivo: await file!.read(), contas: answers });
});

const suggest = step(({ api, row, search }) =>
  api(reconciliationContract.suggestions, { linha_id: row!.linha_id, busca: search }),
);

const match = step(({ api, dialogs, row, marked }) =>
  acceptingWarnings(dialogs, (avisos_aceitos) =>
    api(reconciliationContract.match, { linha_id: row!.linha_id, itens: marked, avisos_aceitos }),
  ),
);

const undo = step(async ({ api, dialogs, row }) => {
  dialogs.toast('Pronto!', (await api(reconciliationContract.undo, { linha_id: row!.linha_id })).msg);
});

const NO_ROW = { row: null, search: '', suggestions: [], marked: [] };

const failing = (target: string) => ({ target, actions: 'keepError' }) as const;

/** Takes statements from their files to their accounts, and then one pending row at a time to what it stands for. */
export const reconciliationMachine = setup({
  types: {
    context: {} as Context,
    events: {} as Event,
    input: {} as Services,
    emitted: {} as { type: 'loaded'; accountId: number | undefined },
  },
  actors: { load, suggest, match, undo, tell },
  actions: {
    keepError: assign({ error: ({ event }) => ('error' in event ? event.error : null) }),
    finishRow: assign(({ context: { done, row } }) => ({ ...NO_ROW, done: [...done, row!] })),
    finishFile: assign(({ context }) => ({ files: context.files.slice(1), unknown: [], answers: [] })),
  },
}).createMachine({
  context: ({ input }) => ({
    ...input,
    ...NO_ROW,
    files: [],
    unknown: [],
    answers: [],
    loaded: [],
    done: [],
    error: null,
  }),
  initial: 'reviewing',
  states: {
    reviewing: {
      initial: 'waiting',
      on: {
        DROP: {
          target: 'importing',
          actions: assign(({ event }) => ({ ...NO_ROW, files: event.files, loaded: [], done: [] })),
        },
        DISMISS: { actions: assign({ loaded: [] }) },
        SELECT: { target: '.waiting', actions: assign(({ event }) => ({ ...NO_ROW, row: event.row })) },
        SEARCH: { target: '.waiting', actions: assign({ search: ({ event }) => event.search }) },
        UNDO: { target: 'undoing', actions: assign(({ event }) => ({ ...NO_ROW, row: event.row })) },
      },
      states: {
        waiting: { always: { guard: ({ context }) => context.row?.situacao === 'pendente', target: 'suggesting' } },
        // No key matches a row before its suggestions are in view.
        suggesting: {
          invoke: {
            src: 'suggest',
            input: wholeContext,
            onDone: {
              target: 'choosing',
              actions: assign(({ context: { marked, search }, event: { output } }) => ({
                marked: search || marked.length > 0 ? marked : output.lista.filter(({ sugerido }) => sugerido),
                // What was marked stays in view through a search.
                suggestions: [
                  ...marked.filter((item) => !output.lista.some((each) => isSameItem(each, item))),
                  ...output.lista,
                ],
              })),
            },
            onError: failing('failed'),
          },
        },
        failed: {},
        choosing: {
          on: {
            TOGGLE: {
              actions: assign(({ context: { marked }, event: { item } }) => {
                const others = marked.filter((each) => !isSameItem(each, item));
                return { marked: others.length < marked.length ? others : [...marked, item] };
              }),
            },
            CONFIRM: [
              { guard: ({ context }) => context.marked.length > 0, target: '#matching' },
              { target: '#classifying' },
            ],
            CLASSIFY: '#classifying',
          },
        },
      },
    },
    matching: {
      id: 'matching',
      invoke: {
        src: 'match',
        input: wholeContext,
        onDone: [
          { guard: ({ event }) => event.output !== undefined, target: 'reviewing', actions: 'finishRow' },
          { target: 'reviewing.choosing' },
        ],
        onError: failing('refused'),
      },
    },
    classifying: {
      id: 'classifying',
      on: { CLASSIFIED: { target: 'reviewing', actions: 'finishRow' }, BACK: 'reviewing.choosing' },
    },
    undoing: {
      invoke: {
        src: 'undo',
        input: wholeContext,
        onDone: {
          target: 'reviewing',
          actions: assign(({ context: { done, row } }) => ({
            ...NO_ROW,
            done: done.filter(({ linha_id }) => linha_id !== row!.linha_id),
          })),
        },
        onError: failing('refused'),
      },
    },
    refused: {
      invoke: {
        src: 'tell',
        input: ({ context: { dialogs, error } }) => ({ dialogs, title: 'Erro!', message: messageOf(error) }),
        onDone: { target: 'reviewing', actions: assign(NO_ROW) },
      },
    },
    importing: {
      initial: 'sending',
      onDone: {
        target: 'reviewing',
        actions: emit(({ context }) => ({ type: 'loaded', accountId: context.loaded[0]?.conta_financeira_id })),
      },
      states: {
        sending: {
          invoke: {
            src: 'load',
            input: wholeContext,
            onDone: {
              target: 'next',
              actions: assign(({ context: { loaded, answers }, event: { output } }) => ({
                unknown: output.desconhecidas,
                // A file is sent again after each answer, and its other accounts were told the first time.
                loaded: [
                  ...loaded,
                  ...output.extratos.filter(
                    ({ conta_financeira_id }) =>
                      answers.length === 0 || conta_financeira_id === answers.at(-1)!.conta_financeira_id,
                  ),
                ],
              })),
            },
            onError: failing('refused'),
          },
        },
        next: {
          always: [
            { guard: ({ context }) => context.unknown.length > 0, target: 'identifyingAccount' },
            { guard: ({ context }) => context.files.length > 1, target: 'sending', actions: 'finishFile' },
            { target: 'ended', actions: 'finishFile' },
          ],
        },
        identifyingAccount: {
          on: {
            IDENTIFY: {
              target: 'sending',
              actions: assign(({ context: { answers, unknown }, event }) => ({
                answers: [...answers, { chave_ofx: unknown[0]!.chave_ofx!, conta_financeira_id: event.accountId }],
              })),
            },
            BACK: { target: 'next', actions: assign({ unknown: ({ context }) => context.unknown.slice(1) }) },
          },
        },
        refused: {
          invoke: {
            src: 'tell',
            input: ({ context: { dialogs, files, error } }) => ({
              dialogs,
              title: `${files[0]!.name} não foi importado`,
              message: messageOf(error),
            }),
            onDone: { target: 'next', actions: assign({ unknown: [] }) },
          },
        },
        ended: { type: 'final' },
      },
    },
  },
});
