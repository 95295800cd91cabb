export { sampleCatalogue } from './catalogue.ts';
export { loadChain, SAMPLE_SIZE } from './chain.ts';
export { BY_HOUR, BY_STORE, BY_WEEKDAY } from './daily-sales.ts';
export { exampleRoute } from './example-invoice.ts';
export * from './fiscal-xml.ts';
export { foundChain, SAMPLE_CREDENTIALS } from './found-chain.ts';
export { Random } from './random.ts';
export { watchVisitors } from './give-way.ts';
export { completeChain, growChain, keepSelling, openChain, prepareSample } from './sample.ts';
