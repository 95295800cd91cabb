export * from './example/example.contract.ts';
export { inboxContract } from './inbox/inbox.contract.ts';
export { MAY_LAUNCH } from './launch/launch.contract.ts';
export * from './sefaz/sefaz.contract.ts';
export { type InvoiceRow, statusContract, statusScreen } from './status/status.contract.ts';
export { recheckContract, type RecheckRow, recheckScreen } from './recheck/recheck.contract.ts';
export { MOST_READINGS_AT_ONCE, type Receiving, receivingContract } from './receiving/receiving.contract.ts';
