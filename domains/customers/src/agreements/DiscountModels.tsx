import { Button, Text } from '@mantine/core';
import { fieldErrors } from '@webgestor/contract';
import {
  FormModal,
  LongTextField,
  SelectField,
  TextField,
  useApi,
  useCommand,
  useForm,
  useServices,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { agreementsContract, type Discount } from './agreements.contract.ts';

export function SaveModel({ descontos, onClosed }: { descontos: Discount[]; onClosed: () => void }): ReactNode {
  const { api } = useServices();
  const form = useForm(
    { nome: '', observacao: '' },
    {
      confirm: false,
      validate: (values) => fieldErrors(agreementsContract.saveModel.input, { ...values, descontos: [] }),
      save: (values) => api(agreementsContract.saveModel, { ...values, descontos }),
      onClosed,
    },
  );
  return (
    <FormModal title="Salvar modelo desconto" form={form}>
      <TextField label="Nome do modelo" required data-autofocus maxLength={100} {...form.field('nome')} />
      <LongTextField label="Observação" maxLength={250} {...form.field('observacao')} />
    </FormModal>
  );
}

export function ImportModel({
  onImport,
  onClosed,
}: {
  onImport: (terms: Discount[]) => void;
  onClosed: () => void;
}): ReactNode {
  const { api, dialogs } = useServices();
  const models = useApi(agreementsContract.models, {}).data?.lista;
  const removal = useCommand(agreementsContract.removeModel);
  const [chosenId, choose] = useState<number | null>(null);
  const chosen = models?.find(({ cab_mod_desconto_id }) => cab_mod_desconto_id === chosenId);
  const form = useForm(
    {},
    {
      confirm: false,
      validate: () => ({}),
      async save(values) {
        if (!chosen)
          return dialogs
            .tell('Sem Modelo Selecionado', 'Por favor selecione um Modelo de descontos')
            .then(() => ({ values }));
        const { lista } = await api(agreementsContract.readModel, { modDescontoId: chosen.cab_mod_desconto_id });
        onImport(lista.flatMap(({ descontos }) => descontos));
        dialogs.toast('Modelo importado', 'Salve o convênio para gravar estes descontos.');
        return undefined;
      },
      onClosed,
    },
  );
  const remove = chosen && (
    <Button
      variant="subtle"
      color="red"
      loading={removal.busy}
      onClick={() =>
        removal.run(
          { modDescontoId: chosen.cab_mod_desconto_id },
          { title: `Deseja excluir o modelo ${chosen.descricao} ?`, yes: 'Excluir', dangerous: true },
        )
      }
    >
      Excluir modelo
    </Button>
  );
  return (
    <FormModal title="Importar modelo desconto" submitLabel="Importar" form={form} aside={remove}>
      <SelectField
        label="Modelo"
        data-autofocus
        options={models?.map(({ cab_mod_desconto_id, descricao }) => ({
          value: cab_mod_desconto_id,
          label: descricao,
        }))}
        value={chosen?.cab_mod_desconto_id}
        onChange={(id: number) => choose(id)}
      />
      <Text size="sm" c="dimmed" mih={40}>
        {chosen?.comentario}
      </Text>
    </FormModal>
  );
}
