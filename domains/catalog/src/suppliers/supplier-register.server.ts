import { field, refusal, refuseErrors } from '@webgestor/contract';
import { serveRegister, type Stored } from '@webgestor/server';
import { saveTerms, withTerms } from '../terms/terms.server.ts';
import { MISSING_FIELDS, supplierErrors, suppliers } from './supplier-register.contract.ts';

export const supplierRegisterArea = serveRegister(suppliers, {
  rows: (_work, storeId) => withTerms('fornecedores', storeId),
  duplicate: { field: 'forn_cnpj', message: 'Já existe um fornecedor com este CNPJ ou CPF.' },
  prepare(_work, input) {
    const errors = supplierErrors(input);
    const missing = Object.keys(errors).find((name) => errors[name] === field.REQUIRED);
    if (missing) throw refusal('invalid-input', MISSING_FIELDS, { field: missing });
    refuseErrors(errors);
    const own = Object.entries(input).filter(([name]) => name === 'fornecedor' || name.startsWith('forn_'));
    return {
      ...Object.fromEntries(own),
      forn_laboratorio: !!input.forn_laboratorio,
      forn_distribuidora: !!input.forn_distribuidora,
    };
  },
  afterSave: (work, { fornecedor_id, fornecedor }: Stored<'fornecedores'>, before, input) =>
    saveTerms(work, 'fornecedores', {
      ...input,
      id: fornecedor_id,
      name: fornecedor,
      isNew: !before,
      padrao_comissao_id: input.padrao_comissao_id ?? null,
      desconto_maximo: input.desconto_maximo || '0',
    }),
});
