import { type DataRight, field } from '@webgestor/contract';
import { z } from 'zod';

export const ADDRESS_FIELDS = [
  'cli_cep',
  'cli_endereco',
  'cli_numero',
  'cli_complemento',
  'cli_referencia',
  'cli_bairro',
  'cli_cidade',
  'cli_uf',
] as const;

/** A client's documents and what they state, address and salary. */
export const PROTECTED_FIELDS = [
  'cli_cpf',
  'cli_rg',
  'cli_nascimento',
  'cli_estado_civil',
  'cli_conjuge',
  'cli_mae',
  'cli_pai',
  ...ADDRESS_FIELDS,
  'cli_salario',
] as const;

export const CLIENT_DATA_RIGHT: DataRight = {
  name: 'DadosClientes',
  title: 'Documentos, endereço e salário dos clientes',
  holders: ['Gerente', 'Financeiro'],
  audited: { clientes: PROTECTED_FIELDS },
};

/** A client's CPF or CNPJ in an answer. */
export const clientTaxId = field.guarded(CLIENT_DATA_RIGHT.name, z.string());
