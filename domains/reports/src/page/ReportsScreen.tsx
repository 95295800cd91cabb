import { Button, Flex, NavLink, Paper, Skeleton, Stack } from '@mantine/core';
import { IconArrowLeft, IconReportAnalytics, IconSearchOff } from '@tabler/icons-react';
import { Failure, matchesSearch, Notice, Page, SearchField, useApi, useServices, useUrlState } from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { ReportPanel } from './ReportPanel.tsx';
import { type ListedReport, REPORTS_PATH, reportsContract } from './reports.contract.ts';

interface ReportGroup {
  tipo: string;
  relatorios: ListedReport[];
}

const nameIn = ({ path }: ListedReport): string => path.slice(REPORTS_PATH.length);

function GroupList({
  group,
  chosen,
  onChoose,
}: {
  group: ReportGroup;
  chosen: ListedReport | undefined;
  onChoose: (report: ListedReport) => void;
}): ReactNode {
  const [opened, setOpened] = useState(true);
  return (
    <NavLink
      component="button"
      label={group.tipo}
      fw={620}
      py={5}
      childrenOffset={0}
      opened={opened}
      aria-expanded={opened}
      onChange={setOpened}
    >
      {group.relatorios.map((report) => (
        <NavLink
          key={report.relatorio_id}
          component="button"
          label={report.nome_relatorio}
          py={3}
          pl="lg"
          active={report === chosen}
          aria-current={report === chosen}
          onClick={() => onChoose(report)}
        />
      ))}
    </NavLink>
  );
}

function matching(groups: ReportGroup[], typed: string): ReportGroup[] {
  if (!typed.trim()) return groups;
  const relatorios = groups
    .flatMap((group) => group.relatorios)
    .filter(({ nome_relatorio }) => matchesSearch(nome_relatorio, typed));
  return [{ tipo: 'Pesquisa', relatorios }];
}

export function ReportsScreen(): ReactNode {
  const { dialogs } = useServices();
  const [url, setUrl] = useUrlState({ registro: '', busca: '', ver: '', ordem: '', pagina: '1', de: '', ate: '' });
  const { data, error, refetch } = useApi(reportsContract.list, {});
  const groups = matching(data?.lista ?? [], url.busca);
  const chosen = data?.lista.flatMap(({ relatorios }) => relatorios).find((report) => nameIn(report) === url.registro);
  const choose = (report?: ListedReport): void =>
    setUrl({ registro: report ? nameIn(report) : null, ver: null, ordem: null, pagina: null, de: null, ate: null });
  return (
    <Page
      title="Relatórios"
      actions={
        chosen && (
          <Button variant="default" hiddenFrom="md" leftSection={<IconArrowLeft size={16} />} onClick={() => choose()}>
            Todos os relatórios
          </Button>
        )
      }
    >
      <Flex gap="sm" align={{ md: 'flex-start' }} direction={{ base: 'column', md: 'row' }}>
        {/* Where the two do not fit side by side, the chosen report takes the list's place. */}
        <Stack gap="xs" w={{ md: 270 }} flex="none" visibleFrom={chosen && 'md'}>
          <SearchField
            placeholder="Buscar relatório..."
            w="100%"
            value={url.busca}
            onChange={(busca) => setUrl({ busca }, { replace: true })}
          />
          <Paper
            withBorder
            component="nav"
            aria-label="Relatórios"
            p={4}
            mah="min(600px, 100vh - 210px)"
            style={{ overflowY: 'auto' }}
          >
            {error && <Failure error={error} retry={refetch} />}
            {!data && !error && <Skeleton h={300} />}
            {groups.map((group) => (
              <GroupList key={group.tipo} group={group} chosen={chosen} onChoose={choose} />
            ))}
            {data && groups.every(({ relatorios }) => relatorios.length === 0) && (
              <Notice
                Icon={IconSearchOff}
                title="Nenhum registro encontrado"
                hint={url.busca ? undefined : 'Nenhum relatório está liberado para você.'}
              />
            )}
          </Paper>
        </Stack>
        <Stack gap="sm" flex={1} miw={0} visibleFrom={chosen ? undefined : 'md'}>
          {chosen ? (
            <ReportPanel key={url.registro} report={chosen} name={url.registro} />
          ) : (
            <Paper withBorder>
              <Notice
                Icon={IconReportAnalytics}
                title="Escolha um relatório na lista"
                hint="Cada um sai em PDF, em planilha ou na tela."
              >
                <Button mt="xs" onClick={() => void dialogs.tell('Atenção', 'Por favor selecione um relatório!')}>
                  Gerar
                </Button>
              </Notice>
            </Paper>
          )}
        </Stack>
      </Flex>
    </Page>
  );
}
