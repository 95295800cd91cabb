export * from './collections.ts';
export * from './endpoints/endpoint.ts';
export * as field from './endpoints/fields.ts';
export * from './endpoints/refusal.ts';
export * from './endpoints/screen.ts';
export * from './endpoints/validation.ts';
export * from './files/expand-files.ts';
export * from './registers/register.contract.ts';
export * from './version.ts';
