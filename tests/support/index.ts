export * from './database.ts';
export * from './dialogs.ts';
export * from './documents.ts';
export * from './network.ts';
export * from './mailbox.ts';
export * from './runtime.ts';
export * from './till.ts';
