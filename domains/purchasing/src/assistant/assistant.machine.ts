import { ask, messageOf, type Services, tell } from '@webgestor/contract';
import { assign, fromPromise, not, raise, setup } from 'xstate';
import { draftKeyOf, type Edit, obstacleTo, type Scope, TASKS, type Tool, withEdits } from './assistant-steps.ts';
import { type AnalysisTerms, assistantContract, type DraftItem } from './assistant.contract.ts';

interface Context extends Services {
  download: (path: string) => void;
  scope: Scope;
  /** As the server has them. Undefined until the first answer. */
  stored: DraftItem[] | undefined;
  analysis: AnalysisTerms | null;
  /** Typed and not yet stored, oldest first. */
  edits: Edit[];
  error: unknown;
  tool: Tool;
  task: keyof typeof TASKS;
  quotationId: number | null;
  pdf: string | null;
  notice: { title: string; message: string };
}

export type AssistantEvent =
  | { type: 'SCOPE'; scope: Scope }
  | { type: 'RELOAD' | 'CLOSE' }
  | { type: 'EDIT'; edit: Edit }
  | { type: 'OPEN'; tool: Tool }
  | { type: 'RUN'; task: Context['task'] }
  | { type: 'COMPARE'; quotationId: number };

/** The draft on screen, the saving of what is typed in it, and whatever the menus started, side by side. */
export const assistantMachine = setup({
  types: {
    context: {} as Context,
    events: {} as AssistantEvent,
    input: {} as Pick<Context, 'api' | 'dialogs' | 'download' | 'scope'> & { firstTool?: Tool },
    tags: '' as 'loading' | 'busy',
  },
  guards: { allStored: ({ context }) => context.edits.length === 0 },
  actions: { reload: raise({ type: 'RELOAD' }), dropEdit: assign({ edits: ({ context }) => context.edits.slice(1) }) },
  actors: {
    ask,
    tell,
    load: fromPromise(({ input: { api, scope }, signal }: { input: Context; signal: AbortSignal }) =>
      api(assistantContract.list, { ...scope, ...draftKeyOf(scope) }, { signal }),
    ),
    store: fromPromise(({ input: { api, edits, scope } }: { input: Context }) =>
      api(assistantContract.setQuantity, { ...edits[0]!, filial_id: scope.filial_id || null }),
    ),
    run: fromPromise(async ({ input: { api, dialogs, download, scope, task } }: { input: Context }) => {
      const answer = await TASKS[task].run(api, scope);
      if ('msg' in answer) dialogs.toast('Pronto!', answer.msg);
      else if (task === 'print') return answer.path;
      else download(answer.path);
      return null;
    }),
  },
}).createMachine({
  id: 'assistant',
  type: 'parallel',
  context: ({ input: { firstTool = 'sessions', ...input } }) => ({
    ...input,
    stored: undefined,
    analysis: null,
    edits: [],
    error: null,
    tool: firstTool,
    task: 'print',
    quotationId: null,
    pdf: null,
    notice: { title: '', message: '' },
  }),
  states: {
    draft: {
      initial: 'outdated',
      on: {
        SCOPE: { target: '.outdated', actions: assign({ scope: ({ event }) => event.scope }) },
        RELOAD: '.outdated',
      },
      states: {
        outdated: {
          tags: 'loading',
          always: [
            {
              guard: ({ context }) => !context.scope.sessao_id,
              target: 'shown',
              actions: assign({ stored: [], analysis: null, error: null }),
            },
            { guard: 'allStored', target: 'loading' },
          ],
        },
        loading: {
          tags: 'loading',
          // The answer on its way would not have this edit in it.
          always: { guard: not('allStored'), target: 'outdated' },
          invoke: {
            src: 'load',
            input: ({ context }) => context,
            onDone: {
              target: 'shown',
              actions: assign(({ event }) => ({
                stored: event.output.lista,
                analysis: event.output.analise,
                error: null,
              })),
            },
            onError: { target: 'shown', actions: assign({ error: ({ event }) => event.error }) },
          },
        },
        shown: {},
      },
    },
    typing: {
      initial: 'stored',
      on: { EDIT: { actions: assign({ edits: ({ context, event }) => [...context.edits, event.edit] }) } },
      states: {
        stored: { always: { guard: not('allStored'), target: 'storing' } },
        storing: {
          invoke: {
            src: 'store',
            input: ({ context }) => context,
            onDone: {
              target: 'stored',
              actions: [
                assign({ stored: ({ context }) => withEdits(context.stored, context.edits.slice(0, 1)) }),
                'dropEdit',
              ],
            },
            onError: 'refused',
          },
        },
        refused: {
          entry: 'dropEdit',
          invoke: {
            src: 'tell',
            input: ({ context, event }) => ({
              dialogs: context.dialogs,
              title: 'Erro na atualização da quantidade!',
              message: `${messageOf('error' in event && event.error)} A quantidade anterior foi mantida.`,
            }),
            onDone: 'stored',
          },
        },
      },
    },
    menu: {
      initial: 'starting',
      states: {
        starting: {
          always: [
            { guard: ({ context }) => !context.scope.sessao_id || context.tool !== 'sessions', target: 'usingTool' },
            'idle',
          ],
        },
        idle: {
          on: {
            OPEN: [
              {
                guard: ({ context, event }) => !obstacleTo(context, event.tool),
                target: 'opening',
                actions: assign({ tool: ({ event }) => event.tool }),
              },
              {
                target: 'telling',
                actions: assign({
                  notice: ({ context, event }) => ({
                    title: 'Atenção',
                    message: obstacleTo(context, event.tool) ?? '',
                  }),
                }),
              },
            ],
            RUN: [
              {
                guard: ({ context }) => !context.scope.sessao_id,
                target: 'telling',
                actions: assign({ notice: { title: 'Atenção', message: 'Por favor selecione uma sessão!' } }),
              },
              { target: 'preparing', actions: assign({ task: ({ event }) => event.task }) },
            ],
          },
        },
        opening: { tags: 'busy', always: { guard: 'allStored', target: 'usingTool' } },
        usingTool: {
          on: {
            CLOSE: { target: 'idle', actions: 'reload' },
            COMPARE: { target: 'comparing', actions: assign({ quotationId: ({ event }) => event.quotationId }) },
          },
        },
        comparing: { on: { CLOSE: { target: 'idle', actions: 'reload' } } },
        preparing: {
          tags: 'busy',
          always: [{ guard: ({ context }) => context.task === 'erase', target: 'confirmingErase' }, 'queued'],
        },
        confirmingErase: {
          invoke: {
            src: 'ask',
            input: ({ context: { dialogs, scope } }) => ({
              dialogs,
              question: {
                title: scope.filial_id === 0 ? 'Apagar o pedido de todas as lojas?' : 'Apagar o pedido desta loja?',
                message: 'As quantidades digitadas se perdem. Os pedidos já confirmados ficam.',
                yes: 'SIM',
                dangerous: true,
              },
            }),
            onDone: [{ guard: ({ event }) => event.output, target: 'queued' }, 'idle'],
          },
        },
        queued: { tags: 'busy', always: { guard: 'allStored', target: 'running' } },
        running: {
          tags: 'busy',
          invoke: {
            src: 'run',
            input: ({ context }) => context,
            onDone: [
              {
                guard: ({ event }) => event.output !== null,
                target: 'previewing',
                actions: assign({ pdf: ({ event }) => event.output }),
              },
              { target: 'idle', actions: 'reload' },
            ],
            onError: {
              target: 'telling',
              actions: assign({
                notice: ({ context, event }) => ({
                  title: TASKS[context.task].failure,
                  message: messageOf(event.error),
                }),
              }),
            },
          },
        },
        previewing: { exit: assign({ pdf: null }), on: { CLOSE: 'idle' } },
        telling: {
          invoke: {
            src: 'tell',
            input: ({ context }) => ({ dialogs: context.dialogs, ...context.notice }),
            onDone: 'idle',
          },
        },
      },
    },
  },
});
