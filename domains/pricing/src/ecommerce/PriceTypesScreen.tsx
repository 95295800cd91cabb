import { RegisterScreen } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { priceTypes } from './ecommerce.contract.ts';

export function PriceTypesScreen(): ReactNode {
  return (
    <RegisterScreen
      register={priceTypes}
      title="Cadastro de Tipos de Preço"
      label="Tipo de Preço"
      nameLabel="Canal de venda"
    />
  );
}
