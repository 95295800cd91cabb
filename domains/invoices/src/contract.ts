export * from './example/example.contract.ts';
export { launchContract, launchScreen, MAY_LAUNCH } from './launch/launch.contract.ts';
