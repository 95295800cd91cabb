import type { RowIn } from '@webgestor/contract';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import {
  CheckGroup,
  CodeField,
  column,
  type Column,
  FieldRow,
  type FieldSource,
  FigureField,
  FlagField,
  MaskedField,
  type OpenRecord,
  PasswordField,
  RecordModal,
  RegisterList,
  TextField,
  useRegisterForm,
  useRights,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import type { z } from 'zod';
import { ACCESS_FLAGS, SELLER_ACCESS, type SellerAccess, sellerPasswordErrors, sellers } from './sellers.contract.ts';

type Seller = RowIn<typeof sellers>;
type Values = Partial<Seller & z.output<typeof sellers.input>>;

const COLUMNS: Column<Seller>[] = [
  column.yesOrNo('ativo', 'Ativo'),
  column.yesOrNo('adm', 'Administrador', { width: 120 }),
  column.taxId('cpf', 'CPF'),
  column.text('loja', 'Loja'),
];

const BLANK: Values = {
  vendedor: '',
  cpf: '',
  fator_comissao: '100',
  ativo: true,
  adm: false,
  fp: false,
  senha: '',
  senha_fp: '',
  confirma_senha_fp: '',
};

function PersonTab({ form: { field, values } }: { form: FieldSource<Values> }): ReactNode {
  const secret = {
    autoComplete: 'new-password',
    placeholder: values.vendedor_id ? 'Em branco, mantém a atual' : undefined,
  };
  const { todas_as_lojas } = useRights();
  return (
    <>
      <FieldRow>
        <CodeField id={values.vendedor_id} />
        <TextField label="Vendedor" required data-autofocus {...field('vendedor')} />
        <FlagField label="Ativo" {...field('ativo')} />
        <FlagField label="Administrador" {...field('adm')} />
      </FieldRow>
      <FieldRow>
        <MaskedField mask="cpf" label="CPF" required w={170} {...field('cpf')} />
        <StoreField
          label="Loja de origem"
          all={todas_as_lojas || !values.filial_id ? 'Todas as lojas' : undefined}
          required
          {...field('filial_id')}
        />
        <FigureField kind="percent" label="Fator de comissão" required w={150} {...field('fator_comissao')} />
      </FieldRow>
      <PasswordField
        label="Senha"
        description="A que o vendedor digita no sistema da loja."
        w={320}
        required={!values.vendedor_id}
        {...secret}
        {...field('senha')}
      />
      <FlagField label="Atende pelo Farmácia Popular" {...field('fp')} />
      <FieldRow>
        <PasswordField label="Senha do Farmácia Popular" disabled={!values.fp} {...secret} {...field('senha_fp')} />
        <PasswordField label="Confirme a senha" disabled={!values.fp} {...secret} {...field('confirma_senha_fp')} />
      </FieldRow>
    </>
  );
}

function AccessTab({ form: { values, change } }: { form: FieldSource<Values> }): ReactNode {
  return Object.entries(SELLER_ACCESS).map(([group, flags]) => (
    <CheckGroup
      key={group}
      label={group}
      columns={4}
      options={Object.entries<string>(flags).map(([value, label]) => ({ value: value as SellerAccess, label }))}
      value={ACCESS_FLAGS.filter((name) => values[name])}
      onChange={(on) => change(Object.fromEntries(ACCESS_FLAGS.map((name) => [name, on.includes(name)])))}
    />
  ));
}

function SellerModal(record: OpenRecord<Seller>): ReactNode {
  const { store } = useCurrentStore();
  const form = useRegisterForm<Values>(
    sellers,
    record,
    { ...BLANK, filial_id: store?.filial_id },
    {
      validate: (values, saved) => sellerPasswordErrors(values, saved.vendedor_id ? saved : null),
    },
  );
  const isOthers = !useRights().todas_as_lojas && Boolean(form.saved.vendedor_id) && !form.saved.filial_id;
  return (
    <RecordModal
      of={sellers}
      readOnly={isOthers}
      removable={!isOthers}
      title="Vendedor"
      size={880}
      form={form}
      tabHeight={420}
      tabs={[
        { label: 'Dados Pessoais', content: <PersonTab form={form} /> },
        { label: 'Acessos', content: <AccessTab form={form} /> },
      ]}
    />
  );
}

export function SellersScreen(): ReactNode {
  return (
    <RegisterList register={sellers} title="Cadastro de Vendedores" label="Vendedor" columns={COLUMNS}>
      {(record) => <SellerModal {...record} />}
    </RegisterList>
  );
}
