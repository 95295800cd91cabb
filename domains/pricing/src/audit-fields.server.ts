import type { AuditFields } from '@webgestor/server';

export const auditFields: AuditFields = {
  labels: {
    alc: 'Área de Livre Comércio',
    aliquota: 'Alíquota (%)',
    aliquota_generico: 'Alíquota de genéricos (%)',
    desc_porc: 'Adicional (%)',
    integra_promocao: 'Integra promoção',
    precos: 'Preços',
    regra_pmc: 'Regra PMC',
  },
};
