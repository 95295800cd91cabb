export { SAMPLE_SIZE } from './chain.ts';
export { exampleRoute } from './example-invoice.ts';
export * from './fiscal-xml.ts';
export { foundChain } from './found-chain.ts';
export { Random } from './random.ts';
export { growChain, keepSelling, prepareSample } from './sample.ts';
