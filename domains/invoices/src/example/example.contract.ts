import { endpoint, field } from '@webgestor/contract';
import { z } from 'zod';
import { launchScreen } from '../launch/launch.contract.ts';

/** Only the sample chain serves it. */
export const exampleInvoice = endpoint({
  method: 'GET',
  path: 'nfe/exemplo',
  summary: 'A made-up invoice to one of the sample stores, not yet launched',
  kind: 'query',
  access: { permission: launchScreen.name, scope: 'store' },
  input: z.object({ filial_id: field.id }),
  output: z.object({ xml: field.bytes }),
});
