import { endpoint, field, permissionFor, register, REGISTER_ACTIONS, screen } from '@webgestor/contract';
import { z } from 'zod';
import { clientTaxId } from '../clients/client-data.contract.ts';
import { clientFilter, clientKey } from '../clients/clients.contract.ts';

export const MAX_POINTS = 9_999_999;

export const prizes = register({
  screen: screen({
    name: 'Premios',
    title: 'Prêmios',
    path: 'premios',
    group: 'Vendas',
    actions: REGISTER_ACTIONS,
    editors: ['Gerente'],
    viewers: ['Consulta'],
  }),
  table: 'premios',
  path: 'cadastros/premios/',
  noun: 'o prêmio',
  idField: 'premio_id',
  nameField: 'premio',
  fields: {
    premio: field.requiredText(50),
    num_pontos: field.whole(0, MAX_POINTS).refine((points) => points > 0, 'Informe um valor maior que zero'),
    saldo: field.whole(0, 999_999),
  },
});

export const cardsScreen = screen({
  name: 'CartaoFidelidade',
  title: 'Cartão Fidelidade',
  path: 'cartao-fidelidade',
  group: 'Vendas',
  actions: { resgatar: 'Resgatar prêmios', ajustar: 'Ajustar e importar pontos', taxa: 'Alterar a taxa de pontos' },
  editors: ['Gerente'],
  viewers: ['Consulta'],
  records: ['fidelidade', 'pontos'],
});

export const POINT_KINDS = {
  compra: 'Compra',
  devolucao: 'Devolução',
  cancelamento: 'Venda cancelada',
  ajuste: 'Ajuste',
  resgate: 'Resgate',
  planilha: 'Saldo importado',
};

const card = clientKey.extend({
  cliente: z.string(),
  cli_cpf: clientTaxId,
  cli_cartao: z.string().nullable(),
  pontos: z.int(),
});

export type Card = z.output<typeof card>;

const entry = z.object({
  ponto_id: z.int(),
  instante: field.instant,
  fuso: z.string(),
  fantasia: z.string().nullable(),
  tipo: z.enum(['compra', 'devolucao', 'cancelamento', 'ajuste', 'resgate', 'planilha']),
  /** The reason, the prize, or the value that earned the points. */
  detalhe: z.string().nullable(),
  pontos: z.int(),
  saldo: z.int(),
});

export type PointsEntry = z.output<typeof entry>;

const rate = z.object({ pontos_por_real: z.string().regex(/^\d{1,3}(\.\d{1,4})?$/, 'Informe um número de 0 a 999') });

const PATH = 'cartaoFidelidade/';
const viewing = { method: 'GET', kind: 'query', access: { permission: cardsScreen.name, scope: 'network' } } as const;
const allowedTo = (action: keyof typeof cardsScreen.actions) =>
  ({
    method: 'POST',
    access: { permission: permissionFor(cardsScreen, action), scope: 'network' },
    output: field.message,
  }) as const;

export const cardsContract = {
  list: endpoint({
    ...viewing,
    path: PATH,
    summary: 'A page of loyalty cards, and the earning rate',
    input: clientFilter.extend(field.paging),
    output: rate.extend({ lista: z.array(card), total: z.int() }),
  }),
  statement: endpoint({
    ...viewing,
    path: `${PATH}extrato`,
    summary: "A card's balance, and a page of its entries from the newest",
    input: clientKey.extend(field.paging),
    output: z.object({ cartao: card, lista: z.array(entry), total: z.int() }),
  }),
  setRate: endpoint({
    ...allowedTo('taxa'),
    kind: 'command',
    path: `${PATH}taxa`,
    summary: 'Sets the points that each real earns from now on',
    input: rate,
  }),
  adjust: endpoint({
    ...allowedTo('ajustar'),
    kind: 'posting',
    path: `${PATH}ajuste`,
    summary: 'Adds points to a card, or takes them off with a negative number',
    input: clientKey.extend({
      pontos: z
        .int()
        .min(-MAX_POINTS)
        .max(MAX_POINTS)
        .refine((points) => points !== 0, 'Informe um valor maior que zero'),
      motivo: field.requiredText(200),
    }),
  }),
  redeem: endpoint({
    ...allowedTo('resgatar'),
    kind: 'posting',
    path: `${PATH}resgate`,
    summary: "Trades a card's points for a prize",
    input: clientKey.extend({ premio_id: field.id, filial_id: field.optionalId }),
  }),
};
