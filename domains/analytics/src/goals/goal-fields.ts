import { field, type FieldErrors } from '@webgestor/contract';
import { allocate, decimal } from '@webgestor/core';
import { range } from 'es-toolkit';
import { type GoalPlan, MAX_TIERS, tier } from './goals.contract.ts';
import { tierFault } from './tier-order.ts';

/** A plan as its form holds it: `valor`, a field for each seller, and two for each tier. Blank is none. */
export type GoalFields = Record<string, string>;

type Team = readonly { vendedor_id: number }[];

export const sellerField = ({ vendedor_id }: Team[number]): string => `vendedor_${vendedor_id}`;

export const TIER_FIELDS = range(MAX_TIERS).map((index) => ({
  a_partir_de: `faixa_${index}`,
  percentual: `premio_${index}`,
}));

const isGiven = (typed: string | undefined): typed is string => Boolean(typed) && decimal(typed!).gt(0);

export function toFields({ valor, vendedores, faixas }: GoalPlan, team: Team): GoalFields {
  const goals = new Map(vendedores.map((own) => [own.vendedor_id, own.valor]));
  return Object.fromEntries([
    ['valor', valor ?? ''],
    ...team.map((seller) => [sellerField(seller), goals.get(seller.vendedor_id) ?? '']),
    ...TIER_FIELDS.flatMap((names, index) => [
      [names.a_partir_de, faixas[index]?.a_partir_de ?? ''],
      [names.percentual, faixas[index]?.percentual ?? ''],
    ]),
  ]) as GoalFields;
}

/** A goal of zero is no goal. */
export function toPlan(fields: GoalFields, team: Team): GoalPlan {
  return {
    valor: isGiven(fields.valor) ? fields.valor : null,
    vendedores: team.flatMap((seller) => {
      const valor = fields[sellerField(seller)];
      return isGiven(valor) ? { vendedor_id: seller.vendedor_id, valor } : [];
    }),
    faixas: TIER_FIELDS.map((names) => ({
      a_partir_de: fields[names.a_partir_de]!,
      percentual: fields[names.percentual]!,
    })).filter(({ a_partir_de, percentual }) => a_partir_de || percentual),
  };
}

export function tierErrors(fields: GoalFields): FieldErrors {
  const typed = TIER_FIELDS.filter(({ a_partir_de, percentual }) => fields[a_partir_de] || fields[percentual]);
  const errors = typed.flatMap((names) =>
    tier.keyof().options.flatMap((part) => {
      const value = fields[names[part]];
      const message = value ? tier.shape[part].safeParse(value).error?.issues[0]?.message : field.REQUIRED;
      return message ? [[names[part], message] as const] : [];
    }),
  );
  if (errors.length > 0) return Object.fromEntries(errors);
  const fault = tierFault(
    typed.map((names) => ({ names, a_partir_de: fields[names.a_partir_de]!, percentual: fields[names.percentual]! })),
  );
  return fault ? { [fault.tier.names[fault.part]]: fault.message } : {};
}

/** The store's goal in equal parts, to the cent. */
export function sharedEqually(goal: string, team: Team): GoalFields {
  const parts = allocate(
    goal,
    team.map(() => '1'),
  );
  return Object.fromEntries(team.map((seller, index) => [sellerField(seller), parts[index]!.toFixed(2)]));
}
