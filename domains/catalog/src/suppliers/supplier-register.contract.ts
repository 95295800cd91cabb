import { endpoint, field, type FieldErrors, register, type RowIn, screen, SIGNED_IN } from '@webgestor/contract';
import { cleanStateRegistration, cleanTaxId, findState, isValidCnpj, isValidCpf } from '@webgestor/core';
import { z } from 'zod';
import { CATALOGUE_RIGHTS, share } from '../tables/tables.contract.ts';
import { spreadAnswer, spreading } from '../terms/terms.contract.ts';

const { optionalText } = field;

// Loose, since an invoice or a spreadsheet registers a supplier with whatever it has. A person's save must give more.
export const suppliers = register({
  screen: screen({
    ...CATALOGUE_RIGHTS,
    viewers: ['Financeiro', 'Consulta'],
    group: 'Cadastros',
    name: 'Fornecedores',
    title: 'Fornecedores',
    path: 'fornecedores',
  }),
  table: 'fornecedores',
  path: 'fornecedor/',
  noun: 'o fornecedor',
  idField: 'fornecedor_id',
  nameField: 'fornecedor',
  perStore: true,
  confidential: true,
  fields: {
    filial_id: field.id,
    fornecedor: field.requiredText(100),
    forn_cnpj: field.text(20).overwrite(cleanTaxId),
    forn_laboratorio: field.flag.optional(),
    forn_distribuidora: field.flag.optional(),
    forn_inscrestadual: field.text(100).overwrite(cleanStateRegistration).nullish(),
    forn_cep: field
      .text(100)
      .overwrite((cep) => cep.replace(/\D/g, ''))
      .nullish(),
    forn_endereco: optionalText(100),
    forn_ender_num: optionalText(100),
    forn_bairro: optionalText(100),
    forn_cidade: optionalText(100),
    forn_uf: field
      .text(100)
      .overwrite((uf) => findState(uf)?.uf ?? uf)
      .nullish(),
    forn_contato: optionalText(50),
    forn_telefone: optionalText(100),
    forn_fax: optionalText(20),
    forn_celular: optionalText(20),
    forn_email: field.orBlank(field.email),
    padrao_comissao_id: field.optionalId,
    desconto_maximo: field.orBlank(share),
  },
  derived: { percentual: field.decimalText.nullable(), central: z.string().nullable() },
  writeOnly: spreading,
  answers: spreadAnswer,
});

export type Supplier = RowIn<typeof suppliers>;

const REQUIRED_FIELDS = [
  'fornecedor',
  'forn_cnpj',
  'forn_inscrestadual',
  'forn_endereco',
  'forn_ender_num',
  'forn_bairro',
  'forn_cidade',
  'forn_uf',
  'forn_cep',
] as const;

export const MISSING_FIELDS = 'Campos obrigatórios não preenchidos!';

export function supplierErrors(supplier: Partial<Supplier>): FieldErrors {
  const { forn_cnpj = '', forn_uf, forn_cep, forn_laboratorio, forn_distribuidora } = supplier;
  const errors: FieldErrors = {};
  if (!isValidCnpj(forn_cnpj) && !isValidCpf(forn_cnpj))
    errors.forn_cnpj = `Por favor digite um ${forn_cnpj.length === 11 ? 'CPF' : 'CNPJ'} válido!`;
  if (forn_uf && !findState(forn_uf)) errors.forn_uf = 'Informe a sigla de um estado, como SP.';
  if (forn_cep && forn_cep.length !== 8) errors.forn_cep = 'Informe os 8 dígitos do CEP';
  if (forn_laboratorio && forn_distribuidora) errors.forn_distribuidora = 'Escolha laboratório ou distribuidora';
  for (const name of REQUIRED_FIELDS) if (!supplier[name]) errors[name] = field.REQUIRED;
  return errors;
}

const text = z.string().nullish();

export const lookUpRegistry = endpoint({
  method: 'POST',
  path: 'buscaCadastro',
  summary: 'What is known of a company by its `cnpj` (`infoFornecedor`), or of a product by its `ean` (`infoProd`)',
  kind: 'query',
  access: SIGNED_IN,
  input: z.object({
    funcao: z.enum(['infoFornecedor', 'infoProd']),
    cnpj: field.cnpj.optional(),
    ean: z
      .string()
      .regex(/^\d{1,14}$/)
      .optional(),
  }),
  output: field.listOf(
    z.object({
      fornecedor: text,
      ie: text,
      logradouro: text,
      numero: text,
      bairro: text,
      cidade: text,
      uf: text,
      cep: text,
      ean: text,
      produto: text,
      apresentacao: text,
      ncm: text,
      cest: text,
      registroms: text,
      pmc: text,
      substancia: text,
      laboratorio: text,
      prod_lista: z.enum(['+', '-', 'N']).nullish(),
      fornecedor_id: field.optionalId,
    }),
  ),
});
