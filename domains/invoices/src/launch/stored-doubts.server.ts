import { pluck } from '@webgestor/contract';
import { entryNature, type Finding, type FiscalNote, formatQuantity } from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { sql } from 'kysely';
import { unlinkedMessage } from './describe-effects.ts';
import type { ReviewLine } from './review-lines.ts';

// The doubts that the invoice alone does not show.

export type StoredDoubts = (note: FiscalNote, lines: readonly ReviewLine[], altered: boolean) => Finding[];

/** These two end by themselves when the other note is launched. */
export const PASSING_DOUBTS = ['unlinked', 'taken-back'];

/** The stored invoices that some notes refer to, or that refer to them. */
async function linkedTo(tx: Database, notes: readonly FiscalNote[]) {
  const keys = pluck(notes, 'key');
  const { rows } = await sql<{
    chave: string;
    nota_fiscal: string;
    referida: string | null;
    retorno: boolean;
    launched: boolean;
  }>`
    select chave, nota_fiscal, referida, retorno,
           exists (select from notas_vigentes n where n.chave = r.chave) as launched
    from (
      select chave, referida, retorno from notas_referidas where ${among('referida', keys)}
      union all select unnest(${notes.flatMap(({ references }) => references)}::text[]), null, false) links
    join notas_recebidas r using (chave)
    where descartada_em is null and not exists (select from notas_canceladas c where c.chave = r.chave)`.execute(tx);
  return rows;
}

/** Returns to a supplier that were made in the panel in the last month, and that no NF-e has claimed. */
function returnsByHand(tx: Database, notes: readonly FiscalNote[]) {
  const takeBacks = notes.filter(({ outgoing }) => !outgoing);
  if (takeBacks.length === 0) return [];
  const earliest = Math.min(...takeBacks.map(({ issuedAt }) => Date.parse(issuedAt.slice(0, 10))));
  return tx
    .selectFrom('devolucoes_sem_nota as a')
    .innerJoin('notas_recebidas as r', 'r.filial_id', 'a.filial_id')
    .select(['r.chave', 'a.produto_id', 'a.quantidade'])
    .where(
      among(
        'r.chave',
        takeBacks.flatMap(({ references }) => references),
      ),
    )
    .where('a.instante', '>', new Date(earliest - 30 * 86_400_000))
    .execute();
}

/** Looks up at once what bears on some notes, and gives a function for the doubts about any of them. */
export async function loadStoredDoubts(tx: Database, notes: readonly FiscalNote[]): Promise<StoredDoubts> {
  const links = await linkedTo(tx, notes);
  const returns = await returnsByHand(tx, notes);

  return (note, lines, altered) => {
    const own = links.filter(({ chave, referida }) => referida === note.key || note.references.includes(chave));
    const takeBack = own.find(({ retorno, launched, referida }) => retorno && !launched && referida === note.key);
    const natures = lines.map(({ item, cfop }) => entryNature(note, item.cfop, cfop));
    const returned = returns.find(
      ({ chave, produto_id }) =>
        !note.outgoing &&
        note.references.includes(chave) &&
        lines.some(({ product }) => product?.produto_id === produto_id),
    );
    const doubts = {
      altered: altered && 'O XML foi alterado depois de assinado. Peça o original ao fornecedor.',
      unlinked: !own.some(({ launched }) => launched) && unlinkedMessage(natures),
      'taken-back':
        takeBack && `O fornecedor registrou, na nota ${takeBack.nota_fiscal}, o retorno de mercadoria desta.`,
      'returned-by-hand':
        returned &&
        `Há em Baixas de Estoque uma devolução de ${formatQuantity(returned.quantidade)} un. do produto ${returned.produto_id}. Se for a mesma mercadoria, estorne-a.`,
    };
    return Object.entries(doubts).flatMap(([code, message]) => (message ? { code, message } : []));
  };
}
