import { type PrintedReport, readPage, REPORT_FILES, serveRecordSearch } from '@webgestor/analytics/server';
import { cleanTaxId } from '@webgestor/core';
import { forbidden, notFound, plainWords } from '@webgestor/platform/contract';
import { type Area, handle, handleFile, hasWords, type SearchSource, type Work } from '@webgestor/platform/server';
import { sql } from 'kysely';
import { CATALOGUE, REPORTS } from '../catalogue/catalogue.server.ts';
import { criteriaOf, type DeclaredReport, describeCriteria } from '../catalogue/declaration.server.ts';
import { type ReportRequest, REPORTS_PATH, reportsContract, reportsScreen } from './reports.contract.ts';

/** A user has every report but those that were switched off for them. */
async function allowedReports({ tx, actor }: Work): Promise<DeclaredReport[]> {
  const user = await tx
    .selectFrom('usuarios')
    .select('relatorios')
    .where('usuario_id', '=', actor.userId)
    .executeTakeFirst();
  const switchedOff = actor.administrator ? [] : (user?.relatorios ?? []);
  return REPORTS.filter(({ id }) => !switchedOff.includes(id));
}

const list = handle(reportsContract.list, async (_input, work) => {
  const allowed = await allowedReports(work);
  const groups = Object.entries(CATALOGUE).map(([tipo, reports]) => ({
    tipo,
    subtipo: tipo,
    relatorios: reports
      .filter((report) => allowed.includes(report))
      .map(({ id, name, description, path, filters, usual = 'Este mês' }) => ({
        relatorio_id: id,
        nome_relatorio: name,
        descricao: description,
        path: REPORTS_PATH + path,
        filtros: [...filters],
        periodo: usual,
        selecionado: false,
      })),
  }));
  return { lista: groups.filter(({ relatorios }) => relatorios.length > 0) };
});

async function prepare({ relatorio, filtros }: ReportRequest, work: Work): Promise<PrintedReport> {
  const declared = REPORTS.find(({ path }) => path === relatorio);
  if (!declared) throw notFound('Relatório não encontrado.');
  if (!(await allowedReports(work)).includes(declared)) throw forbidden('Este relatório não está liberado para você.');
  const criteria = await criteriaOf(work, declared, filtros);
  const filters = await describeCriteria(work.tx, declared, criteria);
  return { title: declared.name, columns: declared.columns, filters, ...(await declared.query(criteria, work.tx)) };
}

const rows = handle(reportsContract.rows, async (input, work) => {
  const report = await prepare(input, work);
  return { ...(await readPage(work.tx, report, input)), colunas: [...report.columns] };
});

const files = (['pdf', 'xlsx'] as const).map((format) =>
  handleFile(reportsContract[format], async (input, work) =>
    REPORT_FILES[format](work.tx, await prepare(input, work), input.ordem),
  ),
);

const clients = serveRecordSearch(
  reportsContract.clients,
  'cliente',
  (typed) => sql`${hasWords(sql`cliente`, typed)} or ${cleanTaxId(typed)} in (cli_cpf, cliente_id::text)`,
);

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

export const reportsArea: Area = {
  screens: [reportsScreen],
  searches: [reportSearch],
  routes: [list, rows, ...files, clients],
};
