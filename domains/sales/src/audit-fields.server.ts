import type { AuditFields } from '@webgestor/server';

export const auditFields: AuditFields = {
  labels: {
    farmacia_popular: 'Farmácia Popular',
    ignorar: 'Textos ignorados',
    pbm: 'PBM',
    valor_abertura: 'Valor de abertura',
  },
};
