export * from './network/network.server.ts';
export {
  addStore,
  allStores,
  centralStoreOf,
  headOffice,
  lockStores,
  type Store,
  storeRoutes,
} from './stores/stores.server.ts';
