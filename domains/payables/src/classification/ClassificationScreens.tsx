import { RegisterScreen } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { chartOfAccounts, costCentres, establishments } from './classification.contract.ts';

export function ChartOfAccountsScreen(): ReactNode {
  return <RegisterScreen register={chartOfAccounts} title="Cadastro de Plano de Contas" label="Plano de Contas" />;
}

export function EstablishmentsScreen(): ReactNode {
  return <RegisterScreen register={establishments} title="Cadastro de Estabelecimentos" label="Estabelecimento" />;
}

export function CostCentresScreen(): ReactNode {
  return <RegisterScreen register={costCentres} title="Cadastro de Centros de Custo" label="Centro de Custo" />;
}
