export * from './example/example.contract.ts';
export { MAY_LAUNCH } from './launch/launch.contract.ts';
