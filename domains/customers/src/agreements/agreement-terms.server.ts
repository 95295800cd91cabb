import { notFound, refusal } from '@webgestor/contract';
import type { AgreementTerms } from '@webgestor/core';
import { alphabetical, type Database } from '@webgestor/database';
import { sql } from 'kysely';

type NamedTerms = AgreementTerms & { name: string };

/** What an agreement gives on a product. A blocked one is refused. */
export async function agreementTerms(tx: Database, agreementId: number, productId: number): Promise<NamedTerms> {
  const { rows } = await sql<NamedTerms & { conv_bloqueio: boolean }>`
    select convenio as name, conv_bloqueio, coalesce(permitir_venda, true) as "allowsSale",
      coalesce(desconto, 0) as discount,
      coalesce(mark_up, 0) as markup, desconto_parc as "noDiscountOnInstalments",
      convenio_especial as "allowsPromotions"
    from convenios c
    left join descontos_convenio d on d.convenio_id = c.convenio_id
      and d.categoria_id = (select categoria_id from produtos where produto_id = ${productId})
    where c.convenio_id = ${agreementId}`.execute(tx);
  if (!rows[0]) throw notFound('Convênio não encontrado.');
  if (rows[0].conv_bloqueio) throw refusal('blocked-agreement', `O convênio ${rows[0].name} está bloqueado.`);
  return rows[0];
}

export function agreementOptions(tx: Database): Promise<{ convenio_id: number; convenio: string }[]> {
  return tx.selectFrom('convenios').select(['convenio_id', 'convenio']).orderBy(alphabetical('convenio')).execute();
}

/** The agreements that price some category by mark-up over cost, which may come to more than the sale price. */
export async function markupAgreements(tx: Database): Promise<Set<number>> {
  const rows = await tx.selectFrom('descontos_convenio').select('convenio_id').where('mark_up', '>', '0').execute();
  return new Set(rows.map(({ convenio_id }) => convenio_id));
}
