import { Alert, Group, Paper } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useQueryClient } from '@tanstack/react-query';
import { pluralise } from '@webgestor/contract';
import { formatInstant } from '@webgestor/core';
import { type Column, column, DataGrid, DocumentButton, Fact, Page, useApi } from '@webgestor/ui';
import { type ReactNode, useEffect } from 'react';
import { backupsContract, type ListedBackup } from './backups.contract.ts';

const COLUMNS: Column<ListedBackup>[] = [
  column.instant('criado_em', 'Feito em'),
  column.text('nome', 'Arquivo'),
  column.quantity('bytes', 'Tamanho', {
    width: 120,
    valueFormatter: ({ value }) =>
      `${(Number(value) / 1e6).toLocaleString('pt-BR', { minimumFractionDigits: 1, maximumFractionDigits: 1 })} MB`,
  }),
];

export function BackupScreen(): ReactNode {
  // The browser does not tell when a download ends, and only then does it count as a copy.
  const query = useApi(backupsContract.status, {}, { pollMs: 5000 });
  const { data } = query;
  const queries = useQueryClient();
  // No command marks that end, so the dashboard would keep its cached warning.
  useEffect(() => () => void queries.invalidateQueries({ refetchType: 'none' }), [queries]);
  const schedule =
    data &&
    (data.manter === 0 ? 'Desligado' : data.proximo_em ? formatInstant(data.proximo_em, data.fuso) : 'A agendar');

  return (
    <Page
      title="Backup"
      subtitle="Um arquivo com todos os dados da rede. Guarde cópias fora deste servidor, em lugar seguro."
      actions={
        <DocumentButton
          variant="filled"
          Icon={IconDownload}
          failure="Erro na geração do backup!"
          endpoint={backupsContract.request}
          input={{}}
        >
          Baixar backup agora
        </DocumentButton>
      }
    >
      {data?.falha && (
        <Alert color="red" title="O último backup diário falhou">
          {data.falha}
        </Alert>
      )}
      {data && (
        <Paper withBorder p="md">
          <Group gap={48}>
            <Fact label="Última cópia fora do servidor">
              {data.copia_externa_em ? formatInstant(data.copia_externa_em, data.fuso) : 'Nenhuma'}
            </Fact>
            <Fact label="Próximo backup diário">{schedule}</Fact>
            <Fact label="Ficam guardados">{pluralise(data.manter, 'backup diário', 'backups diários')}</Fact>
            <Fact label="Pasta no servidor">{data.pasta}</Fact>
          </Group>
        </Paper>
      )}
      <DataGrid
        label="Backups no servidor"
        columns={COLUMNS}
        rows={data?.lista}
        rowId={({ nome }) => nome}
        source={query}
        emptyHint="Os backups diários aparecem aqui. Para restaurar um deles, use o comando restore."
      />
    </Page>
  );
}
