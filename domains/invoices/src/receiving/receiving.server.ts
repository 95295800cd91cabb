import { notFound, refusal } from '@webgestor/contract';
import { among, hasWords } from '@webgestor/database';
import { audit, handle, type SearchSource, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { lockLinkedStores, settleLinks } from '../links/settle-links.server.ts';
import { addReadings, undoReadings } from './add-readings.server.ts';
import { applyReceiving, undoReceiving, updateReceiving } from './apply-receiving.server.ts';
import { loadDelivery, type StoredReceiving } from './delivery.server.ts';
import { pairExtras } from './extras.server.ts';
import { openReceiving, requireMayReceiveTransfers } from './open-receiving.server.ts';
import {
  type ListedReceiving,
  type Receiving,
  RECEIVING_STATES,
  receivingContract,
  receivingScreen,
} from './receiving.contract.ts';
import { LISTED_RECEIVINGS, showReceiving } from './show-receiving.server.ts';
import { keepingCreditCovered } from './used-credit.server.ts';

type State = StoredReceiving['situacao'];

function findReceiving({ tx, actor }: Work, id: number, { lock = false } = {}): Promise<StoredReceiving> {
  return tx
    .selectFrom('conferencias')
    .selectAll()
    .where('conferencia_id', '=', id)
    .where(among('filial_id', actor.storeIds))
    .$if(lock, (query) => query.forNoKeyUpdate())
    .executeTakeFirstOrThrow(() => notFound('Recebimento não encontrado.'));
}

const WHY_NOT: Record<State, string> = {
  aberta: 'Este recebimento ainda está sendo contado.',
  contada: 'A contagem deste recebimento já terminou.',
  concluida: 'Este recebimento já foi concluído.',
  cancelada: 'Este recebimento foi descartado.',
};

function requireState({ situacao }: StoredReceiving, ...allowed: State[]): void {
  if (!allowed.includes(situacao)) throw refusal('receiving-state', WHY_NOT[situacao], { status: 409 });
}

/** Takes the locks of a step that moves stock. They come before the receiving's own. */
async function lockStoresOf(work: Work, id: number): Promise<void> {
  const receiving = await findReceiving(work, id);
  const { senderId } = await loadDelivery(work, receiving);
  if (senderId) requireMayReceiveTransfers(work);
  const stores = [receiving.filial_id, ...(senderId ? [senderId] : [])];
  await lockLinkedStores(work.tx, stores, receiving.chave ? [receiving.chave] : []);
}

interface Step {
  from: State[];
  to: State;
  action: string;
  changes?: Partial<StoredReceiving>;
  /** What it does to the books. */
  effect?: (work: Work, receiving: StoredReceiving) => Promise<void>;
}

/** A step that was already taken, as by a double click, changes nothing. */
async function advance(work: Work, id: number, { from, to, action, changes, effect }: Step): Promise<Receiving> {
  if (effect) await lockStoresOf(work, id);
  const before = await findReceiving(work, id, { lock: true });
  if (before.situacao === to) return showReceiving(work, before);
  requireState(before, ...from);
  const encerrada_em = to === 'concluida' || to === 'cancelada' ? work.now : null;
  const receiving = await updateReceiving(work, before, { ...changes, situacao: to, encerrada_em });
  if (effect)
    await keepingCreditCovered(work, receiving.chave, async () => {
      await effect(work, receiving);
      if (!receiving.chave) return;
      await settleLinks(work, receiving.chave);
      await pairExtras(work, receiving.chave);
    });
  const shown = await showReceiving(work, receiving);
  if (to === 'contada' && shown.leituras.length === 0) throw refusal('nothing-read', 'Nenhum produto foi lido.');
  const description = `${shown.documento} de ${shown.remetente}`;
  await audit(work, { action, entity: 'conferencias', record: id, storeId: receiving.filial_id, description });
  return shown;
}

const list = handle(receivingContract.list, async ({ pagina = 1, porPagina = 10 }, { tx, actor }) => {
  const own = sql`${LISTED_RECEIVINGS} where ${among('filial_id', actor.storeIds)}`;
  const page = await sql<ListedReceiving>`
    select * from ${own} order by conferencia_id desc limit ${porPagina} offset ${(pagina - 1) * porPagina}`.execute(
    tx,
  );
  const all = await sql<{ total: number }>`select count(*) as total from ${own}`.execute(tx);
  const coming = await sql<{ transferencia_id: number; destino: string }>`
    select transferencia_id, fantasia as destino
    from transferencias
    join filiais on filial_id = destino_id
    where recebida_em is null and cancelada_em is null and ${among('destino_id', actor.storeIds)}
    order by transferencia_id
    limit 12`.execute(tx);
  return { lista: page.rows, total: all.rows[0]!.total, a_caminho: coming.rows };
});

const scan = handle(receivingContract.scan, async ({ conferencia_id, leituras }, work) => {
  const receiving = await findReceiving(work, conferencia_id, { lock: true });
  requireState(receiving, 'aberta');
  const delivery = await loadDelivery(work, receiving);
  const recusadas = await addReadings(work, receiving, delivery, leituras);
  return { ...(await showReceiving(work, receiving, delivery)), recusadas };
});

const unscan = handle(receivingContract.unscan, async ({ conferencia_id, leitura }, work) => {
  const receiving = await findReceiving(work, conferencia_id, { lock: true });
  requireState(receiving, 'aberta');
  await undoReadings(work, conferencia_id, [leitura]);
  return showReceiving(work, receiving);
});

export const receivingRoutes = [
  list,
  handle(receivingContract.read, async ({ conferencia_id }, work) =>
    showReceiving(work, await findReceiving(work, conferencia_id)),
  ),
  handle(receivingContract.open, ({ codigo }, work) => openReceiving(work, codigo)),
  scan,
  unscan,
  handle(receivingContract.end, ({ conferencia_id }, work) =>
    advance(work, conferencia_id, { from: ['aberta'], to: 'contada', action: 'contar' }),
  ),
  handle(receivingContract.resume, ({ conferencia_id }, work) =>
    advance(work, conferencia_id, { from: ['contada'], to: 'aberta', action: 'recontar' }),
  ),
  handle(receivingContract.conclude, ({ conferencia_id, devolve_sobras = false }, work) =>
    advance(work, conferencia_id, {
      from: ['contada'],
      to: 'concluida',
      action: 'concluir',
      changes: { devolve_sobras },
      effect: applyReceiving,
    }),
  ),
  handle(receivingContract.discard, ({ conferencia_id }, work) =>
    advance(work, conferencia_id, { from: ['aberta', 'contada'], to: 'cancelada', action: 'descartar' }),
  ),
  handle(receivingContract.reverse, ({ conferencia_id }, work) =>
    advance(work, conferencia_id, { from: ['concluida'], to: 'aberta', action: 'estornar', effect: undoReceiving }),
  ),
];

export const receivingSearch: SearchSource = {
  screen: receivingScreen,
  async find({ tx, actor }, typed, limit) {
    const { rows } = await sql<ListedReceiving>`
      select * from ${LISTED_RECEIVINGS}
      where ${among('filial_id', actor.storeIds)} and situacao <> 'cancelada'
        and ${hasWords(sql`documento || ' ' || remetente`, typed)}
      order by conferencia_id desc
      limit ${limit}`.execute(tx);
    return rows.map(({ conferencia_id, documento, remetente, situacao }) => ({
      id: conferencia_id,
      titulo: `${documento} · ${remetente}`,
      detalhe: RECEIVING_STATES[situacao],
    }));
  },
};
