import { endpoint, field } from '@webgestor/contract';
import { z } from 'zod';
import { launchScreen, MAY_LAUNCH } from '../launch/launch.contract.ts';

const reference = z.object({
  referencia: field.requiredText(50),
  estabelecimento: field.id,
  planoContas: field.id,
  centroCusto: field.optionalId,
});

export type Reference = z.output<typeof reference>;

const viewing = { permission: launchScreen.name, scope: 'network' } as const;

export const referenceContract = {
  supplierCheck: endpoint({
    method: 'GET',
    path: 'nfe/fornecedor',
    summary: 'Whether a supplier is registered: `success` is N when it is not',
    kind: 'query',
    access: viewing,
    input: z.object({ forn_cnpj: field.taxId }),
    output: z.object({ success: field.flag, fornecedor_id: field.id.nullable() }),
  }),
  read: endpoint({
    method: 'GET',
    path: 'nfe/contasPagar',
    summary: "How a supplier's bills are classified, and the default for one that has no reference",
    kind: 'query',
    access: viewing,
    input: z.object({ cnpj: field.taxId }),
    output: field.listOf(reference).extend({ padrao: reference.nullable() }),
  }),
  save: endpoint({
    method: 'POST',
    path: 'nfe/contasPagar',
    summary: "Sets how a supplier's bills are classified",
    kind: 'command',
    access: { permission: MAY_LAUNCH, scope: 'network' },
    input: reference.extend({ cnpj: field.taxId }),
    output: field.message,
  }),
};
