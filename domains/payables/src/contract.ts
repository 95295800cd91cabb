export * from './classification/classification.contract.ts';
