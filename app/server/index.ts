export { AREAS } from './areas.ts';
export { callbacks } from './callbacks.ts';
export { checkBooks } from './check-books.ts';
export { createNetwork } from './create-network.ts';
export { allRoutes } from './routes.ts';
export { runtimeOn } from './runtime.ts';
export { readSettings } from './settings.ts';
export { MIGRATIONS } from '../migrations.ts';
