export { checkBills } from './bills/check-bills.server.ts';
export { createBills } from './bills/create-bills.server.ts';
export {
  type Classification,
  classificationRoutes,
  defaultClassification,
  seedClassification,
} from './classification/classification.server.ts';
export * from './references/references.server.ts';
