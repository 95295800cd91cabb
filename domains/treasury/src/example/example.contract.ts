import { field, fileEndpoint } from '@webgestor/contract';
import { inStores } from '../accounts/accounts.contract.ts';
import { MAY_RECONCILE } from '../reconciliation/reconciliation.contract.ts';

/** Only the sample chain serves it. */
export const exampleStatement = fileEndpoint({
  path: 'tesouraria/extratos/exemplo',
  summary: "An OFX of the sample's bank account, with the days that it has not loaded",
  access: inStores(MAY_RECONCILE),
  input: field.nothing,
});
