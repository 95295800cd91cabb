import {
  acceptingWarnings,
  type InputOf,
  messageOf,
  type OutputOf,
  pluralise,
  type Services,
  tell,
} from '@webgestor/contract';
import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { ecommerceContract } from './ecommerce.contract.ts';
import { addsNothing, type OwnAddition, withAddition } from './online-prices.ts';

type Search = InputOf<typeof ecommerceContract.products>;
export type OnlineRow = OutputOf<typeof ecommerceContract.products>['lista'][number] & { id: number };

export interface SearchForm extends Pick<
  Search,
  'tipo_preco' | 'filial_id' | 'categoria_id' | 'produto' | 'prod_saldo' | 'pmc' | 'promocional'
> {
  /** 1 is by product and 2 by category. */
  filterType: 1 | 2;
}

export interface AdditionForm extends Omit<OwnAddition, 'integra_promocao'> {
  /** The price to adjust: sale or promotion. */
  target: 'V' | 'P' | null;
}

interface Context {
  services: Services;
  search: Search | null;
  stored: OnlineRow[];
  /** The stored rows, with the preview on those that were checked. */
  rows: OnlineRow[];
  notice: { title: string; message: string };
}

type Change = { addition: AdditionForm; checked: ReadonlySet<number> };
type Event =
  | { type: 'SEARCH'; form: SearchForm }
  | ({ type: 'PREVIEW' } & Change)
  | ({ type: 'SAVE' } & Change)
  | { type: 'CLEAR'; checked: ReadonlySet<number> };

function problemOf(event: Event): string | undefined {
  if (event.type === 'SEARCH') {
    const { tipo_preco, filial_id, filterType, produto, categoria_id } = event.form;
    return tipo_preco && filial_id.length > 0 && (filterType === 1 ? produto?.trim() : categoria_id)
      ? undefined
      : 'Por favor preencha os campos obrigatórios!';
  }
  const saves = event.type !== 'PREVIEW';
  if (event.type !== 'CLEAR' && addsNothing(event.addition))
    return saves
      ? 'Por favor informe o valor ou porcentagem a ser adicionado ao produto!'
      : 'Por favor informe o valor a ser calculado!';
  if (event.type !== 'CLEAR' && !event.addition.target)
    return saves ? 'Por favor informe qual o preço a ser alterado!' : 'Por favor informe qual preço será reajustado!';
  if (event.checked.size === 0)
    return saves ? 'Por favor selecione os produtos a serem alterados!' : 'Nenhum produto foi selecionado';
  return undefined;
}

const ownAddition = ({ target, novo_porc, novo_valor, regra_pmc }: AdditionForm): OwnAddition => ({
  novo_porc: novo_porc || '0',
  novo_valor: novo_valor || '0',
  regra_pmc,
  integra_promocao: target === 'P',
});

/** Asks, stores, and tells whether it did. */
async function save({ services: { api, dialogs }, search, stored }: Context, event: Event): Promise<boolean> {
  assertEvent(event, ['SAVE', 'CLEAR']);
  const produtos = stored
    .filter(({ id }) => event.checked.has(id))
    .map(({ produto_id, filial_id }) => ({ produto_id, filial_id }));
  const chosen = { tipo_preco: search!.tipo_preco, filial_id: search!.filial_id, produtos };
  if (
    !(await dialogs.ask({
      title: 'Confirma a gravação dos dados?',
      message: `${pluralise(produtos.length, 'preço muda', 'preços mudam')} no e-commerce.`,
      yes: 'Sim',
      no: 'Não',
    }))
  )
    return false;
  const answer = await acceptingWarnings(dialogs, (avisos_aceitos) =>
    event.type === 'CLEAR'
      ? api(ecommerceContract.clearProducts, { ...chosen, avisos_aceitos })
      : api(ecommerceContract.saveProducts, { ...chosen, ...ownAddition(event.addition), avisos_aceitos }),
  );
  if (answer) dialogs.toast('Salvo!', answer.msg);
  return answer !== undefined;
}

const WARN = { guard: 'hasProblem', target: 'telling', actions: 'noteProblem' } as const;

export const productPricesMachine = setup({
  types: { context: {} as Context, events: {} as Event, input: {} as Services },
  guards: { hasProblem: ({ event }) => problemOf(event) !== undefined },
  actions: {
    noteProblem: assign({ notice: ({ event }) => ({ title: 'Atenção', message: problemOf(event) ?? '' }) }),
    preview: assign({
      rows: ({ context, event }) => {
        assertEvent(event, ['PREVIEW', 'SAVE']);
        return context.stored.map((row) =>
          event.checked.has(row.id) ? withAddition(row, ownAddition(event.addition)) : row,
        );
      },
    }),
  },
  actors: {
    tell,
    search: fromPromise(async ({ input }: { input: Context }) =>
      (await input.services.api(ecommerceContract.products, input.search!)).lista.map((row, index) => ({
        ...row,
        id: index + 1,
      })),
    ),
    save: fromPromise(({ input }: { input: { context: Context; event: Event } }) => save(input.context, input.event)),
  },
}).createMachine({
  id: 'productPrices',
  context: ({ input }) => ({ services: input, search: null, stored: [], rows: [], notice: { title: '', message: '' } }),
  initial: 'editing',
  states: {
    editing: {
      on: {
        SEARCH: [
          WARN,
          {
            target: 'searching',
            actions: assign({
              search: ({ event: { form } }) => ({
                ...form,
                ...(form.filterType === 1 ? { categoria_id: null } : { produto: undefined }),
              }),
            }),
          },
        ],
        PREVIEW: [WARN, { actions: 'preview' }],
        SAVE: [WARN, { target: 'saving', actions: 'preview' }],
        CLEAR: [WARN, 'saving'],
      },
    },
    searching: {
      invoke: {
        src: 'search',
        input: ({ context }) => context,
        onDone: { target: 'editing', actions: assign(({ event }) => ({ stored: event.output, rows: event.output })) },
        onError: {
          target: 'telling',
          actions: assign(({ event }) => ({
            search: null,
            stored: [],
            rows: [],
            notice: { title: 'Erro', message: `Erro na pesquisa de produtos! ${messageOf(event.error)}` },
          })),
        },
      },
    },
    saving: {
      invoke: {
        src: 'save',
        input: ({ context, event }) => ({ context, event }),
        onDone: [{ guard: ({ event }) => event.output, target: 'searching' }, 'editing'],
        onError: {
          target: 'telling',
          actions: assign({
            notice: ({ event }) => ({ title: 'Erro na gravação dos dados!', message: messageOf(event.error) }),
          }),
        },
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
