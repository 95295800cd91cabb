import { Button, FileInput, Group, Stack, Text } from '@mantine/core';
import { IconCertificate, IconTrash } from '@tabler/icons-react';
import { field, pluralise } from '@webgestor/contract';
import {
  type Column,
  column,
  DataGrid,
  FormModal,
  PasswordField,
  useApi,
  useCommand,
  useForm,
  useRights,
  useRowAction,
  useServices,
  WRAPPED,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { GAP_QUERIES_AN_HOUR, MAY_SET_CERTIFICATE, sefazContract, type SefazStanding } from './sefaz.contract.ts';

function noteOn({ problema, faltam, recusados, ultima_recusa }: SefazStanding): string {
  const refused =
    recusados > 0 &&
    `${pluralise(recusados, 'documento não aproveitado', 'documentos não aproveitados')}. ${ultima_recusa}`;
  const missing =
    faltam > 0 &&
    `${pluralise(faltam, 'documento baixado por outro programa ainda falta', 'documentos baixados por outro programa ainda faltam')} aqui. Chegam até ${GAP_QUERIES_AN_HOUR} por hora, dos mais novos aos mais antigos.`;
  return [problema, missing, refused].filter(Boolean).join(' ') || 'Em ordem.';
}

const COLUMNS: Column<SefazStanding>[] = [
  column.text('fantasia', 'Loja', { role: 'name' }),
  column.text('titular', 'Certificado', { tooltipField: 'titular' }),
  column.instant('valido_ate', 'Válido até', { role: 'main', width: 138 }),
  column.instant('consultada_em', 'Última consulta', { width: 138 }),
  column.instant('proxima_em', 'Próxima', { width: 138 }),
  {
    colId: 'note',
    headerName: 'Situação',
    flex: 2,
    minWidth: 300,
    valueGetter: ({ data }) => data && noteOn(data),
    ...WRAPPED,
  },
];

function CertificateForm({ onClose }: { onClose: () => void }): ReactNode {
  const { api } = useServices();
  const form = useForm<{ arquivo: File | null; senha: string }>(
    { arquivo: null, senha: '' },
    {
      confirm: false,
      validate: ({ arquivo }) => (arquivo ? {} : { arquivo: field.REQUIRED }),
      save: async ({ arquivo, senha }) =>
        api(sefazContract.setCertificate, { arquivo: new Uint8Array(await arquivo!.arrayBuffer()), senha }),
      onClosed: onClose,
    },
  );
  return (
    <FormModal title="Certificado digital A1" form={form}>
      <FileInput
        label="Arquivo .pfx ou .p12"
        placeholder="Escolher arquivo"
        accept=".pfx,.p12"
        withAsterisk
        data-autofocus
        {...form.field('arquivo')}
      />
      <PasswordField label="Senha do certificado" autoComplete="off" {...form.field('senha')} />
      <Text size="xs" c="dimmed">
        Ele serve a todas as lojas com a mesma raiz de CNPJ. Fica guardado cifrado, e não pode ser baixado.
      </Text>
    </FormModal>
  );
}

export function Certificates(): ReactNode {
  const mayChange = useRights().can(MAY_SET_CERTIFICATE);
  const [isSending, setSending] = useState(false);
  const query = useApi(sefazContract.standing, {});
  const removal = useCommand(sefazContract.removeCertificate);
  const remove = useRowAction<SefazStanding>({
    label: 'Remover o certificado',
    Icon: IconTrash,
    offered: ({ titular }) => titular !== null,
    run: ({ filial_id, titular }) =>
      removal.run(
        { filial_id },
        {
          title: 'Remover o certificado?',
          message: `As lojas de ${titular} deixam de receber notas da SEFAZ.`,
          yes: 'Remover',
          dangerous: true,
        },
      ),
  });
  const columns = useMemo(() => (mayChange ? [...COLUMNS, remove] : COLUMNS), [mayChange, remove]);
  return (
    <Stack gap="sm">
      <Group justify="space-between" mih={36}>
        <Text size="sm" c="dimmed">
          Com o certificado da empresa, as notas são buscadas sozinhas, de hora em hora.
        </Text>
        {mayChange && (
          <Button variant="default" leftSection={<IconCertificate size={16} />} onClick={() => setSending(true)}>
            Enviar certificado
          </Button>
        )}
      </Group>
      <DataGrid
        label="Certificados"
        columns={columns}
        rows={query.data?.lista}
        rowId={({ filial_id, titular }) => `${filial_id} ${titular}`}
        source={query}
      />
      {isSending && <CertificateForm onClose={() => setSending(false)} />}
    </Stack>
  );
}
