import { insertRows, updateRows } from '@webgestor/database';
import {
  documentOf,
  isDocumentOf,
  moveStock,
  receiveCounted,
  transferExtras,
  undoCounted,
  undoExtras,
} from '@webgestor/inventory/server';
import { checkFor, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { type Delivery, loadDelivery, type StoredReceiving } from './delivery.server.ts';
import { extraMovement, unpairExtras } from './extras.server.ts';
import { type TalliedGoods, tally } from './tally.server.ts';

// What a concluded receiving does to the books. An invoice's is applied by whichever comes last, its conclusion or its
// launch, from the same readings. The caller holds the stores' locks, and settles the invoice's links afterwards.

export function updateReceiving(
  { tx }: Work,
  { conferencia_id }: StoredReceiving,
  changes: Partial<StoredReceiving>,
): Promise<StoredReceiving> {
  return tx
    .updateTable('conferencias')
    .set(changes)
    .where('conferencia_id', '=', conferencia_id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** What another store sent too many of leaves its stock. What a supplier did not bill enters as free goods. */
async function enterExtras(
  work: Work,
  receiving: StoredReceiving,
  { senderId, launch }: Delivery,
  goods: readonly TalliedGoods[],
): Promise<void> {
  const { conferencia_id, filial_id } = receiving;
  const extras = goods.flatMap(({ produto_id, compared: { extra } }) =>
    produto_id && extra.units.gt(0) ? { produto_id, quantidade: extra.units.toString(), batches: extra.batches } : [],
  );
  if (receiving.devolve_sobras || extras.length === 0) return;
  if (senderId) {
    const observacao = `Sobras do recebimento ${conferencia_id}`;
    const id = await transferExtras(work, { filial_id: senderId, destino_id: filial_id, observacao, item: extras });
    await updateReceiving(work, receiving, { transferencia_sobras_id: id });
    return;
  }
  const rows = extras.map(({ produto_id, quantidade, batches }, index) => ({
    conferencia_id,
    linha: index + 1,
    produto_id,
    quantidade,
    instante: launch!.entrada,
    lotes: batches,
  }));
  await insertRows(work.tx, 'sobras_conferencia', rows).execute();
  await moveStock(work, { added: rows.map((row) => extraMovement(filial_id, row)) });
}

async function withdrawExtras(work: Work, receiving: StoredReceiving): Promise<void> {
  const { conferencia_id, filial_id, transferencia_sobras_id } = receiving;
  const billings = await work.tx
    .selectFrom('sobras_conferencia')
    .select('cobrada_por')
    .distinct()
    .where('conferencia_id', '=', conferencia_id)
    .execute();
  for (const { cobrada_por } of billings) if (cobrada_por) await unpairExtras(work, cobrada_por);
  const gone = await work.tx
    .deleteFrom('sobras_conferencia')
    .where('conferencia_id', '=', conferencia_id)
    .returningAll()
    .execute();
  await moveStock(work, { reversed: gone.map((row) => extraMovement(filial_id, row)) });
  if (!transferencia_sobras_id) return;
  await undoExtras(work, transferencia_sobras_id);
  await updateReceiving(work, receiving, { transferencia_sobras_id: null });
}

export async function applyReceiving(work: Work, receiving: StoredReceiving): Promise<void> {
  // Goods that were counted are a delivery of their own, and no other one's extras.
  const standing = await work.tx
    .selectFrom('notas_vigentes')
    .select('cab_nota_id')
    .where('chave', '=', receiving.chave)
    .executeTakeFirst();
  if (standing) await unpairExtras(work, standing.cab_nota_id);
  const delivery = await loadDelivery(work, receiving);
  const goods = await tally(work.tx, receiving.conferencia_id, delivery);
  const lines = goods.flatMap(({ compared }) => compared.lines);
  const { launch } = delivery;
  if (receiving.transferencia_id) {
    await updateReceiving(work, receiving, { recebeu: await receiveCounted(work, receiving.transferencia_id, lines) });
  } else if (launch) {
    const rows = lines.map(({ line, units, batches }) => ({
      cab_nota_id: launch.cab_nota_id,
      linha: line,
      unidades_conferidas: units.toString(),
      lotes_conferidos: batches,
    }));
    await updateRows(work.tx, 'itens_nota', ['cab_nota_id', 'linha'], rows);
  } else return;
  await enterExtras(work, receiving, delivery, goods);
}

export async function undoReceiving(work: Work, receiving: StoredReceiving): Promise<void> {
  const { transferencia_id, chave, recebeu } = receiving;
  await withdrawExtras(work, receiving);
  if (transferencia_id) {
    // A launch that came since would have received it.
    const { rows: launches } = await sql`
      select from transferencias t join notas_vigentes n on t.chave = n.chave collate "C"
      where transferencia_id = ${transferencia_id}`.execute(work.tx);
    return undoCounted(work, transferencia_id, recebeu && launches.length === 0);
  }
  await sql`
    update itens_nota set unidades_conferidas = null, lotes_conferidos = null
    where cab_nota_id in (select cab_nota_id from notas_vigentes where chave = ${chave})`.execute(work.tx);
}

function concludedFor({ tx }: Work, key: string): Promise<StoredReceiving | undefined> {
  return tx
    .selectFrom('conferencias')
    .selectAll()
    .where('chave', '=', key)
    .where('situacao', '=', 'concluida')
    .executeTakeFirst();
}

/** For an invoice that is being launched. */
export async function applyReceivingOf(work: Work, key: string): Promise<void> {
  const receiving = await concludedFor(work, key);
  if (receiving) await applyReceiving(work, receiving);
}

/** For a launch that is being deleted. Its receiving stays concluded, for the next launch. */
export async function withdrawExtrasOf(work: Work, key: string): Promise<void> {
  const receiving = await concludedFor(work, key);
  if (receiving) await withdrawExtras(work, receiving);
}

export const checkReceivings = checkFor({
  'Sobra de recebimento diferente do seu movimento de estoque': sql`
    select documento, linha
    from (
      select ${documentOf('receiving', 'conferencia_id')} collate "C" as documento, s.*, filial_id
      from sobras_conferencia s join conferencias using (conferencia_id)
      where situacao = 'concluida' and cobrada_por is null) s
    full join (select * from movimentos where ${isDocumentOf('receiving')}) m using (documento, linha)
    where (s.filial_id, s.produto_id, s.instante, s.quantidade)
      is distinct from (m.filial_id, m.produto_id, m.instante, m.quantidade)`,
  'Sobra de recebimento faturada por uma nota que não está no seu lugar': sql`
    select conferencia_id, linha
    from sobras_conferencia s
    where cobrada_por is not null
      and not exists (select from notas_vigentes where cab_nota_id = s.cobrada_por and entrada = s.instante)`,
  'Nota cujas quantidades não seguem o seu recebimento': sql`
    select cab_nota_id
    from notas_vigentes n
    where exists (select from conferencias c where c.chave = n.chave and situacao = 'concluida') <> exists (
      select from itens_nota i where i.cab_nota_id = n.cab_nota_id and unidades_conferidas is not null)
      and exists (select from itens_nota i where i.cab_nota_id = n.cab_nota_id and item_notas_quant > 0)`,
  'Transferência cujas quantidades não seguem o seu recebimento': sql`
    select transferencia_id, linha
    from itens_transferencia i
    where (recebido is not null) <> exists (
      select from conferencias c where c.transferencia_id = i.transferencia_id and situacao = 'concluida')`,
});
