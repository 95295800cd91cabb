import type { AuditFields } from '@webgestor/server';

export const auditFields: AuditFields = {
  labels: {
    ano_refer: 'Ano de referência',
    cab_nota_id: 'Código da nota',
    centro_custo: 'Centro de custo',
    centro_custo_id: 'Centro de custo',
    conta_origem_id: 'Conta de origem',
    contpag_datapag: 'Pagamento',
    contpag_emissao: 'Emissão',
    contpag_num_doc: 'Documento',
    contpag_observ: 'Observação',
    contpag_transferido: 'Valor transferido',
    contpag_valorpago: 'Valor pago',
    excluida_em: 'Excluída em',
    linha_digitavel: 'Linha digitável',
    mes_refer: 'Mês de referência',
    paga_com_credito: 'Abatida com crédito',
    plano_contas: 'Plano de contas',
    plano_contas_id: 'Plano de contas',
    referencia: 'Referência',
  },
  references: {
    centro_custo_id: ['centros_custo', 'centro_custo'],
    estabelecimento_id: ['estabelecimentos', 'estabelecimento'],
    favorecido_id: ['favorecidos', 'favorecido'],
    plano_contas_id: ['plano_contas', 'plano_contas'],
  },
};
