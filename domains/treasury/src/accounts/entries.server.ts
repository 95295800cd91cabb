import { notFound, pluck, refusal, type Schema } from '@webgestor/contract';
import { formatDate, formatMoney } from '@webgestor/core';
import { among, insertRows } from '@webgestor/database';
import { audit, canUseStore, type Stored, type Work } from '@webgestor/server';
import type { MatchedRecord } from '@webgestor/stores/server';
import { type Insertable, sql } from 'kysely';
import type { Settlement } from '../cards/cards.contract.ts';
import { lockTreasury } from '../lock-treasury.server.ts';
import { requireAccount, visibleAccounts } from './find-accounts.server.ts';

export type Entry = Stored<'lancamentos'>;
export type EntryDraft = Insertable<Schema['lancamentos']>;

const ENTRY_NAMES: Record<Entry['tipo'], string> = {
  transferencia: 'Transferência',
  avulso: 'Lançamento avulso',
  cartao: 'Recebimento de cartão ou Pix',
  perda_cartao: 'Perda de cartão ou Pix',
  repasse: 'Repasse recebido',
  glosa: 'Glosa aceita',
  falta: 'Falta',
  avaria: 'Avaria',
  reembolso: 'Reembolso',
  reposicao: 'Reposição em mercadoria',
  perda_credito: 'Crédito encerrado',
};

const BLANK = {
  conta_financeira_id: null,
  conta_saida_id: null,
  filial_id: null,
  deposito_id: null,
  repasse_id: null,
  fornecedor_id: null,
  descricao: null,
};

async function sumDeposits({ tx }: Work, entries: readonly Entry[]): Promise<void> {
  const ids = entries.flatMap(({ deposito_id }) => deposito_id ?? []);
  if (ids.length === 0) return;
  await sql`
    update depositos_cartao d
    set baixado = (select coalesce(sum(valor), 0) from lancamentos_vigentes where deposito_id = d.deposito_id)
    where ${among('deposito_id', ids)}`.execute(tx);
}

/** The one way to record the treasury's own entries. The treasury must be locked. */
export async function postEntries(work: Work, drafts: readonly EntryDraft[]): Promise<Entry[]> {
  const rows = drafts.map((draft) => ({ ...BLANK, ...draft }));
  const entries = await insertRows(work.tx, 'lancamentos', rows).returningAll().execute();
  await sumDeposits(work, entries);
  return entries;
}

export async function reverseEntries(work: Work, ids: readonly number[]): Promise<void> {
  const reversal = work.tx.updateTable('lancamentos').set({ estornado_em: work.now });
  await sumDeposits(work, await reversal.where(among('lancamento_id', ids)).returningAll().execute());
}

export async function requireUnmatched(
  { tx }: Work,
  kind: MatchedRecord | 'lancamento',
  ids: readonly number[],
): Promise<void> {
  const match = await tx
    .selectFrom('conciliacoes as c')
    .innerJoin('contas_financeiras as a', 'a.conta_financeira_id', 'c.conta_financeira_id')
    .select(['a.conta_financeira', 'c.dia'])
    .where('origem', '=', kind)
    .where(among('origem_id', ids))
    .executeTakeFirst();
  if (!match) return;
  const message = `Este valor está conciliado com o extrato de ${match.conta_financeira}, em ${formatDate(match.dia)}. Desfaça antes a conciliação, em Conciliação Bancária.`;
  throw refusal('reconciled', message, { status: 409 });
}

async function auditEntry(work: Work, action: string, entry: Entry, permission: string): Promise<void> {
  const { lancamento_id, tipo, valor, dia, filial_id, conta_saida_id, conta_financeira_id } = entry;
  const accountId = conta_saida_id ?? conta_financeira_id;
  const storeId = filial_id ?? (await requireAccount(work, accountId!)).filial_id ?? undefined;
  const description = `${ENTRY_NAMES[tipo]} de ${formatMoney(valor)}, em ${formatDate(dia)}`;
  await audit(work, { action, entity: 'lancamentos', record: lancamento_id, storeId, permission, description });
}

/** An entry that a person typed on the screen whose permission is given. */
export async function postTypedEntry(work: Work, permission: string, draft: EntryDraft): Promise<void> {
  if (draft.conta_financeira_id) await requireAccount(work, draft.conta_financeira_id);
  const [entry] = await postEntries(work, [draft]);
  await auditEntry(work, 'lançar', entry!, permission);
}

/** Undoes an entry of one of the kinds that a screen makes. */
export async function reverseTypedEntry(
  work: Work,
  permission: string,
  id: number,
  kinds: readonly Entry['tipo'][],
): Promise<{ msg: string }> {
  await lockTreasury(work.tx);
  const entry = await work.tx
    .selectFrom('lancamentos')
    .selectAll()
    .where('lancamento_id', '=', id)
    .where(among('tipo', kinds))
    .executeTakeFirstOrThrow(() => notFound());
  const isTheirs = entry.filial_id
    ? canUseStore(work.actor, entry.filial_id)
    : pluck(await visibleAccounts(work), 'conta_financeira_id').includes(
        entry.conta_saida_id ?? entry.conta_financeira_id!,
      );
  if (!isTheirs) throw notFound();
  if (entry.estornado_em) return { msg: 'Este lançamento já estava estornado.' };
  await requireUnmatched(work, 'lancamento', [id]);
  await reverseEntries(work, [id]);
  await auditEntry(work, 'estornar', entry, permission);
  return { msg: 'Lançamento estornado.' };
}

/** The standing entries of a deposit, or of a payer's month. */
export async function settlementsOf(
  { tx }: Work,
  owner: 'deposito_id' | 'repasse_id',
  id: number,
): Promise<Settlement[]> {
  const entries = await tx
    .selectFrom('lancamentos_vigentes as l')
    .leftJoin('contas_financeiras as a', 'a.conta_financeira_id', 'l.conta_financeira_id')
    .select(['l.lancamento_id', 'l.tipo', 'l.dia', 'l.valor', 'l.descricao', 'a.conta_financeira'])
    .select(
      sql<boolean>`exists (select from conciliacoes where origem = 'lancamento' and origem_id = lancamento_id)`.as(
        'conciliado',
      ),
    )
    .where(owner, '=', id)
    .orderBy('lancamento_id')
    .execute();
  return entries.map(({ tipo, conta_financeira, descricao, ...entry }) => ({
    ...entry,
    descricao: [ENTRY_NAMES[tipo], conta_financeira, descricao].filter(Boolean).join(' · '),
  }));
}
