import { field, type FieldErrors } from '@webgestor/contract';
import { cleanTaxId, isValidCnpj, isValidCpf, parsePhone } from '@webgestor/core';
import { z } from 'zod';

/** A number that people write with a mask, kept as its digits. */
function digits(
  shape: RegExp,
  message: string,
  read?: (typed: string) => string | null,
): ReturnType<typeof field.orBlank> {
  return field.orBlank(
    z
      .string()
      .overwrite((typed) => read?.(typed) ?? typed.replace(/[\s().-]/g, ''))
      .regex(shape, message),
  );
}

export const phone = digits(/^\d{8,11}$/, 'Informe o telefone com DDD, como (11) 98765 4321', parsePhone);
export const postalCode = digits(/^\d{8}$/, 'O CEP tem 8 dígitos');

export const optionalDate = z.union([z.literal(''), field.date], 'Data Inválida!').nullish();

/** Who the client is and how to reach them. */
export const personalFields = {
  cliente: field.requiredText(50),
  pessoa: z.enum(['F', 'J']).optional(),
  cli_cpf: field.text(20).overwrite(cleanTaxId).nullish(),
  /** An RG, or a company's state registration, with its punctuation. */
  cli_rg: field.optionalText(20),
  cli_cartao: digits(/^\d{1,20}$/, 'O cartão tem só números, até 20'),
  cli_nascimento: optionalDate,
  cli_sexo: z.enum(['M', 'F', '']).nullish(),
  cli_telefone: phone,
  ddd_celular: digits(/^\d\d$/, 'O DDD tem 2 dígitos'),
  cli_celular: phone,
  cli_email: field.orBlank(field.email),
  cli_cep: postalCode,
  cli_endereco: field.optionalText(100),
  cli_numero: field.optionalText(10),
  cli_complemento: field.optionalText(50),
  cli_referencia: field.optionalText(50),
  cli_bairro: field.optionalText(100),
  cli_cidade: field.optionalText(100),
  cli_uf: field.orBlank(field.state),
  cli_empresa: field.optionalText(30),
  cli_chapa: field.optionalText(12),
};

export const creditTerms = {
  convenio_id: field.optionalId,
  cli_limite: field.orBlank(field.money),
  cli_dia_pagamento: field.whole(0, 31).optional(),
  cli_prazo: field.whole(0, 365).optional(),
};

/** A client as a store pushes it. It needs a CPF or CNPJ, or the store's own code in `integracao_id`. */
export const storeClient = z.object({ ...personalFields, ...creditTerms, integracao_id: field.optionalText(40) });

export type StoreClient = z.output<typeof storeClient>;

interface Identity {
  pessoa?: 'F' | 'J';
  cli_cpf?: string | null;
}

/** When it is not given, the tax id tells. */
export function personKind({ pessoa, cli_cpf }: Identity): 'F' | 'J' {
  return pessoa ?? (cleanTaxId(cli_cpf ?? '').length > 11 ? 'J' : 'F');
}

export function taxIdErrors(client: Identity): FieldErrors {
  if (!client.cli_cpf) return {};
  if (personKind(client) === 'F')
    return isValidCpf(client.cli_cpf) ? {} : { cli_cpf: 'Por favor digite um CPF válido!' };
  return isValidCnpj(client.cli_cpf) ? {} : { cli_cpf: 'Por favor digite um CNPJ válido!' };
}
