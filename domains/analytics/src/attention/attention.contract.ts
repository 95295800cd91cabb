import { attentionLine, endpoint, field } from '@webgestor/contract';
import { dashboardScreen } from '../dashboard/dashboard.contract.ts';

export const needsAttention = endpoint({
  method: 'GET',
  path: 'atencao',
  summary: "What needs attention in the caller's stores, among what the caller may open",
  kind: 'query',
  access: { permission: dashboardScreen.name, scope: 'store' },
  input: field.nothing,
  output: field.listOf(attentionLine),
});
