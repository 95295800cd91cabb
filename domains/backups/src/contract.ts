export * from './backups/backups.contract.ts';
