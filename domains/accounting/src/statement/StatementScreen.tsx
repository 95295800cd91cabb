import { Box, SegmentedControl, Text } from '@mantine/core';
import type { ExportedColumn } from '@webgestor/contract';
import { formatMonth } from '@webgestor/core';
import { MonthRange, urlMonth, UrlStoreFilter } from '@webgestor/stores/web';
import { MoneyTotals, Page, urlNumber, useApi, useUrlState } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { ClosingDialog } from '../closing/ClosingDialog.tsx';
import { ChangedMonths, MonthStandings } from '../closing/MonthStandings.tsx';
import { Gaps } from './Gaps.tsx';
import { RecordsDialog } from './RecordsDialog.tsx';
import { statementContract, statementScreen } from './statement.contract.ts';
import { StatementGrid } from './StatementGrid.tsx';

const VIEWS = [
  { value: 'mes', label: 'Por mês' },
  { value: 'loja', label: 'Por loja' },
];

/** A sheet has no indent or bold to tell a part from its sum. */
const KIND_COLUMN: ExportedColumn = {
  campo: 'tipo',
  titulo: 'Tipo',
  tipo: 'text',
  rotulos: {
    linha: 'Linha',
    conta: 'Parte da linha acima',
    subtotal: 'Subtotal',
    margem: 'Percentual',
    nota: 'Fora da soma',
  },
};

export function StatementScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ de: '', ate: '', loja: '0', por: 'mes', linha: '', coluna: '', fechamento: '' });
  const asked = { de: urlMonth(url.de), ate: urlMonth(url.ate), filial_id: urlNumber(url.loja) };
  const por = url.por === 'loja' ? 'loja' : 'mes';
  const query = useApi(statementContract.read, { ...asked, por });
  const { data } = query;
  const line =
    url.linha === 'unsure' ? { titulo: 'Contas a conferir' } : data?.lista.find(({ linha }) => linha === url.linha);
  const column = data?.colunas[(urlNumber(url.coluna) ?? 0) - 1];
  const figure = data && (column ?? { de: data.de, ate: data.ate, filial_id: asked.filial_id });
  const months = figure && [...new Set([figure.de, figure.ate])].map(formatMonth).join(' a ');
  const totalOf = (name: string) => data?.lista.find(({ linha }) => linha === name)?.total;
  const closing = urlMonth(url.fechamento);

  return (
    <Page
      title={statementScreen.title}
      subtitle="Clique em um valor para ver de onde ele vem. Os impostos são uma estimativa, a confirmar com o contador."
      actions={data && <MonthStandings months={data.meses} onOpen={(fechamento) => setUrl({ fechamento })} />}
      filters={
        <>
          <MonthRange de={asked.de ?? data?.de} ate={asked.ate ?? data?.ate} onChange={setUrl} />
          <UrlStoreFilter />
          <SegmentedControl value={por} data={VIEWS} onChange={(picked) => setUrl({ por: picked })} />
          {data && data.lista.length > 0 && (
            <Box ml="auto">
              <MoneyTotals amounts={{ Vendas: totalOf('revenue'), Resultado: totalOf('result') }} />
            </Box>
          )}
        </>
      }
    >
      {data && <Gaps gaps={data.faltas} period={data} onSeeBills={(linha) => setUrl({ linha, coluna: null })} />}
      {data && <ChangedMonths months={data.meses} />}
      {data && data.lista.length > 0 && data.comparacao && (
        <Text size="xs" c="dimmed">
          {data.comparacao}
        </Text>
      )}
      <StatementGrid
        colunas={data?.colunas}
        rows={data?.lista}
        source={{ ...query, request: query.request && { ...query.request, more: [KIND_COLUMN] } }}
        onOpen={({ linha }, opened) => setUrl({ linha, coluna: opened ? data!.colunas.indexOf(opened) + 1 : null })}
        footer={<Box h={36} />}
      />
      {line && figure && (
        <RecordsDialog
          title={[line.titulo, months, por === 'loja' && column?.titulo].filter(Boolean).join(' · ')}
          figure={{ de: figure.de, ate: figure.ate, filial_id: figure.filial_id, linha: url.linha }}
          onClose={() => setUrl({ linha: null, coluna: null })}
        />
      )}
      {closing && (
        <ClosingDialog mes={closing} filial_id={asked.filial_id} onClose={() => setUrl({ fechamento: null })} />
      )}
    </Page>
  );
}
