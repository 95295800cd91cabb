export * from './campaigns/campaigns.contract.ts';
export * from './flyers/flyers.contract.ts';
export * from './kits/kits.contract.ts';
export * from './price-check/price-check.contract.ts';
