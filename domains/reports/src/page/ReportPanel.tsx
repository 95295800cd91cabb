import { Button, Group, Text } from '@mantine/core';
import { IconFileSpreadsheet, IconFileTypePdf, IconTable } from '@tabler/icons-react';
import { FilterForm, ReportGrid, useFilters, useGridView } from '@webgestor/analytics/web';
import { Dialog, DialogFooter, Panel, useApi, useFile, useUrlState } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { MORE_FILTERS, ReportFields, toReportFilters } from './ReportFields.tsx';
import { type ListedReport, type ReportRequest, reportsContract } from './reports.contract.ts';

const FAILURE = 'Erro na geração do relatório';

function Rows({ title, request, onClose }: { title: string; request: ReportRequest; onClose: () => void }): ReactNode {
  const view = useGridView();
  const { data, error, isFetching, refetch } = useApi(reportsContract.rows, { ...request, ...view.page });
  return (
    <Dialog title={title} size={1280} onClose={onClose}>
      <ReportGrid
        label="Linhas do relatório"
        columns={data?.colunas ?? []}
        page={data}
        source={{ error, isFetching, refetch }}
        view={view}
      />
      <DialogFooter onClose={onClose} focused />
    </Dialog>
  );
}

export function ReportPanel({ report, name }: { report: ListedReport; name: string }): ReactNode {
  const filters = useFilters(MORE_FILTERS, report.periodo, report.filtros.includes('dataI'));
  const [{ ver, ordem }, setUrl] = useUrlState({ ver: '', ordem: '' });
  const title = report.nome_relatorio;
  const drafted = { relatorio: name, filtros: toReportFilters(filters.draft.values), ordem };
  const sheet = useFile(reportsContract.xlsx, { failure: FAILURE });
  const pdf = useFile(reportsContract.pdf, { title, failure: FAILURE, asSheet: () => sheet.make(drafted) });
  const applying = (then: () => void) => (): void => {
    if (filters.apply() !== null) then();
  };
  return (
    <>
      <Panel title={title}>
        <Text size="sm" c="dimmed" mb="sm">
          {report.descricao}
        </Text>
        <FilterForm onSubmit={applying(() => pdf.make(drafted))}>
          <ReportFields declared={report.filtros} filters={filters} />
          <Group gap="xs" w="100%" justify="flex-end" mt={4}>
            <Button
              variant="default"
              leftSection={<IconTable size={16} />}
              onClick={applying(() => setUrl({ ver: 'sim' }, { replace: true }))}
            >
              Ver na tela
            </Button>
            <Button
              variant="default"
              loading={sheet.busy}
              leftSection={<IconFileSpreadsheet size={16} />}
              onClick={applying(() => sheet.make(drafted))}
            >
              Planilha
            </Button>
            <Button type="submit" loading={pdf.busy} leftSection={<IconFileTypePdf size={16} />}>
              Gerar
            </Button>
          </Group>
        </FilterForm>
      </Panel>
      {ver && (
        <Rows
          title={title}
          onClose={() => setUrl({ ver: null })}
          request={{ relatorio: name, filtros: toReportFilters(filters.applied) }}
        />
      )}
      {pdf.preview}
    </>
  );
}
