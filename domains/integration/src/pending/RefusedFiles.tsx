import { Button, Group } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { pluck } from '@webgestor/contract';
import { CLIENT_DATA_RIGHT } from '@webgestor/customers/contract';
import {
  column,
  DataGrid,
  DocumentButton,
  UrlPager,
  type useApi,
  useCommand,
  useRights,
  useRowChecks,
  WRAPPED,
} from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { MAY_RESOLVE, pendingContract, type RefusedFile } from './pending.contract.ts';

const COLUMNS = [
  column.text<RefusedFile>('nome', 'Arquivo', { tooltipField: 'nome' }),
  column.text<RefusedFile>('motivo', 'Motivo', { flex: 2, minWidth: 240, ...WRAPPED }),
  column.text<RefusedFile>('fantasia', 'Loja', { width: 150 }),
  column.instant<RefusedFile>('recebido_em', 'Recebido em'),
];

const DISMISS = {
  title: 'Dispensar os arquivos marcados?',
  message: 'Eles saem da lista sem ser carregados. Se algum for um cupom válido, a venda dele continua faltando.',
  yes: 'Dispensar',
};

export function RefusedFiles({ query }: { query: ReturnType<typeof useApi<typeof pendingContract.files>> }): ReactNode {
  const rows = query.data?.lista;
  const { column: checks, checked, setChecked } = useRowChecks<RefusedFile>(pluck(rows ?? [], 'arquivo_id'));
  const onDone = (): void => setChecked(new Set());
  const [retry, dismiss] = [
    useCommand(pendingContract.retry, { onDone }),
    useCommand(pendingContract.dismiss, { onDone }),
  ];
  const { can } = useRights();
  const mayResolve = can(MAY_RESOLVE);
  const columns = useMemo(() => [checks, ...COLUMNS], [checks]);
  const arquivos = [...checked];
  const only = checked.size === 1 ? rows?.find(({ arquivo_id }) => checked.has(arquivo_id)) : undefined;

  return (
    <>
      <Group gap="xs">
        {mayResolve && (
          <>
            <Button disabled={checked.size === 0} loading={retry.busy} onClick={() => retry.run({ arquivos })}>
              Tentar de novo
            </Button>
            <Button
              variant="default"
              disabled={checked.size === 0}
              loading={dismiss.busy}
              onClick={() => dismiss.run({ arquivos }, DISMISS)}
            >
              Dispensar
            </Button>
          </>
        )}
        <DocumentButton
          Icon={IconDownload}
          disabled={!only?.guardado || !can(COSTS_RIGHT.name) || !can(CLIENT_DATA_RIGHT.name)}
          failure="Erro na geração do arquivo!"
          endpoint={pendingContract.file}
          input={{ arquivo_id: only?.arquivo_id ?? 0 }}
        >
          Baixar
        </DocumentButton>
      </Group>
      <DataGrid
        label="Arquivos recusados"
        columns={columns}
        rows={rows}
        rowId={({ arquivo_id }) => arquivo_id}
        source={query}
        emptyHint="Nenhum arquivo das lojas está recusado."
        footer={<UrlPager total={query.data?.total} />}
      />
    </>
  );
}
