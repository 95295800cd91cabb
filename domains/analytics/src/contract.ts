export * from './dashboard/dashboard.contract.ts';
export * from './welcome/welcome.contract.ts';
