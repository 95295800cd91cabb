import { Text } from '@mantine/core';
import { findState, STATES } from '@webgestor/core';
import {
  CepField,
  CheckGroup,
  CodeField,
  DigitsField,
  FieldRow,
  fieldsOf,
  type FieldSource,
  type FormTab,
  MaskedField,
  optionsOf,
  RegisterField,
  SelectField,
  StateField,
  TextField,
} from '@webgestor/ui';
import type { ComponentProps, ReactNode } from 'react';
import { priceCentrals } from '../centrals/centrals.contract.ts';
import { RULED_FIELDS, type StoreForm } from './stores.contract.ts';

const ACCENTED: Partial<Record<string, string>> = {
  Araguaina: 'Araguaína',
  Belem: 'Belém',
  Cuiaba: 'Cuiabá',
  Eirunepe: 'Eirunepé',
  Maceio: 'Maceió',
  Sao_Paulo: 'São Paulo',
};

function zoneName(zone: string): string {
  const city = zone.slice('America/'.length);
  return ACCENTED[city] ?? city.replace('_', ' ');
}

const ZONES = [...new Set([...STATES.map(({ timeZone }) => timeZone), 'America/Noronha', 'America/Eirunepe'])]
  .sort()
  .map((value) => ({ value, label: zoneName(value) }));

type Address = Pick<StoreForm, 'cep' | 'endereco' | 'numero' | 'bairro'>;

function addressRow(
  { field }: Pick<FieldSource<Address>, 'field'>,
  onAddress: ComponentProps<typeof CepField>['onAddress'],
): ReactNode {
  return (
    <FieldRow>
      <CepField w={110} onAddress={onAddress} {...field('cep')} />
      <TextField label="Endereço" flex={2} {...field('endereco')} />
      <TextField label="Número" w={90} {...field('numero')} />
      <TextField label="Bairro" {...field('bairro')} />
    </FieldRow>
  );
}

function identityTab(form: FieldSource<StoreForm>): FormTab {
  const { field, values, change } = form;
  return {
    label: 'Loja',
    content: (
      <>
        <FieldRow>
          <CodeField id={values.filial_id} />
          <TextField label="Nome fantasia" required data-autofocus {...field('fantasia')} />
          <TextField label="Razão social" {...field('razao_social')} />
        </FieldRow>
        <FieldRow>
          <MaskedField mask="cnpj" label="CNPJ" required {...field('cnpj')} />
          <TextField label="Inscrição estadual" {...field('inscricao')} />
          <TextField label="Inscrição municipal" {...field('insc_municipal')} />
        </FieldRow>
        {addressRow(form, ({ logradouro, bairro, localidade }) =>
          change({ endereco: logradouro, bairro, cidade: localidade }),
        )}
        <FieldRow>
          <TextField label="Cidade" {...field('cidade')} />
          <StateField
            label="Estado"
            required
            w={90}
            {...field('estado')}
            onChange={(estado: string) => change({ estado, fuso: findState(estado)?.timeZone })}
          />
          <SelectField label="Fuso horário" w={200} options={ZONES} {...field('fuso')} />
        </FieldRow>
      </>
    ),
  };
}

function accountantTab(form: FieldSource<StoreForm>): FormTab {
  const accountant = fieldsOf(form, 'dadosContador');
  const { field } = accountant;
  return {
    label: 'Dados do contador',
    fields: ['dadosContador'],
    content: (
      <>
        <FieldRow>
          <TextField label="Nome" {...field('nome')} />
          <TextField label="CRC" w={150} {...field('crc')} />
        </FieldRow>
        <FieldRow>
          <MaskedField mask="cnpj" label="CNPJ" {...field('cnpj')} />
          <MaskedField mask="cpf" label="CPF" {...field('cpf')} />
          <MaskedField mask="phone" label="Telefone" {...field('telefone')} />
        </FieldRow>
        {addressRow(accountant, ({ logradouro, bairro }) => accountant.change({ endereco: logradouro, bairro }))}
        <FieldRow>
          <TextField label="E-mail" type="email" {...field('email')} />
          <DigitsField label="Código do município" w={200} length={7} {...field('cod_municipio')} />
        </FieldRow>
      </>
    ),
  };
}

export function storeTabs(form: FieldSource<StoreForm>): FormTab[] {
  return [identityTab(form), accountantTab(form)];
}

export function pricesTab({ field, values, change }: FieldSource<StoreForm>): FormTab {
  return {
    label: 'Preços',
    fields: ['central_id'],
    content: (
      <>
        <RegisterField
          register={priceCentrals}
          label="Central de preços"
          placeholder="A da matriz"
          w={320}
          {...field('central_id')}
        />
        <Text size="sm" c="dimmed">
          A loja vende pelos preços da central, exceto onde tiver os seus. Ao marcar um campo, ela perde os valores
          próprios dele e não pode mais alterá-lo. Uma central sempre define os seus.
        </Text>
        <CheckGroup
          label="Somente a central define"
          columns={2}
          options={optionsOf(RULED_FIELDS)}
          value={values.campos_da_central ?? []}
          onChange={(campos_da_central) => change({ campos_da_central })}
        />
      </>
    ),
  };
}
