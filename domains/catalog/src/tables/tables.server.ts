import { refusal } from '@webgestor/contract';
import { countOf } from '@webgestor/database';
import { handle, joinAreas, serveRegister, type Stored, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import {
  benefits,
  commissionPatterns,
  CONTROLLED_LISTS,
  listControlledLists,
  medicineClasses,
  purchaseGroups,
  subcategories,
  substances,
  taxations,
  units,
} from './tables.contract.ts';

/** Products hold their unit as text, so no foreign key says that one is in use. */
async function refuseUnitInUse({ tx }: Work, { unidade }: Stored<'unidades'>): Promise<void> {
  const count = await countOf(tx.selectFrom('produtos').where('prod_unidade', '=', unidade));
  if (count === 0) return;
  throw refusal('in-use', `Este registro não pode ser excluído, pois está em uso em produtos (${count}).`, {
    status: 409,
  });
}

async function renameUnit(
  { tx }: Work,
  after: Stored<'unidades'>,
  before: Stored<'unidades'> | undefined,
): Promise<void> {
  if (before && before.unidade !== after.unidade)
    await tx
      .updateTable('produtos')
      .set({ prod_unidade: after.unidade })
      .where('prod_unidade', '=', before.unidade)
      .execute();
}

export async function seedTables({ tx }: Work): Promise<void> {
  await sql`select semear_catalogo()`.execute(tx);
}

export const tablesArea = joinAreas(
  serveRegister(subcategories, {
    rows: () => sql`select s.*, c.categoria from subcategorias s left join categorias c using (categoria_id)`,
    prepare: (_work, { subcategoria, categoria_id, desconto }) => ({
      subcategoria,
      categoria_id,
      desconto: desconto || '0',
    }),
  }),
  serveRegister(substances, { prepare: (_work, { substancia, lista }) => ({ substancia, lista: lista || null }) }),
  serveRegister(commissionPatterns),
  serveRegister(purchaseGroups),
  serveRegister(taxations),
  serveRegister(benefits),
  serveRegister(units, { afterSave: renameUnit, beforeRemove: refuseUnitInUse }),
  serveRegister(medicineClasses),
  {
    routes: [
      handle(listControlledLists, () =>
        Promise.resolve({ lista: CONTROLLED_LISTS.map((lista, index) => ({ lista_id: index + 1, lista })) }),
      ),
    ],
  },
);
