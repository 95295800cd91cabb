import { refusal } from '@webgestor/contract';
import { requireStore, serveRegister, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { headOffice } from '../stores/stores.server.ts';
import { priceCentrals } from './centrals.contract.ts';
import { reservedFields } from './field-rules.server.ts';
import { followCentral } from './follow-central.server.ts';

/** The store's own form, if someone has it open, no longer holds its central. */
async function follow(work: Work, storeId: number, centralId: number): Promise<void> {
  if (await followCentral(work, storeId, centralId))
    await work.tx
      .updateTable('filiais')
      .set({ versao: sql`versao + 1` })
      .where('filial_id', '=', storeId)
      .execute();
}

export const centralsArea = serveRegister(priceCentrals, {
  rows: () => sql`
    select c.*, f.fantasia, (select count(*) from filiais where central_id = c.central_id) as lojas
    from centrais c join filiais f using (filial_id)`,
  duplicate: { field: 'filial_id', message: 'Esta loja já é uma central de preços.' },

  prepare({ actor }, input, before: Stored<'centrais'> | undefined) {
    requireStore(actor, input.filial_id);
    if (before && before.filial_id !== input.filial_id) {
      throw refusal('central-store-fixed', 'A loja de uma central não muda. Cadastre outra central.', {
        field: 'filial_id',
      });
    }
    return input;
  },

  afterSave: (work, { filial_id, central_id }) => follow(work, filial_id, central_id),

  async beforeRemove(work, { filial_id }) {
    requireStore(work.actor, filial_id);
    const head = await headOffice(work.tx);
    if (head.filial_id === filial_id)
      throw refusal('in-use', 'A central da matriz não pode ser excluída.', { status: 409 });
    await follow(work, filial_id, head.central_id);
    await work.callbacks.fieldsReserved(work, filial_id, await reservedFields(work.tx, filial_id));
  },
});
