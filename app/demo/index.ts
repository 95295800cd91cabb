export { sampleCatalogue } from './catalogue.ts';
export { loadChain, SAMPLE_SIZE } from './chain.ts';
export { BY_HOUR, BY_STORE, BY_WEEKDAY } from './daily-sales.ts';
export { exampleRoute } from './example-invoice.ts';
export * from './fiscal-xml.ts';
export { foundChain, SAMPLE_CREDENTIALS } from './found-chain.ts';
export { Random } from './random.ts';
export { growChain, keepSelling, prepareSample } from './sample.ts';
