import type { Party } from '@webgestor/core';
import type { NewStore } from './stores.contract.ts';

/** The store that a fiscal document describes, for an administrator to add. */
export function storeFromParty(party: Party, fallbackState: string): NewStore {
  return {
    fantasia: (party.tradeName ?? party.name).slice(0, 60),
    razao_social: party.name.slice(0, 60),
    cnpj: party.taxId ?? '',
    estado: party.uf ?? fallbackState,
    inscricao: party.stateRegistration,
    cep: party.postalCode,
    endereco: party.street,
    numero: party.number,
    bairro: party.district,
    cidade: party.city,
  };
}
