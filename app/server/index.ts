export { allRoutes, screens } from './areas.ts';
export { checkBooks } from './check-books.ts';
export { createNetwork } from './create-network.ts';
export { runtimeOn } from './runtime.ts';
