import { indexBy, SAVED } from '@webgestor/contract';
import { excluded, insertRows } from '@webgestor/database';
import { handle, type Work } from '@webgestor/server';
import { columnsContract, GRID_COLUMNS, type GridColumn } from './columns.contract.ts';

const USUAL = { align: 'right', visible: true, editable: false, currency: false, sufix: '', checkbox: false } as const;

async function columnsOf({ tx, actor }: Work): Promise<GridColumn[]> {
  const rows = await tx
    .selectFrom('colunas_precificacao')
    .select(['datafield', 'visible', 'posicao_id'])
    .where('usuario_id', '=', actor.userId)
    .execute();
  const own = indexBy(rows, ({ datafield }) => datafield);
  return GRID_COLUMNS.map((each, index) => ({
    ...USUAL,
    posicao_id: index,
    coluna_usuario_id: index + 1,
    ...each,
    ...own.get(each.datafield),
    datafield: each.datafield,
  })).sort((a, b) => a.posicao_id - b.posicao_id);
}

async function save({ colunas }: { colunas: Partial<GridColumn>[] }, work: Work): Promise<{ msg: string }> {
  const rows = (await columnsOf(work)).map((stored) => {
    const { datafield, visible, posicao_id } = {
      ...stored,
      ...colunas.find((given) => given.datafield === stored.datafield),
    };
    return { usuario_id: work.actor.userId!, datafield, visible, posicao_id };
  });
  await insertRows(work.tx, 'colunas_precificacao', rows)
    .onConflict((conflict) =>
      conflict.columns(['usuario_id', 'datafield']).doUpdateSet(excluded('visible', 'posicao_id')),
    )
    .execute();
  return { msg: SAVED };
}

export const columnRoutes = [
  handle(columnsContract.list, async (_input, work) => ({ lista: await columnsOf(work) })),
  handle(columnsContract.show, save),
  handle(columnsContract.move, save),
  handle(columnsContract.restore, async (_input, { tx, actor }) => {
    await tx.deleteFrom('colunas_precificacao').where('usuario_id', '=', actor.userId).execute();
    return { msg: SAVED };
  }),
];
