import { endpoint, field, SIGNED_IN } from '@webgestor/contract';
import type { Party } from '@webgestor/core';
import { z } from 'zod';

/** A supplier as its own invoice describes it. */
export const supplierDetails = z.object({
  fornecedor: field.requiredText(100),
  forn_cnpj: field.taxId,
  forn_inscrestadual: field.text(100).nullish(),
  forn_cep: field.text(100).nullish(),
  forn_endereco: field.text(100).nullish(),
  forn_ender_num: field.text(100).nullish(),
  forn_bairro: field.text(100).nullish(),
  forn_cidade: field.text(100).nullish(),
  forn_uf: field.text(100).nullish(),
  forn_telefone: field.text(100).nullish(),
});

export type SupplierDetails = z.output<typeof supplierDetails>;

export function supplierFromParty(party: Party): SupplierDetails {
  return {
    fornecedor: party.name || 'Fornecedor sem nome',
    forn_cnpj: party.taxId ?? '',
    forn_inscrestadual: party.stateRegistration,
    forn_cep: party.postalCode,
    forn_endereco: party.street,
    forn_ender_num: party.number,
    forn_bairro: party.district,
    forn_cidade: party.city,
    forn_uf: party.uf,
    forn_telefone: party.phone,
  };
}

export const suppliersContract = {
  options: endpoint({
    method: 'GET',
    path: 'fornecedor/selectList.php',
    summary: 'Every supplier, for a select',
    kind: 'query',
    access: SIGNED_IN,
    input: field.nothing,
    output: field.listOf(z.object({ fornecedor_id: field.id, fornecedor: z.string(), forn_cnpj: z.string() })),
  }),
};
