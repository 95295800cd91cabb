export * from './registers/registers.contract.ts';
