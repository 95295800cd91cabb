export { useCurrentStore } from './stores/current-store.ts';
export { StoreSelector } from './stores/StoreSelector.tsx';
