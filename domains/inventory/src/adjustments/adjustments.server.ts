import { isFoundBy, PRODUCT_NAME } from '@webgestor/catalog/server';
import { notFound, pluck, pluralise, refusal, requireAccepted } from '@webgestor/contract';
import { allocate, formatQuantity, sum } from '@webgestor/core';
import { among, insertRows, paged } from '@webgestor/database';
import { type Area, audit, handle, type Stored, type Work } from '@webgestor/server';
import { lockStores } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { documentName, documentOf } from '../ledger/documents.server.ts';
import { moveStock } from '../ledger/move-stock.server.ts';
import type { StockMovement } from '../ledger/movement-rows.ts';
import { pickGoods } from '../shelves/shelves.server.ts';
import { unitsByProduct } from '../transfers/transfer-invoices.server.ts';
import {
  adjustmentsContract,
  adjustmentsScreen,
  EXIT_REASONS,
  type NewAdjustment,
  type SupplierReturn,
} from './adjustments.contract.ts';
import { returnTerms } from './return-terms.server.ts';

type Adjustment = Stored<'ajustes'>;

const RETURNED = 'Devolução registrada. Abata o valor em Créditos de Fornecedor.';

function movementOf({ ajuste_id, filial_id, produto_id, motivo, instante, quantidade }: Adjustment): StockMovement {
  const kind = motivo === 'devolucao' ? 'supplierReturn' : 'writeOff';
  return {
    kind,
    filial_id,
    produto_id,
    at: instante.toISOString(),
    document: documentName('adjustment', ajuste_id),
    line: 1,
    quantity: quantidade,
  };
}

function auditAdjustment(
  work: Work,
  action: string,
  { ajuste_id, filial_id, produto_id, motivo, quantidade }: Adjustment,
): Promise<void> {
  const description = `${EXIT_REASONS[motivo]}: ${formatQuantity(quantidade)} un. do produto ${produto_id}`;
  return audit(work, { action, entity: 'ajustes', record: ajuste_id, storeId: filial_id, description });
}

type Exit = Pick<NewAdjustment, 'filial_id' | 'motivo' | 'fornecedor_id' | 'observacao' | 'avisos_aceitos'> &
  Pick<SupplierReturn, 'item' | 'valor_credito'>;

/** Who owes for each line of a return, and how much. A typed total is shared by what the lines cost. */
async function creditsFor(work: Work, exit: Exit): Promise<Pick<Adjustment, 'fornecedor_id' | 'valor_credito'>[]> {
  const { filial_id, item, fornecedor_id: named, valor_credito: typed } = exit;
  const none = { fornecedor_id: null, valor_credito: null };
  if (exit.motivo !== 'devolucao') return item.map(() => none);
  const supplier = work.tx.selectFrom('fornecedores').select('fornecedor_id');
  if (named)
    await supplier
      .where('fornecedor_id', '=', named)
      .executeTakeFirstOrThrow(() => notFound('Fornecedor não encontrado.'));
  const terms = await returnTerms(work, filial_id, item);
  const shares = typed ? allocate(typed, pluck(terms, 'valor')) : [];
  return terms.map(({ fornecedor_id: last, valor }, index) => {
    const fornecedor_id = named ?? last;
    return fornecedor_id ? { fornecedor_id, valor_credito: shares[index]?.toFixed(2) ?? valor } : none;
  });
}

async function takeOut(work: Work, exit: Exit): Promise<Adjustment[]> {
  const { tx, actor, now } = work;
  const { filial_id, motivo, item } = exit;
  await lockStores(tx, [filial_id]);
  const { batches, warnings } = await pickGoods(tx, filial_id, item);
  requireAccepted(warnings, exit.avisos_aceitos);
  const credits = await creditsFor(work, exit);
  const rows = item.map(({ produto_id, quantidade }, index) => ({
    filial_id,
    motivo,
    produto_id,
    quantidade,
    ...credits[index]!,
    num_lote: batches[index]!.map(({ number }) => number).join(', ') || null,
    observacao: exit.observacao || null,
    usuario_id: actor.userId,
    instante: now,
  }));
  const adjustments = await insertRows(tx, 'ajustes', rows).returningAll().execute();
  await moveStock(work, {
    added: adjustments.map((each, index) => ({ ...movementOf(each), batches: batches[index] })),
  });
  return adjustments;
}

export async function writeOff(work: Work, given: NewAdjustment): Promise<void> {
  const [adjustment] = await takeOut(work, { ...given, item: [given] });
  await auditAdjustment(work, 'baixar', adjustment!);
}

const giveBack = handle(adjustmentsContract.giveBack, async (input, work) => {
  const returned = await takeOut(work, { ...input, motivo: 'devolucao' });
  const description = `${EXIT_REASONS.devolucao}: ${pluralise(returned.length, 'item', 'itens')}`;
  await audit(work, { action: 'baixar', entity: 'ajustes', storeId: input.filial_id, description });
  return { msg: RETURNED };
});

/**
 * For a store's NF-e of a return to a supplier, or of a loss: the products of it that have already left in that way by
 * an entry made here in the last 30 days, of the same quantity.
 */
export async function takenOutAlready(
  { tx }: Work,
  { chave, filial_id, issuedAt }: { chave: string; filial_id: number; issuedAt: Date },
  kind: 'supplierReturn' | 'writeOff',
  goods: readonly Pick<StockMovement, 'produto_id' | 'quantity'>[],
): Promise<Set<number>> {
  if (goods.length === 0) return new Set();
  const waiting = await tx
    .selectFrom('ajustes')
    .select(['ajuste_id', 'produto_id', 'quantidade'])
    .where('filial_id', '=', filial_id)
    .where('motivo', kind === 'supplierReturn' ? '=' : '<>', 'devolucao')
    .where(sql<boolean>`coalesce(chave, ${chave}) = ${chave}`)
    .where('estornado_em', 'is', null)
    .where('instante', '>', new Date(issuedAt.getTime() - 30 * 86_400_000))
    .orderBy('ajuste_id')
    .execute();
  const claimed = [...unitsByProduct(goods)].flatMap(([productId, units]) => {
    const all = waiting.filter(({ produto_id }) => produto_id === productId);
    return sum(pluck(all, 'quantidade')).eq(units) ? all : (all.find(({ quantidade }) => units.eq(quantidade)) ?? []);
  });
  await tx
    .updateTable('ajustes')
    .set({ chave })
    .where(among('ajuste_id', pluck(claimed, 'ajuste_id')))
    .execute();
  return new Set(pluck(claimed, 'produto_id'));
}

const reverse = handle(adjustmentsContract.reverse, async ({ ajuste_id }, work) => {
  const { tx, actor, now } = work;
  const query = tx
    .selectFrom('ajustes')
    .selectAll()
    .where('ajuste_id', '=', ajuste_id)
    .where(among('filial_id', actor.storeIds));
  await lockStores(tx, [(await query.executeTakeFirstOrThrow(() => notFound())).filial_id]);
  const adjustment = await query.executeTakeFirstOrThrow();
  if (adjustment.estornado_em) return { msg: 'Esta baixa já estava estornada.' };
  if (adjustment.chave)
    throw refusal('return-invoiced', 'Esta baixa tem uma NF-e. Importe antes o cancelamento da nota.', {
      status: 409,
    });
  await moveStock(work, { reversed: [movementOf(adjustment)] });
  await tx.updateTable('ajustes').set({ estornado_em: now }).where('ajuste_id', '=', ajuste_id).execute();
  await auditAdjustment(work, 'estornar', adjustment);
  return { msg: 'Baixa estornada. Os produtos voltaram ao estoque.' };
});

const list = handle(adjustmentsContract.list, async ({ filial_id, motivo, busca, ...page }, { tx, actor }) => {
  const matching = tx
    .selectFrom('ajustes as a')
    .innerJoin('produtos as p', 'p.produto_id', 'a.produto_id')
    .innerJoin('filiais as f', 'f.filial_id', 'a.filial_id')
    .leftJoin('movimentos as m', (join) =>
      join.on(
        sql<boolean>`
          (m.filial_id, m.produto_id, m.instante, m.documento)
            = (a.filial_id, a.produto_id, a.instante, ${documentOf('adjustment', 'a.ajuste_id')})`,
      ),
    )
    .where(among('a.filial_id', filial_id ? [filial_id] : actor.storeIds))
    .$if(motivo !== undefined, (query) => query.where('motivo', '=', motivo!))
    .$if(Boolean(busca), (query) =>
      query.where(sql<boolean>`(${isFoundBy(busca!)} or upper(num_lote) = upper(${busca}))`),
    );
  const rows = matching
    .select([
      'ajuste_id',
      'a.instante',
      'fantasia',
      'fuso',
      'num_lote',
      'motivo',
      'a.observacao',
      'a.quantidade',
      PRODUCT_NAME.as('produto'),
    ])
    .select([sql<string | null>`-m.valor`.as('valor'), sql<boolean>`estornado_em is not null`.as('estornado')])
    .orderBy('ajuste_id', 'desc');
  const totals = await matching
    .select([sql<number>`count(*)`.as('total'), sql<string>`coalesce(-sum(m.valor), 0.00)`.as('valor')])
    .executeTakeFirstOrThrow();
  return { ...totals, lista: await paged(rows, page).execute() };
});

export const adjustmentsArea: Area = {
  screens: [adjustmentsScreen],
  routes: [
    list,
    reverse,
    giveBack,
    handle(adjustmentsContract.previewReturn, async ({ filial_id, item }, work) => ({
      lista: await returnTerms(work, filial_id, item),
    })),
    handle(adjustmentsContract.post, async (input, work) => {
      await writeOff(work, input);
      return { msg: input.motivo === 'devolucao' ? 'Devolução registrada.' : 'Baixa registrada.' };
    }),
  ],
};
