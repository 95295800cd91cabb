import { field, messageOf, type Services } from '@webgestor/contract';
import { cleanStateRegistration, isValidCnpj } from '@webgestor/core';
import {
  CepField,
  CodeField,
  FieldRow,
  type FieldSource,
  FigureField,
  FlagField,
  MaskedField,
  type OpenRecord,
  RecordModal,
  RegisterField,
  StateField,
  TextField,
  useFollowUp,
  useServices,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { commissionPatterns } from '../tables/tables.contract.ts';
import { useTermsForm } from '../terms/use-terms.ts';
import { blanksFilled } from './blanks-filled.ts';
import {
  lookUpRegistry,
  MISSING_FIELDS,
  type Supplier,
  supplierErrors,
  suppliers,
} from './supplier-register.contract.ts';

type Values = Partial<Supplier>;

/** What the company registry knows of a new supplier. What was already typed stays. */
async function lookUpCompany({ api, dialogs }: Services, values: Values): Promise<Values | undefined> {
  if (values.fornecedor_id || !isValidCnpj(values.forn_cnpj ?? '')) return undefined;
  try {
    const [found] = (await api(lookUpRegistry, { funcao: 'infoFornecedor', cnpj: values.forn_cnpj })).lista;
    return blanksFilled(values, {
      fornecedor: found?.fornecedor ?? undefined,
      forn_inscrestadual: found?.ie,
      forn_cep: found?.cep,
      forn_endereco: found?.logradouro,
      forn_ender_num: found?.numero,
      forn_bairro: found?.bairro,
      forn_cidade: found?.cidade,
      forn_uf: found?.uf,
    });
  } catch (error) {
    dialogs.toast('CNPJ', messageOf(error));
    return undefined;
  }
}

function Address({ form }: { form: FieldSource<Values> }): ReactNode {
  return (
    <>
      <FieldRow>
        <CepField
          required
          w={120}
          {...form.field('forn_cep')}
          onAddress={({ logradouro, bairro, localidade, uf }) =>
            form.change({ forn_endereco: logradouro, forn_bairro: bairro, forn_cidade: localidade, forn_uf: uf })
          }
        />
        <TextField label="Endereço" required maxLength={100} {...form.field('forn_endereco')} />
        <TextField label="Número" required w={110} maxLength={20} {...form.field('forn_ender_num')} />
      </FieldRow>
      <FieldRow>
        <TextField label="Bairro" required maxLength={100} {...form.field('forn_bairro')} />
        <TextField label="Cidade" required maxLength={100} {...form.field('forn_cidade')} />
        <StateField label="UF" required w={110} {...form.field('forn_uf')} />
      </FieldRow>
    </>
  );
}

export function SupplierForm({ storeId, ...record }: OpenRecord<Supplier> & { storeId: number }): ReactNode {
  const services = useServices();
  const blank: Values = { filial_id: storeId, fornecedor: '', forn_cnpj: '', desconto_maximo: '0.00' };
  const { form, leaveCommission, leaveDiscount } = useTermsForm(suppliers, record, blank, {
    fields: ['padrao_comissao_id', 'desconto_maximo'],
    whose: 'deste fornecedor',
    cancellable: true,
    validate: supplierErrors,
    warning: (errors) => (Object.values(errors).includes(field.REQUIRED) ? MISSING_FIELDS : undefined),
  });
  const leaveTaxId = useFollowUp(form, 'forn_cnpj', (values) => lookUpCompany(services, values));
  const { values } = form;

  return (
    <RecordModal of={suppliers} title="Fornecedor" size={820} form={form}>
      <FieldRow>
        <CodeField id={values.fornecedor_id} />
        <MaskedField
          mask="taxId"
          label="CNPJ ou CPF"
          required
          data-autofocus
          w={190}
          onBlur={leaveTaxId}
          {...form.field('forn_cnpj')}
        />
        <TextField label="Nome" required maxLength={100} {...form.field('fornecedor')} />
      </FieldRow>
      <FieldRow>
        <TextField
          label="Inscrição estadual"
          required
          w={292}
          maxLength={20}
          {...form.field('forn_inscrestadual')}
          onBlur={() => form.change({ forn_inscrestadual: cleanStateRegistration(values.forn_inscrestadual ?? '') })}
        />
        <FlagField
          label="Laboratório"
          value={values.forn_laboratorio}
          onChange={(on) => form.change({ forn_laboratorio: on, forn_distribuidora: false })}
        />
        <FlagField
          label="Distribuidora"
          value={values.forn_distribuidora}
          onChange={(on) => form.change({ forn_distribuidora: on, forn_laboratorio: false })}
        />
      </FieldRow>
      <Address form={form} />
      <FieldRow>
        <TextField label="Contato" maxLength={50} {...form.field('forn_contato')} />
        <MaskedField mask="phone" label="Telefone" {...form.field('forn_telefone')} />
        <MaskedField mask="phone" label="Celular" {...form.field('forn_celular')} />
        <MaskedField mask="phone" label="Fax" {...form.field('forn_fax')} />
      </FieldRow>
      <FieldRow>
        <TextField type="email" label="E-mail" maxLength={150} {...form.field('forn_email')} />
        <RegisterField
          clearable
          register={commissionPatterns}
          label="Padrão de comissão"
          w={200}
          onBlur={leaveCommission}
          {...form.field('padrao_comissao_id')}
        />
        <FigureField
          kind="percent"
          label="Desconto máximo"
          w={150}
          onBlur={leaveDiscount}
          {...form.field('desconto_maximo')}
        />
      </FieldRow>
    </RecordModal>
  );
}
