export * from './example/example.contract.ts';
export { launchScreen, MAY_LAUNCH } from './launch/launch.contract.ts';
