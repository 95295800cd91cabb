import type { AuditFields } from '@webgestor/server';
import { ACCOUNT_KINDS } from './accounts/accounts.contract.ts';
import { BRANDS, METHOD_NAMES } from './cards/card-names.ts';

export const auditFields: AuditFields = {
  labels: {
    bandeira: 'Bandeira',
    codigo_banco: 'Banco',
    conta_financeira: 'Conta',
    conta_financeira_id: 'Conta',
    data_abertura: 'Dia do saldo inicial',
    desde_parcelas: 'A partir de parcelas',
    dias_contestacao: 'Dias para contestar',
    dias_pagamento: 'Dias para pagar',
    modalidade: 'Modalidade',
    numero_conta: 'Número da conta',
    prazo_dias: 'Prazo em dias',
    recolhe_caixas: 'Recolhe os caixas',
    saldo_inicial: 'Saldo inicial',
    tarifa: 'Tarifa por venda',
    taxa_percentual: 'Taxa (%)',
    tipo_conta: 'Tipo de conta',
    vigente_desde: 'Vale desde',
  },
  choices: { bandeira: BRANDS, modalidade: METHOD_NAMES, tipo_conta: ACCOUNT_KINDS },
  references: { conta_financeira_id: ['contas_financeiras', 'conta_financeira'] },
  hidden: ['chave_ofx'],
};
