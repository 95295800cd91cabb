import { refusal, requireAccepted } from '@webgestor/contract';
import { formatMoney, SLIP_FACTOR } from '@webgestor/core';
import { can, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { COSTS_RIGHT } from '../products/costs.contract.ts';
import { changesAsRows, type PriceChange } from './change-prices.server.ts';
import { type PriceField, someOf } from './prices.contract.ts';
import { referenceCost } from './reference-cost.server.ts';
import { isAboveCeiling, isBelowCost } from './shelf-prices.server.ts';

interface Fault {
  produto: string;
  pmc: string | null;
  cost: string | null;
  above: boolean | null;
  below: boolean | null;
  sale: string | null;
  slip: boolean | null;
}

interface Consent {
  /** Undefined where the user has no way to give one. */
  justificativa?: string | null;
  avisos_aceitos?: readonly string[];
}

/** For prices that were stored before, whose warnings were accepted then. */
export const ALREADY_WARNED: Consent = { avisos_aceitos: ['below-cost', 'unlikely-price'] };

/**
 * For prices that a person sets. One above the PMC is refused, unless an administrator gives a reason, and one under
 * cost or many times the sale price is a warning. It gives what to add to the reason in the history.
 */
export async function guardPrices(
  work: Work,
  changes: readonly PriceChange[],
  consent: Consent,
  field?: PriceField,
): Promise<string> {
  const { tx, actor } = work;
  const { rows } = await sql<Fault>`
    select * from (
      select p.produto, v.pmc, c.cost, ${isAboveCeiling(sql`price`)} as above,
        ${isBelowCost(sql`price`, sql`c.cost`)} as below,
        v.prod_prvenda as sale, price >= ${SLIP_FACTOR} * nullif(v.prod_prvenda, 0) as slip
      from ${changesAsRows(changes)}
      join precos_vigentes v using (produto_id, filial_id)
      join produtos p using (produto_id)
      cross join lateral (select ${referenceCost(work, sql.ref('wanted.filial_id'))} as cost offset 0) c
      where price > 0) checked
    where above or below or slip`.execute(tx);
  const named = (faults: Fault[], limit: 'pmc' | 'cost' | 'sale'): string =>
    someOf(
      faults
        .slice(0, 5)
        .map((fault) =>
          limit === 'cost' && !can(actor, COSTS_RIGHT.name)
            ? fault.produto
            : `${fault.produto} (${formatMoney(fault[limit] ?? '0')})`,
        ),
      faults.length,
    );
  const [above, below] = [rows.filter((row) => row.above), rows.filter((row) => row.below)];

  if (above.length > 0 && !(actor.administrator && consent.justificativa)) {
    const mayExplain = actor.administrator && consent.justificativa !== undefined;
    const way = mayExplain ? 'Limite-o ao PMC ou informe uma justificativa.' : 'Limite-o ao PMC.';
    throw refusal('above-pmc', `Preço acima do PMC em ${named(above, 'pmc')}. ${way}`, { field });
  }
  const slips = rows.filter((row) => row.slip);
  const warnings = [
    below.length > 0 && { code: 'below-cost', message: `Preço abaixo do custo em ${named(below, 'cost')}.` },
    slips.length > 0 && {
      code: 'unlikely-price',
      message: `O novo preço é ${SLIP_FACTOR} vezes ou mais o preço de venda de ${named(slips, 'sale')}.`,
    },
  ];
  requireAccepted(
    warnings.filter((warning) => warning !== false),
    consent.avisos_aceitos,
  );
  return above.length > 0 ? `. Acima do PMC: ${consent.justificativa}` : '';
}
