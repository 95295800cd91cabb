import type { AuditFields } from '@webgestor/server';
import { REGIMES } from './companies.contract.ts';

export const regimeAuditFields: AuditFields = {
  labels: {
    aliquota_efetiva: 'Alíquota efetiva (%)',
    inicio_atividade: 'Abriu neste mês',
    raiz: 'Raiz do CNPJ',
    regime: 'Regime',
  },
  choices: { regime: REGIMES },
};
