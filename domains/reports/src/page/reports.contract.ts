import { codesOf, periodEnd, pickedIds, recordSearch, statisticsScreen } from '@webgestor/analytics/contract';
import { endpoint, field, fileEndpoint, reportColumn, reportOrder, reportPage } from '@webgestor/contract';
import { clientsScreen } from '@webgestor/customers/contract';
import { accountsScreen } from '@webgestor/receivables/contract';
import { FILTER_NAMES, PRESET_NAMES } from '@webgestor/stores/contract';
import { z } from 'zod';

export const reportsScreen = statisticsScreen('Relatorios', 'Relatórios', 'relatorios');

/** Either of these lets a user pick a client in a filter. */
export const CLIENT_SCREENS = [clientsScreen, accountsScreen];

export const DAYS_LATE = { from: 30, to: 60 };

/** N is a client who is not blocked. */
export const CLIENT_STATES = { T: 'Todos os clientes', N: 'Clientes ativos', S: 'Clientes bloqueados' };

const reportFilters = z.object({
  dataI: periodEnd,
  dataF: periodEnd,
  filial_id: pickedIds,
  plano_conta_id: pickedIds,
  vendedor_id: pickedIds,
  convenio_id: pickedIds,
  cliente_id: pickedIds,
  fornecedor_id: pickedIds,
  categoria_id: pickedIds,
  subcategoria_id: pickedIds,
  produto_id: pickedIds,
  clienteAtivo: z.enum(['', ...codesOf(CLIENT_STATES)]).nullish(),
  clientesDiasAtrasoI: field.whole(0, 36_500).nullish(),
  clientesDiasAtrasoF: field.whole(0, 36_500).nullish(),
  cfop: field.orBlank(z.string().regex(/^\d{4}$/, 'Um CFOP tem quatro dígitos.')),
});

export type ReportFilters = z.output<typeof reportFilters>;

const listedReport = z.object({
  relatorio_id: field.id,
  nome_relatorio: z.string(),
  descricao: z.string(),
  /** Under the API's prefix. */
  path: z.string(),
  filtros: z.array(z.enum(FILTER_NAMES)),
  /** The period that it covers unless another is given. */
  periodo: z.enum(PRESET_NAMES),
  selecionado: field.flag,
});

export type ListedReport = z.output<typeof listedReport>;

export const REPORTS_PATH = 'relatorios/';

const access = { permission: reportsScreen.name, scope: 'store' } as const;

/** A filter that the report does not declare is ignored. */
const request = z.object({ relatorio: field.requiredText(60), filtros: reportFilters, ...reportOrder });

export type ReportRequest = z.output<typeof request>;

export const reportsContract = {
  list: endpoint({
    method: 'GET',
    path: REPORTS_PATH,
    summary: 'The reports that the caller may generate, in groups',
    kind: 'query',
    access,
    input: field.nothing,
    output: field.listOf(z.object({ tipo: z.string(), subtipo: z.string(), relatorios: z.array(listedReport) })),
  }),
  pdf: fileEndpoint({ path: `${REPORTS_PATH}:relatorio`, summary: 'A report, as a PDF', access, input: request }),
  xlsx: fileEndpoint({
    path: `${REPORTS_PATH}:relatorio/planilha`,
    summary: 'A report, as a sheet',
    access,
    input: request,
  }),
  rows: endpoint({
    method: 'POST',
    path: `${REPORTS_PATH}:relatorio/linhas`,
    summary: "One page of a report's rows, with its columns and its totals",
    kind: 'query',
    access,
    input: request.extend(field.paging),
    output: reportPage.extend({ colunas: z.array(reportColumn) }),
  }),
  clients: recordSearch('cliente', { ...access, scope: 'network' }),
};
