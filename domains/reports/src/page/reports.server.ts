import { serveRecordSearch } from '@webgestor/analytics/server';
import { forbidden, groupBy, notFound, plainWords } from '@webgestor/contract';
import { isFoundBy } from '@webgestor/customers/server';
import {
  allowedColumns,
  forActor,
  handleFile,
  onlyAllowed,
  type PrintedReport,
  readPage,
  REPORT_FILES,
} from '@webgestor/files';
import {
  type Area,
  browse,
  can,
  handle,
  handleBrowsing,
  requireAnyOf,
  type SearchSource,
  type Work,
} from '@webgestor/server';
import { allReports, type DeclaredReport } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { criteriaOf, describeCriteria } from './criteria.server.ts';
import {
  CLIENT_SCREENS,
  type ReportRequest,
  REPORTS_PATH,
  reportsContract,
  reportsScreen,
} from './reports.contract.ts';

/** The reports that were given to the user, of those whose data their profile may see. */
async function allowedReports(work: Work): Promise<DeclaredReport[]> {
  const { tx, actor } = work;
  const user = await tx
    .selectFrom('usuarios')
    .select('relatorios_liberados')
    .where('usuario_id', '=', actor.userId)
    .executeTakeFirst();
  return allReports(work).filter(
    ({ id, needs }) =>
      (actor.administrator || user?.relatorios_liberados.includes(id)) && needs.every(({ name }) => can(actor, name)),
  );
}

const list = handle(reportsContract.list, async (_input, work) => {
  const allowed = await allowedReports(work);
  const findsClients = CLIENT_SCREENS.some(({ name }) => can(work.actor, name));
  const groups = [...groupBy(allowed, ({ group }) => group)].map(([tipo, reports]) => ({
    tipo,
    subtipo: tipo,
    relatorios: reports.map(({ id, name, description, path, filters, usual = 'Este mês' }) => ({
      relatorio_id: id,
      nome_relatorio: name,
      descricao: description,
      path: REPORTS_PATH + path,
      filtros: filters.filter((filter) => filter !== 'cliente' || findsClients),
      periodo: usual,
      selecionado: false,
    })),
  }));
  return { lista: groups };
});

async function prepare({ relatorio, filtros }: ReportRequest, work: Work): Promise<PrintedReport> {
  const declared = allReports(work).find(({ path }) => path === relatorio);
  if (!declared) throw notFound('Relatório não encontrado.');
  if (!(await allowedReports(work)).includes(declared)) throw forbidden('Este relatório não está liberado para você.');
  const criteria = await criteriaOf(work, declared, filtros);
  const filters = await describeCriteria(work.tx, declared, criteria);
  const query = await declared.query(criteria, work);
  return forActor({ title: declared.name, columns: declared.columns, filters, ...query }, work.actor);
}

const rows = handleBrowsing(reportsContract.rows, async (input, work) => {
  const report = await prepare(input, work);
  return { ...onlyAllowed(report, await readPage(work.tx, report, input)), colunas: allowedColumns(report) };
});

const files = (['pdf', 'xlsx'] as const).map((format) =>
  handleFile(
    reportsContract[format],
    async (input, work) => REPORT_FILES[format](work.tx, await prepare(input, work), input.ordem),
    browse,
  ),
);

const clients = serveRecordSearch(reportsContract.clients, 'cliente', (work) => {
  requireAnyOf(work.actor, CLIENT_SCREENS);
  return (typed) => sql`cliente_id in (select cliente_id from clientes c where ${isFoundBy(work.actor, typed)})`;
});

const reportSearch: SearchSource = {
  screen: reportsScreen,
  async find(work, typed, limit) {
    const words = plainWords(typed).split(' ');
    return (await allowedReports(work))
      .filter(({ name }) => words.every((word) => word && plainWords(name).includes(word)))
      .slice(0, limit)
      .map(({ path, name }) => ({ id: path, titulo: name }));
  },
};

export const reportsPageArea: Area = {
  screens: [reportsScreen],
  searches: [reportSearch],
  routes: [list, rows, ...files, clients],
};
