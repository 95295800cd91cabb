import { Group } from '@mantine/core';
import { fieldErrors, type OutputOf } from '@webgestor/contract';
import { cleanStateRegistration } from '@webgestor/core';
import {
  CepField,
  CodeField,
  FieldRow,
  type FieldSource,
  FlagField,
  LongTextField,
  MaskedField,
  RecordModal,
  StateField,
  TextField,
  useForm,
  useServices,
  WholeField,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type Agreement, agreements, agreementsContract, type Discount } from './agreements.contract.ts';
import { DiscountsTab } from './DiscountsTab.tsx';

type Stored = OutputOf<typeof agreementsContract.read> | null;
type Values = Partial<Agreement> & { descontoConv: Discount[] };

const valuesOf = (stored: Stored): Values => ({
  convenio: '',
  ...stored?.lista[0],
  descontoConv: stored?.descontos.map((terms) => ({ ...terms, mark_up: terms.mark_up ?? '0.00' })) ?? [],
});

function AgreementFields({ form: { values, field, change } }: { form: FieldSource<Values> }): ReactNode {
  return (
    <>
      <FieldRow>
        <CodeField id={values.convenio_id} />
        <TextField label="Convênio" required data-autofocus maxLength={50} {...field('convenio')} />
        <TextField label="Razão social" maxLength={50} {...field('conv_razao')} />
      </FieldRow>
      <FieldRow>
        <MaskedField mask="cnpj" label="CNPJ" {...field('conv_cnpj')} />
        <TextField
          label="Inscrição estadual"
          maxLength={20}
          {...field('conv_inscrestadual')}
          onBlur={() =>
            values.conv_inscrestadual &&
            change({ conv_inscrestadual: cleanStateRegistration(values.conv_inscrestadual) })
          }
        />
        <WholeField label="Dia de fechamento" max={31} {...field('conv_dia_fechamento')} />
      </FieldRow>
      <FieldRow>
        <CepField
          w={110}
          {...field('conv_cep')}
          onAddress={({ logradouro, bairro, localidade, uf }) =>
            change({ conv_endereco: logradouro, conv_bairro: bairro, conv_cidade: localidade, conv_uf: uf })
          }
        />
        <TextField label="Endereço" maxLength={100} {...field('conv_endereco')} />
        <TextField label="Bairro" w={150} maxLength={100} {...field('conv_bairro')} />
        <TextField label="Cidade" w={150} maxLength={100} {...field('conv_cidade')} />
        <StateField label="UF" w={96} clearable {...field('conv_uf')} />
      </FieldRow>
      <FieldRow>
        <MaskedField mask="phone" label="Telefone" {...field('conv_telefone')} />
        <MaskedField mask="phone" label="Celular" {...field('conv_fax')} />
        <TextField label="E-mail" type="email" maxLength={150} {...field('conv_email')} />
      </FieldRow>
      <Group gap="xl" mt={6}>
        <FlagField label="Bloqueado" {...field('conv_bloqueio')} />
        <FlagField label="Permitir preço de promoção" {...field('convenio_especial')} />
        <FlagField label="Sem desconto em compra parcelada" {...field('desconto_parc')} />
      </Group>
    </>
  );
}

export function AgreementForm({ stored, onClosed }: { stored: Stored; onClosed: () => void }): ReactNode {
  const { api } = useServices();
  const form = useForm<Values>(valuesOf(stored), {
    validate: (values) => fieldErrors(agreements.input, values),
    async save(values) {
      const { msg, retorno } = await api(values.convenio_id ? agreements.update : agreements.create, values);
      return { msg, values: valuesOf(await api(agreementsContract.read, { convenio_id: retorno.insert_id })) };
    },
    removal: { question: 'Deseja excluir o convênio ?', remove: (values) => api(agreements.remove, values) },
    onClosed,
  });
  return (
    <RecordModal
      of={agreements}
      title="Convênio"
      size={860}
      tabHeight={396}
      form={form}
      tabs={[
        { label: 'Dados Convênios', content: <AgreementFields form={form} /> },
        {
          label: 'Descontos',
          fields: ['descontoConv'],
          blocked: !form.values.convenio_id && 'Convênio ainda não cadastrado!',
          content: (
            <DiscountsTab
              rows={form.values.descontoConv}
              errors={form.errors}
              onChange={form.field('descontoConv').onChange}
            />
          ),
        },
        {
          label: 'Observação',
          fields: ['conv_observacao'],
          content: <LongTextField label="Observação" maxLength={250} {...form.field('conv_observacao')} />,
        },
      ]}
    />
  );
}
