import { progressRoute } from './jobs/progress.ts';
import { pruning } from './jobs/pruning.ts';
import { cepRoute } from './outside/look-ups.ts';
import { searchRoute } from './search/search.server.ts';
import type { Area } from './work/area.ts';

export const serverArea: Area = {
  routes: [searchRoute, cepRoute, progressRoute],
  jobs: [pruning],
  transientTables: ['tarefas'],
  publishes: ['auditoria'],
};
