import { endpoint, field, screen } from '@webgestor/contract';
import { z } from 'zod';
import { timeOfDay } from '../campaigns/campaigns.contract.ts';

export const priceCheckScreen = screen({
  name: 'ConsultaPreco',
  title: 'Consulta de Preço',
  path: 'consulta-de-preco',
  group: 'Preços',
  actions: {},
  editors: ['Gerente', 'Compras', 'Financeiro', 'Consulta'],
  viewers: [],
});

export const PAYMENTS = { V: 'À vista', C: 'Crediário', P: 'Crediário parcelado' };

const quote = z.object({
  regra: z.enum([
    'venda',
    'crediario',
    'fidelidade',
    'convenio',
    'promocao',
    'escalonado',
    'pague_leve',
    'tabloide',
    'campanha',
  ]),
  /** The rule in words, with the name of its flyer, campaign or agreement. */
  descricao: z.string(),
  unitario: field.decimalText,
  total: field.decimalText,
  vence: field.flag,
});

export type Quote = z.output<typeof quote>;

export const checkPrice = endpoint({
  method: 'GET',
  path: 'consultaPreco',
  summary:
    "The price that applies to a purchase, the rule that won and every rule that was eligible. By default: one unit, paid at once, now on the store's clock",
  kind: 'query',
  access: { permission: priceCheckScreen.name, scope: 'store' },
  input: z.object({
    produto_id: field.id,
    filial_id: field.id,
    data: field.date.optional(),
    hora: timeOfDay.optional(),
    quantidade: field.aboveZero(field.quantity).optional(),
    pagamento: z.enum(['V', 'C', 'P']).optional(),
    fidelidade: field.flag.optional(),
    convenio_id: field.optionalId,
  }),
  output: quote.omit({ vence: true }).extend({ data: field.date, hora: z.string(), lista: z.array(quote) }),
});

export const listAgreementOptions = endpoint({
  method: 'GET',
  path: 'consultaPreco/convenios',
  summary: 'The agreements that a price may be checked under',
  kind: 'query',
  access: { permission: priceCheckScreen.name, scope: 'network' },
  input: field.nothing,
  output: field.listOf(z.object({ convenio_id: field.id, convenio: z.string() })),
});
