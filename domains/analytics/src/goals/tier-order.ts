import { decimal } from '@webgestor/core';
import type { Tier } from './goals.contract.ts';

export const inOrder = <Each extends Tier>(tiers: readonly Each[]): Each[] =>
  tiers.toSorted((a, b) => decimal(a.a_partir_de).comparedTo(b.a_partir_de));

/** The first tier that repeats the one below it, or that pays no more than that. */
export function tierFault<Each extends Tier>(
  tiers: readonly Each[],
): { tier: Each; part: keyof Tier; message: string } | undefined {
  const sorted = inOrder(tiers);
  for (const [index, tier] of sorted.slice(1).entries()) {
    const lower = sorted[index]!;
    if (decimal(lower.a_partir_de).eq(tier.a_partir_de))
      return { tier, part: 'a_partir_de', message: 'Há duas faixas com o mesmo % da meta.' };
    if (decimal(lower.percentual).gte(tier.percentual))
      return { tier, part: 'percentual', message: 'Uma faixa mais alta precisa pagar mais.' };
  }
  return undefined;
}
