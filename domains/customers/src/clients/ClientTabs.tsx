import { Group, Stack, Text } from '@mantine/core';
import { permissionFor } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  CepField,
  DateField,
  FieldRow,
  type FieldSource,
  FigureField,
  FlagField,
  MaskedField,
  optionsOf,
  PasswordField,
  SelectField,
  StateField,
  TextField,
  useRights,
  WholeField,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { AgreementFilter } from '../agreements/AgreementFilter.tsx';
import { type ClientForm, clientsScreen, MARITAL_STATES, SEXES } from './clients.contract.ts';
import { useSeesClientData } from './client-data.ts';
import { PhotoField } from './PhotoField.tsx';

/** `novo_dependente` is a name that was typed and not yet added. Saving adds it. */
export type ClientValues = ClientForm & { cliente_id?: number; versao?: number; novo_dependente?: string };

interface TabProps {
  form: FieldSource<ClientValues>;
}

export const WITHHELD = 'Seu perfil não tem permissão para ver documentos, endereço e salário.';

const KINDS = optionsOf({ F: 'Física', J: 'Jurídica' });

function PersonFields({ form: { field } }: TabProps): ReactNode {
  const { today } = useCurrentStore();
  return (
    <>
      <FieldRow>
        <MaskedField mask="cpf" label="CPF" {...field('cli_cpf')} />
        <TextField label="RG" maxLength={20} {...field('cli_rg')} />
        <DateField label="Nascimento" past maxDate={today} {...field('cli_nascimento')} />
        <SelectField<'M' | 'F' | ''> label="Sexo" clearable options={optionsOf(SEXES)} {...field('cli_sexo')} />
      </FieldRow>
      <FieldRow>
        <SelectField<keyof typeof MARITAL_STATES | ''>
          label="Estado civil"
          clearable
          options={optionsOf(MARITAL_STATES)}
          {...field('cli_estado_civil')}
        />
        <TextField label="Cônjuge" maxLength={50} {...field('cli_conjuge')} />
        <TextField label="Mãe" maxLength={50} {...field('cli_mae')} />
        <TextField label="Pai" maxLength={50} {...field('cli_pai')} />
      </FieldRow>
    </>
  );
}

export function PersonalTab({ form }: TabProps): ReactNode {
  const { values, field, change } = form;
  const seesData = useSeesClientData();
  const isCompany = values.pessoa === 'J';
  return (
    <Group align="flex-start" gap="md">
      <Stack gap="sm" flex="1 1 520px">
        <FieldRow>
          <TextField
            label={isCompany ? 'Razão social' : 'Nome'}
            required
            data-autofocus
            maxLength={50}
            {...field('cliente')}
          />
          <SelectField
            label="Pessoa"
            w={166}
            options={KINDS}
            value={values.pessoa}
            onChange={(pessoa: 'F' | 'J') => pessoa !== values.pessoa && change({ pessoa, cli_cpf: '' })}
          />
        </FieldRow>
        {!seesData ? (
          <Text size="sm" c="dimmed">
            {WITHHELD}
          </Text>
        ) : isCompany ? (
          <FieldRow>
            <MaskedField mask="cnpj" label="CNPJ" {...field('cli_cpf')} />
            <TextField label="Inscrição estadual" maxLength={20} {...field('cli_rg')} />
          </FieldRow>
        ) : (
          <PersonFields form={form} />
        )}
        <FieldRow>
          <MaskedField mask="phone" label="Telefone" w={166} {...field('cli_telefone')} />
          <MaskedField
            mask="phone"
            label="Celular"
            w={166}
            {...field('cli_celular')}
            onChange={(cli_celular) =>
              change({ cli_celular, ddd_celular: /^[1-9]\d(?=\d{8})/.exec(cli_celular)?.[0] ?? null })
            }
          />
          <TextField label="E-mail" type="email" maxLength={150} {...field('cli_email')} />
        </FieldRow>
        <FieldRow>
          <TextField label="Cartão fidelidade" w={166} maxLength={20} {...field('cli_cartao')} />
          <DateField label="Cliente desde" w={166} {...field('cli_data_cadastro')} />
          <TextField label="Responsável" maxLength={50} {...field('responsavel')} />
        </FieldRow>
      </Stack>
      <PhotoField {...field('cli_foto')} />
    </Group>
  );
}

export function AddressTab({ form: { field, change } }: TabProps): ReactNode {
  return (
    <>
      <FieldRow>
        <CepField
          w={130}
          {...field('cli_cep')}
          onAddress={({ logradouro, bairro, localidade, uf }) =>
            change({ cli_endereco: logradouro, cli_bairro: bairro, cli_cidade: localidade, cli_uf: uf })
          }
        />
        <TextField label="Endereço" maxLength={100} {...field('cli_endereco')} />
        <TextField label="Número" w={110} maxLength={10} {...field('cli_numero')} />
      </FieldRow>
      <FieldRow>
        <TextField label="Complemento" maxLength={50} {...field('cli_complemento')} />
        <TextField label="Referência" maxLength={50} {...field('cli_referencia')} />
      </FieldRow>
      <FieldRow>
        <TextField label="Bairro" maxLength={100} {...field('cli_bairro')} />
        <TextField label="Cidade" maxLength={100} {...field('cli_cidade')} />
        <StateField label="UF" w={110} clearable {...field('cli_uf')} />
      </FieldRow>
    </>
  );
}

export const CREDIT_FIELDS = [
  'convenio_id',
  'cli_empresa',
  'cli_chapa',
  'cli_limite',
  'cli_salario',
  'cli_dia_pagamento',
  'cli_prazo',
  'dias_aviso',
  'email_clientapp',
  'cli_senha',
  'senha_clientapp',
  'integracao_id',
];

export function CreditTab({ form: { values, field, change } }: TabProps): ReactNode {
  const { can } = useRights();
  const seesData = useSeesClientData();
  const password = {
    autoComplete: 'new-password',
    placeholder: values.cliente_id ? 'Em branco, fica como está' : undefined,
  };
  return (
    <>
      <FieldRow>
        <AgreementFilter
          label="Convênio"
          {...field('convenio_id')}
          onChange={(id: number) => change({ convenio_id: id || null })}
        />
        <TextField label="Empresa" maxLength={30} {...field('cli_empresa')} />
        <TextField label="Chapa" maxLength={12} {...field('cli_chapa')} />
        {seesData && <FigureField kind="money" label="Salário" {...field('cli_salario')} />}
      </FieldRow>
      <FieldRow>
        <FigureField kind="money" label="Limite" {...field('cli_limite')} />
        <WholeField label="Dia de pagamento" max={31} {...field('cli_dia_pagamento')} />
        <WholeField label="Prazo em dias" max={365} {...field('cli_prazo')} />
        <TextField label="Código no sistema da loja" maxLength={40} {...field('integracao_id')} />
      </FieldRow>
      <Group gap="xl" my={6}>
        <FlagField label="Permitir crediário" {...field('permitir_crediario')} />
        <FlagField
          label="Bloqueado"
          disabled={!can(permissionFor(clientsScreen, 'bloquear'))}
          {...field('cli_bloqueado')}
        />
        <FlagField label="Inativo" {...field('cli_inativo')} />
        <FlagField label="Cliente especial" {...field('cli_especial')} />
        <FlagField label="Incluído no CDI" {...field('cli_cdi')} />
      </Group>
      <FieldRow>
        <PasswordField label="Senha de compra" {...password} {...field('cli_senha')} />
        <TextField label="E-mail do aplicativo" type="email" maxLength={150} {...field('email_clientapp')} />
        <PasswordField label="Senha do aplicativo" {...password} {...field('senha_clientapp')} />
      </FieldRow>
      <FieldRow>
        <WholeField label="Dias de aviso" w={130} max={31} {...field('dias_aviso')} />
        <FlagField label="Avisos por SMS e WhatsApp" {...field('avisos_sms')} />
        <FlagField label="Avisos por e-mail" {...field('avisos_email')} />
      </FieldRow>
    </>
  );
}
