import type { StoryObj } from '@storybook/react-vite';
import { IconPlugConnectedX } from '@tabler/icons-react';
import { field } from '@webgestor/contract';
import {
  Banner,
  ProgressBanner,
  CheckGroup,
  CodeField,
  FieldRow,
  FormModal,
  InlineForm,
  LongTextField,
  SecretDialog,
  StateField,
  TextField,
  useForm,
  WholeField,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';

export default { title: 'Kit/Record' };

const BLANK = { nome: '', estado: '', prazo: 30, dias: [1, 2], observacao: '' };
const DAYS = ['Segunda', 'Terça', 'Quarta', 'Quinta', 'Sexta'].map((label, index) => ({ value: index + 1, label }));

function Supplier({ inline, readOnly }: { inline?: boolean; readOnly?: boolean }): ReactNode {
  const form = useForm(BLANK, {
    validate: ({ nome }) => (nome ? {} : { nome: field.REQUIRED }),
    save: (values) => ({ msg: 'Registro gravado com sucesso!', values }),
  });
  const identity = (
    <FieldRow>
      <CodeField id={12} />
      <TextField label="Nome" required {...form.field('nome')} />
      <StateField label="Estado" w={90} {...form.field('estado')} />
      <WholeField label="Prazo" w={90} max={365} {...form.field('prazo')} />
    </FieldRow>
  );
  if (inline)
    return (
      <InlineForm form={form} submitLabel="Salvar">
        {identity}
      </InlineForm>
    );
  return (
    <FormModal
      title="Fornecedor"
      size="lg"
      form={form}
      readOnly={readOnly}
      tabHeight={160}
      tabs={[
        { label: 'Dados', content: identity },
        {
          label: 'Entregas',
          content: <CheckGroup label="Todos os dias" columns={3} options={DAYS} {...form.field('dias')} />,
        },
        {
          label: 'Observação',
          blocked: !form.values.nome && 'Informe o nome primeiro.',
          content: <LongTextField aria-label="Observação" maxLength={250} {...form.field('observacao')} />,
        },
      ]}
    />
  );
}

function Secret(): ReactNode {
  const [isOpen, setOpen] = useState(true);
  return (
    isOpen && (
      <SecretDialog
        title="Link de nova senha"
        secret="https://painel.example.com/redefinir?codigo=exemplo"
        onClose={() => setOpen(false)}
      >
        Entregue este link somente ao usuário.
      </SecretDialog>
    )
  );
}

export const WithTabs: StoryObj = { render: () => <Supplier /> };
export const ReadOnly: StoryObj = { render: () => <Supplier readOnly /> };
export const OnThePage: StoryObj = { render: () => <Supplier inline /> };
export const ShownOnce: StoryObj = { render: () => <Secret /> };
export const UnderWay: StoryObj = {
  render: () => <ProgressBanner tarefa="Preparando as estatísticas" feito={3} total={8} />,
};
export const Warning: StoryObj = {
  render: () => (
    <Banner color="orange" Icon={IconPlugConnectedX} link={{ to: '/', label: 'Ver as lojas' }}>
      Existem lojas com integração parada!
    </Banner>
  ),
};
