import type { TableName } from '@webgestor/contract';
import type { Sql } from '@webgestor/database';
import { blankTrail, type Work } from '@webgestor/server';
import { sql } from 'kysely';

export interface DataSubject {
  cliente_id: number;
  cli_cpf: string | null;
}

/** What one area holds about a client. */
export interface PersonalData {
  /** Every table of the area that names a client. */
  tables: TableName[];
  /** The queries for the client's copy of their data, by the name that each has in it. */
  copy(client: DataSubject): Record<string, Sql>;
  /** Erases what tells who the client was, or refuses. Every store is locked. */
  forget(work: Work, client: DataSubject): Promise<void>;
}

declare module '@webgestor/server' {
  interface Area {
    personalData?: PersonalData[];
  }
}

/** The photo and the dependants are in the copy as part of the client's record. */
export const customersPersonalData: PersonalData = {
  tables: ['fotos_clientes', 'dependentes', 'pontos'],

  copy: ({ cliente_id }) => ({
    pontos: sql`select instante, tipo, pontos, motivo from pontos where cliente_id = ${cliente_id} order by ponto_id`,
    alteracoes: sql`
      select instante, acao, descricao, antes, depois
      from auditoria
      where entidade = 'clientes' and registro = ${String(cliente_id)}
      order by auditoria_id`,
  }),

  async forget({ tx }, { cliente_id }) {
    for (const table of ['fotos_clientes', 'dependentes'] as const)
      await tx.deleteFrom(table).where('cliente_id', '=', cliente_id).execute();
    await tx
      .updateTable('pontos')
      .set({ motivo: null })
      .where('cliente_id', '=', cliente_id)
      .where('tipo', '=', 'ajuste')
      .execute();
    await blankTrail(tx, 'clientes', cliente_id, `Cliente ${cliente_id}`);
  },
};
