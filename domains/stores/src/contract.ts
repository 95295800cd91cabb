export * from './centrals/centrals.contract.ts';
export * from './keys/keys.contract.ts';
export * from './money-accounts/money-accounts.contract.ts';
export * from './notifications/notifications.contract.ts';
export { type Preset, PRESET_NAMES, presetPeriod, type FilterName, FILTER_NAMES } from './reports/filters.contract.ts';
export { offerStore } from './stores/offer-store.ts';
export { storeFromParty } from './stores/store-from-party.ts';
export * from './stores/stores.contract.ts';
