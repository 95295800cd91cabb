import { every, type Job } from '@webgestor/server';
import { IDLE_LIMIT } from './tokens.server.ts';

export const tokenPruning: Job = {
  name: 'limpeza de acessos',
  nextAfter: every(10),
  async run({ database, clock }) {
    const now = clock();
    await database
      .deleteFrom('sessoes')
      .where('ultimo_uso', '<', new Date(now.getTime() - IDLE_LIMIT))
      .execute();
    await database.deleteFrom('links_senha').where('expira_em', '<=', now).execute();
  },
};
