import { groupBy, notFound, refusal } from '@webgestor/contract';
import { among } from '@webgestor/database';
import {
  announceChanges,
  audit,
  handle,
  joinAreas,
  serveFeed,
  serveRegister,
  type Stored,
  type Work,
} from '@webgestor/server';
import { sql } from 'kysely';
import { blanksAsNull } from '../clients/blanks.ts';
import { agreements, agreementsContract, agreementsFeed, type Discount } from './agreements.contract.ts';
import { discountModelRoutes } from './discount-models.server.ts';
import { discountsOf, saveDiscounts } from './discounts.server.ts';

async function changeDiscounts(work: Work, agreement: Stored<'convenios'>, given: readonly Discount[]): Promise<void> {
  const { convenio_id, convenio } = agreement;
  const byCategory = async (): Promise<object> =>
    Object.fromEntries(
      (await discountsOf(work.tx, convenio_id)).map(({ categoria, categoria_id, ...terms }) => [
        categoria ?? categoria_id,
        terms,
      ]),
    );
  const before = await byCategory();
  await saveDiscounts(work.tx, convenio_id, given);
  const after = await byCategory();
  if (JSON.stringify(before) === JSON.stringify(after)) return;
  const description = `Descontos de ${convenio}`;
  await audit(work, { action: 'alterar', entity: 'convenios', record: convenio_id, description, before, after });
}

const agreementsRegister = serveRegister(agreements, {
  async prepare({ tx }, { descontoConv: _discounts, ...fields }, before: Stored<'convenios'> | undefined) {
    const other = await tx
      .selectFrom('convenios')
      .select('convenio')
      .where('conv_cnpj', '=', fields.conv_cnpj ?? '')
      .where('convenio_id', '<>', before?.convenio_id ?? 0)
      .executeTakeFirst();
    if (other)
      throw refusal('duplicate', `Este CNPJ já é do convênio ${other.convenio}.`, { status: 409, field: 'conv_cnpj' });
    return blanksAsNull(fields);
  },

  async afterSave(work, after, before, { descontoConv }) {
    if (descontoConv) await changeDiscounts(work, after, descontoConv);
    // Blocking an agreement takes away its clients' credit.
    if (before && before.conv_bloqueio !== after.conv_bloqueio)
      await announceChanges(
        work.tx,
        'clientes',
        sql`select cliente_id from clientes where convenio_id = ${after.convenio_id}`,
      );
  },
});

const read = handle(agreementsContract.read, async ({ convenio_id }, { tx }) => ({
  lista: [
    await tx
      .selectFrom('convenios')
      .selectAll()
      .where('convenio_id', '=', convenio_id)
      .executeTakeFirstOrThrow(() => notFound()),
  ],
  descontos: await discountsOf(tx, convenio_id),
}));

const feed = serveFeed(agreementsFeed, {
  async read({ tx }, _storeId, ids) {
    const changed = among('convenio_id', ids);
    const discounts = groupBy(
      await tx.selectFrom('descontos_convenio').selectAll().where(changed).orderBy('categoria_id').execute(),
      ({ convenio_id }) => convenio_id,
    );
    const rows = await tx.selectFrom('convenios').selectAll().where(changed).orderBy('convenio_id').execute();
    return rows.map((row) => ({ ...row, descontos: discounts.get(row.convenio_id) ?? [] }));
  },
});

export const agreementsArea = joinAreas(agreementsRegister, { routes: [read, feed, ...discountModelRoutes] });
