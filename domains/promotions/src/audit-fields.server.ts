import type { AuditFields } from '@webgestor/server';

export const auditFields: AuditFields = {
  labels: {
    data_cadastro: 'Data do cadastro',
    data_encerramento: 'Encerramento',
    horario_fim: 'Horário final',
    horario_inicio: 'Horário inicial',
    sabado: 'Sábado',
    tabloid: 'Tabloide',
    terca: 'Terça',
  },
};
