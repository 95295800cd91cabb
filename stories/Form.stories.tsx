import { SimpleGrid } from '@mantine/core';
import type { StoryObj } from '@storybook/react-vite';
import { field, fieldErrors } from '@webgestor/contract';
import { STATES } from '@webgestor/core';
import {
  DateField,
  FigureField,
  FlagField,
  FormModal,
  MaskedField,
  PasswordField,
  SelectField,
  TextField,
  useForm,
  WholeField,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { z } from 'zod';

export default { title: 'Kit/Form' };

const schema = z.object({
  nome: field.requiredText(50),
  cpf: field.cpf,
  cnpj: field.cnpj,
  valor: field.money,
  dia: field.date,
});
const values = {
  nome: '',
  senha: '',
  cpf: '',
  cnpj: '12ABC34501DE35',
  cep: '',
  telefone: '',
  valor: '1234.50',
  desconto: '7.5',
  prazo: 30,
  dia: '2026-03-10',
  hora: '08:30',
  uf: 'SP',
  ativo: true,
};

function EveryField({ readOnly }: { readOnly?: boolean }): ReactNode {
  const form = useForm(values, {
    validate: (typed) => fieldErrors(schema, typed),
    save: (typed) => ({ msg: JSON.stringify(typed), values: typed }),
  });
  return (
    <FormModal title="Todos os campos" form={form} size="xl" readOnly={readOnly}>
      <SimpleGrid cols={3}>
        <TextField label="Nome" required {...form.field('nome')} />
        <PasswordField label="Senha" {...form.field('senha')} />
        <MaskedField mask="cpf" label="CPF" required {...form.field('cpf')} />
        <MaskedField mask="cnpj" label="CNPJ" required {...form.field('cnpj')} />
        <MaskedField mask="cep" label="CEP" {...form.field('cep')} />
        <MaskedField mask="phone" label="Telefone" {...form.field('telefone')} />
        <FigureField kind="money" label="Valor" required {...form.field('valor')} />
        <FigureField kind="percent" label="Desconto" {...form.field('desconto')} />
        <WholeField label="Prazo" max={365} {...form.field('prazo')} />
        <DateField label="Dia" required {...form.field('dia')} />
        <MaskedField mask="time" label="Hora" {...form.field('hora')} />
        <SelectField
          label="Estado"
          options={STATES.map(({ uf, name }) => ({ value: uf, label: name }))}
          {...form.field('uf')}
        />
      </SimpleGrid>
      <FlagField label="Ativo" {...form.field('ativo')} />
    </FormModal>
  );
}

export const Editable: StoryObj = { render: () => <EveryField /> };
export const ReadOnly: StoryObj = { render: () => <EveryField readOnly /> };
