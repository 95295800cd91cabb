import { every, type Job } from './scheduler.ts';

const IDEMPOTENCY_KEPT_MS = 7 * 24 * 60 * 60 * 1000;

export const pruning: Job = {
  name: 'limpeza',
  nextAfter: every(10),
  async run({ database, clock }) {
    const now = clock();
    await database
      .deleteFrom('idempotencia')
      .where('criado_em', '<', new Date(now.getTime() - IDEMPOTENCY_KEPT_MS))
      .execute();
  },
};
