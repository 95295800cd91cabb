import { pluck, type RowResult } from '@webgestor/contract';
import { insertRows } from '@webgestor/database';
import { serveSheet } from '@webgestor/files';
import type { RecordChange } from '@webgestor/server';
import { sql } from 'kysely';
import { lockAccounts } from '../clients/lock-accounts.server.ts';
import { MAX_POINTS } from '../loyalty/loyalty.contract.ts';
import { clientFinder } from './client-finder.server.ts';
import { pointsSheet } from './sheets.contract.ts';

export const pointsSheetArea = serveSheet({
  kind: pointsSheet,
  entity: 'pontos',
  async plan(work, rows) {
    const { tx, now, actor } = work;
    await lockAccounts(tx);
    const find = await clientFinder(work, pluck(rows, 'values'));
    const sums = await tx
      .selectFrom('pontos')
      .select(['cliente_id', sql<number>`sum(pontos)`.as('pontos')])
      .where('tipo', '=', 'planilha')
      .groupBy('cliente_id')
      .execute();
    const imported = new Map(sums.map(({ cliente_id, pontos }) => [cliente_id, pontos]));
    const lines = new Map<number, number>();
    const entries: { cliente_id: number; pontos: number }[] = [];
    const changes: RecordChange[] = [];

    const results = rows.map(({ line: linha, values }): RowResult => {
      const client = find(values, linha);
      if ('situacao' in client) return client;
      const { cliente_id, cliente: registro, cli_cartao } = client;
      const fault =
        (!cli_cartao && 'O cliente não tem cartão. Informe o número no cadastro dele.') ||
        (values.pontos > MAX_POINTS && 'O saldo passa do máximo de um cartão.') ||
        (lines.has(cliente_id) && `Repete o cliente da linha ${lines.get(cliente_id)}.`);
      if (fault) return { linha, registro, situacao: 'recusado', msg: fault };
      lines.set(cliente_id, linha);
      const before = imported.get(cliente_id);
      if (values.pontos === (before ?? 0)) return { linha, registro, situacao: 'igual' };
      entries.push({ cliente_id, pontos: values.pontos - (before ?? 0) });
      changes.push({
        entity: 'clientes',
        record: cliente_id,
        description: registro,
        before: { pontos_importados: before },
        after: { pontos_importados: values.pontos },
      });
      return before === undefined
        ? { linha, registro, situacao: 'criado', msg: `${values.pontos} pontos` }
        : { linha, registro, situacao: 'alterado', msg: `De ${before} para ${values.pontos} pontos` };
    });
    const shared = { instante: now, tipo: 'planilha', usuario: actor.name } as const;
    return {
      results,
      async apply() {
        await insertRows(
          tx,
          'pontos',
          entries.map((entry) => ({ ...entry, ...shared })),
        ).execute();
        return changes;
      },
    };
  },
});
