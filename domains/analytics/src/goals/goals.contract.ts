import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';

export const goalsScreen = screen({
  name: 'Metas',
  title: 'Metas',
  path: 'metas',
  group: 'Vendas',
  actions: { gravar: 'Definir metas e faixas de comissão' },
  editors: ['Gerente'],
  viewers: ['Financeiro'],
  records: ['metas'],
});

export const MAY_SET_GOALS = permissionFor(goalsScreen, 'gravar');

export const MAX_TIERS = 5;

const figure = field.decimalText.nullable();

/** All but `vendido` and `hoje` are null where there is no goal. */
const progress = z.object({
  /** Up to yesterday. Null before the month's first day is over. */
  vendido: figure,
  /** Null in any other month than this. */
  hoje: figure,
  meta: figure,
  atingido: figure,
  /** `vendido` over the goal's share of the open days that are over, in per cent. */
  ritmo: figure,
  falta: figure,
  /** The open days to come, today among them, and what each must sell. */
  dias: z.int().nullable(),
  por_dia: figure,
});

export type Progress = z.output<typeof progress>;

const ofStore = { filial_id: field.id, fantasia: z.string() };

const storeGoal = progress.extend(ofStore);

export type StoreGoal = z.output<typeof storeGoal>;

const sellerGoal = storeGoal.extend({
  /** Null for the sales that name no seller. */
  vendedor_id: field.id.nullable(),
  vendedor: z.string(),
  /** The products' own commission. */
  comissao: figure,
  /** The percentage of the tier that was reached, and what it pays. Null where there are no tiers. */
  faixa: figure,
  premio: figure,
  a_pagar: figure,
});

export type SellerGoal = z.output<typeof sellerGoal>;

const goal = field.aboveZero(field.money);
const share = (most: number) =>
  field.aboveZero(field.percent).refine((typed) => Number(typed) <= most, `Informe no máximo ${most}%`);

export const tier = z.object({ a_partir_de: share(1000), percentual: share(100) });

export type Tier = z.output<typeof tier>;

const plan = z.object({
  valor: goal.nullable(),
  vendedores: z.array(z.object({ vendedor_id: field.id, valor: goal })).max(500),
  faixas: z.array(tier).max(MAX_TIERS),
});

/** What a store aims at in a month. */
export type GoalPlan = z.output<typeof plan>;

const storeMonth = z.object({ filial_id: field.id, mes: field.month });

const viewing = { method: 'GET', kind: 'query', access: { permission: goalsScreen.name, scope: 'store' } } as const;
const filter = z.object({ mes: field.month, filial_id: field.optionalId });

export const goalsContract = {
  stores: endpoint({
    ...viewing,
    path: 'metas/lojas',
    summary: "Each store's sales in a month against its goal",
    input: filter,
    output: field.listOf(storeGoal),
  }),
  sellers: endpoint({
    ...viewing,
    path: 'metas/vendedores',
    summary: "Each seller's sales in a store and month against their goal, with their commission",
    input: filter.extend(field.paging),
    output: field.listOf(sellerGoal).extend({ total: z.int(), a_pagar: field.decimalText }),
  }),
  read: endpoint({
    ...viewing,
    path: 'metas/plano',
    summary: "A store's goals for a month, with what helps to set them",
    input: storeMonth,
    output: z.object({
      plano: plan,
      /** Zero until it is first saved. */
      versao: z.int(),
      /** The latest earlier month that has goals. */
      anterior: plan.extend({ mes: field.month }).nullable(),
      equipe: z.array(z.object({ vendedor_id: field.id, vendedor: z.string() })),
      /** What the store sold in whole months, where its records cover them. */
      vendido: z.array(z.object({ mes: field.month, valor: field.decimalText })),
    }),
  }),
  save: endpoint({
    method: 'PUT',
    path: 'metas/plano',
    summary: "Replaces a store's goals for a month",
    kind: 'command',
    access: { permission: MAY_SET_GOALS, scope: 'store' },
    input: storeMonth.extend({
      ...plan.shape,
      versao: field.whole(0).optional(),
      avisos_aceitos: field.acceptedWarnings,
    }),
    output: field.message,
  }),
};
