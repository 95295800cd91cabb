export * from './database.ts';
export * from './dialogs.ts';
export * from './documents.ts';
export * from './network.ts';
