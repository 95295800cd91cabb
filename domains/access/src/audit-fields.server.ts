import type { AuditFields } from '@webgestor/server';
import { SELLER_ACCESS } from './sellers/sellers.contract.ts';

export const auditFields: AuditFields = {
  labels: {
    acessos: 'Acessos',
    adm: 'Administrador',
    criada_em: 'Criada em',
    fator_comissao: 'Fator de comissão (%)',
    linhas_por_pagina: 'Linhas por página',
    nome_perfil: 'Nome do perfil',
    perfil_id: 'Perfil de acesso',
    permissoes: 'Permissões',
    relatorios: 'Relatórios bloqueados',
    relatorios_liberados: 'Relatórios liberados',
    storeIds: 'Lojas',
    usuario: 'Nome',
  },
  choices: {
    acessos: Object.fromEntries(
      Object.entries(SELLER_ACCESS).flatMap(([group, labels]) =>
        Object.entries<string>(labels).map(([flag, label]) => [flag, `${group}: ${label}`]),
      ),
    ),
  },
  references: {
    perfil_id: ['perfis', 'nome_perfil'],
  },
};
