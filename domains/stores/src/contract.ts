export { storeFromParty } from './stores/store-from-party.ts';
export * from './stores/stores.contract.ts';
export { offerStore } from './stores/offer-store.ts';
