import { completeTaxId } from '@webgestor/core';
import type { Company } from './fiscal-xml.ts';

// All made up.

const BRANCHES = [
  'Centro',
  'Jardim das Flores',
  'Vila Nova',
  'Rodoviária',
  'Alto da Serra',
  'Beira-Rio',
  'Universitário',
  'Mercado',
];

export const NETWORK_NAME = 'Drogarias Ipê';

export function sampleStore(index: number): Company {
  const lap = Math.floor(index / BRANCHES.length);
  return {
    cnpj: completeTaxId(`99000111${String(index + 1).padStart(4, '0')}`),
    name: `${NETWORK_NAME} Ltda`,
    tradeName: `Ipê ${BRANCHES[index % BRANCHES.length]}${lap > 0 ? ` ${lap + 1}` : ''}`,
    uf: 'SP',
    city: 'Campinas',
  };
}

function supplier(index: number, name: string, city: string, uf = 'SP'): Company {
  return { cnpj: completeTaxId(`9910020${index}0001`), name, uf, city };
}

export const SUPPLIERS = {
  medicines: supplier(1, 'Distribuidora Jequitibá de Medicamentos Ltda', 'Ribeirão Preto'),
  generics: supplier(2, 'Buriti Genéricos e Similares S.A.', 'Anápolis', 'GO'),
  beauty: supplier(3, 'Manacá Higiene e Beleza Ltda', 'Jundiaí'),
  general: supplier(4, 'Atacado Araucária Saúde Ltda', 'Londrina', 'PR'),
};
