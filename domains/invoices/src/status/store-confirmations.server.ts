import { among, type Database, excluded, insertRows } from '@webgestor/database';
import type { Stored, Work } from '@webgestor/server';
import { sql } from 'kysely';

type Operation = Stored<'confirmacoes_nota'>['operacao'];

export interface StoreLaunch extends Pick<Stored<'notas'>, 'cab_nota_id' | 'chave' | 'entrada' | 'fornecedor_id'> {
  /** What the store's system has to do with it. */
  operacao: Operation;
  nota_fiscal: string;
  valor_total: string;
  fornecedor: string;
  forn_cnpj: string;
}

/** Those of these launches that are the store's, deleted or not. */
export function launchesOfStore(tx: Database, storeId: number, ids: readonly number[]): Promise<StoreLaunch[]> {
  return tx
    .selectFrom('notas as n')
    .innerJoin('notas_recebidas as r', 'r.chave', 'n.chave')
    .innerJoin('fornecedores as f', 'f.fornecedor_id', 'n.fornecedor_id')
    .select(['n.cab_nota_id', 'n.chave', 'n.entrada', 'r.nota_fiscal', 'r.valor_total'])
    .select(['f.fornecedor_id', 'f.fornecedor', 'f.forn_cnpj'])
    .select(sql<Operation>`case when n.excluida_em is null then 'lancamento' else 'exclusao' end`.as('operacao'))
    .where(among('n.cab_nota_id', ids))
    .where('n.filial_id', '=', storeId)
    .orderBy('n.cab_nota_id')
    .execute();
}

export interface StoreAnswer {
  cab_nota_id: number;
  operacao: Operation;
  /** Why the store cannot confirm it. */
  motivo?: string | null;
}

/** Gives the answers that changed something. A confirmation is final. */
export function recordConfirmations({ tx, now }: Work, answers: readonly StoreAnswer[]): Promise<StoreAnswer[]> {
  const rows = answers.map(({ cab_nota_id, operacao, motivo }) => ({
    cab_nota_id,
    operacao,
    confirmada_em: motivo ? null : now,
    motivo: motivo || null,
  }));
  return insertRows(tx, 'confirmacoes_nota', rows)
    .onConflict((conflict) =>
      conflict
        .columns(['cab_nota_id', 'operacao'])
        .doUpdateSet(excluded('confirmada_em', 'motivo'))
        .where('confirmacoes_nota.confirmada_em', 'is', null)
        .whereRef('confirmacoes_nota.motivo', 'is distinct from', 'excluded.motivo'),
    )
    .returningAll()
    .execute();
}
