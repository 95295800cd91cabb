export { allAreas, callbacks } from './areas.ts';
export { checkBooks } from './check-books.ts';
export { createNetwork } from './create-network.ts';
export { allRoutes } from './routes.ts';
export { runtimeOn } from './runtime.ts';
export { readSettings } from './settings.ts';
