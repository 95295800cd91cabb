import { Button, Group, Text } from '@mantine/core';
import { IconDownload, IconKey } from '@tabler/icons-react';
import { messageOf, permissionFor } from '@webgestor/contract';
import { formatInstant } from '@webgestor/core';
import {
  DateField,
  DocumentButton,
  type FieldSource,
  FlagField,
  type FormTab,
  Panel,
  SecretDialog,
  useApi,
  useCommand,
  useRights,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { type StoreForm, storesScreen } from '../stores/stores.contract.ts';
import { downloadPriceFile, keysContract, MAY_MANAGE_KEYS } from './keys.contract.ts';

const REPLACE = {
  title: 'Emitir outra chave?',
  message: 'A chave atual deixa de valer na hora, e a loja só volta a enviar dados com a nova.',
  yes: 'Emitir',
  dangerous: true,
};

const REVOKE = {
  title: 'Revogar a chave?',
  message: 'A loja deixa de enviar vendas e de receber preços até que outra chave seja emitida.',
  yes: 'Revogar',
  dangerous: true,
};

function StoreKey({ filial_id, fuso }: { filial_id: number; fuso: string }): ReactNode {
  const { data, error, isPending } = useApi(keysContract.read, { filial_id });
  const [issue, revoke] = [useCommand(keysContract.issue), useCommand(keysContract.revoke)];
  const key = data?.chave;
  return (
    <Panel title="Chave da API" p="sm">
      <Group gap="xs">
        <Text size="sm" c={key ? undefined : 'dimmed'} flex="1 1 240px">
          {error && messageOf(error)}
          {key && `Termina em ${key.final}. Emitida em ${formatInstant(key.criada_em, fuso)}.`}
          {key === null && 'Com uma chave, o sistema da loja ou o agente envia as vendas e recebe os preços.'}
        </Text>
        {key && (
          <Button variant="subtle" color="red" loading={revoke.busy} onClick={() => revoke.run({ filial_id }, REVOKE)}>
            Revogar
          </Button>
        )}
        <Button
          variant="default"
          leftSection={<IconKey size={16} />}
          loading={isPending || issue.busy}
          onClick={() => issue.run({ filial_id }, key === null ? undefined : REPLACE)}
        >
          {key ? 'Emitir outra' : 'Emitir chave'}
        </Button>
      </Group>
      {issue.answer && (
        <SecretDialog title="Chave da loja" secret={issue.answer.chave} onClose={issue.reset}>
          Copie a chave para o sistema da loja ou para o agente. Ela não será mostrada de novo.
        </SecretDialog>
      )}
    </Panel>
  );
}

function PriceFile({ filial_id }: { filial_id: number }): ReactNode {
  const [since, setSince] = useState('');
  return (
    <Panel title="Arquivo de preços" p="sm">
      <Group gap="xs" align="flex-end">
        <Text size="sm" c="dimmed" flex="1 1 240px">
          O CSV que o agente grava para o caixa importar. Sem data, traz todos os preços da loja.
        </Text>
        <DateField label="Alterados desde" w={140} value={since} onChange={setSince} />
        <DocumentButton
          Icon={IconDownload}
          failure="Erro na geração do arquivo!"
          endpoint={downloadPriceFile}
          input={{ filial_id, dataI: since || null }}
        >
          Baixar
        </DocumentButton>
      </Group>
    </Panel>
  );
}

function Integration({ form: { values, field } }: { form: FieldSource<StoreForm> }): ReactNode {
  const { can } = useRights();
  const filial_id = values.filial_id!;
  return (
    <>
      {can(MAY_MANAGE_KEYS) && <StoreKey filial_id={filial_id} fuso={values.fuso || 'America/Sao_Paulo'} />}
      <PriceFile filial_id={filial_id} />
      <FlagField
        label="O sistema da loja confirma as notas"
        description="Cada nota lançada ou excluída fica pendente até a loja confirmá-la pela API."
        disabled={!can(permissionFor(storesScreen, 'gravar'))}
        {...field('confirma_notas')}
      />
    </>
  );
}

export function integrationTab(form: FieldSource<StoreForm>): FormTab {
  return {
    label: 'Integração',
    fields: ['confirma_notas'],
    blocked: !form.values.filial_id && 'Salve a loja antes de configurar a integração.',
    independent: true,
    content: <Integration form={form} />,
  };
}
