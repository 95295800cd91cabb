import { forbidden, type ReportPage, type ReportTotals } from '@webgestor/contract';
import { clientsScreen } from '@webgestor/customers/contract';
import {
  forActor,
  handleFile,
  MAX_PDF_ROWS,
  onlyAllowed,
  type PrintedReport,
  readPage,
  type Report,
  REPORT_FILES,
} from '@webgestor/files';
import { browse, can, handleBrowsing, type Route, type Work } from '@webgestor/server';
import type { Selection } from '@webgestor/stores/server';
import { z } from 'zod';
import { describePeriod, describePicks, select } from '../selection/selection.server.ts';
import { cardsOf, columnsOf, type Statistic, type StatisticInput } from './statistic-shape.contract.ts';

/** A statistic's query, with what it adds to the description of its filters. */
export type StatisticReport = Omit<Report, 'columns'> & Pick<PrintedReport, 'facts'> & { notes?: string[] };

export type Build = (selection: Selection, input: StatisticInput, work: Work) => Promise<StatisticReport>;

export function headlineOf({ cards }: Pick<Statistic, 'cards'>, { somas }: ReportPage): ReportTotals {
  return Object.fromEntries(Object.entries(cards).map(([name, [, total]]) => [name, somas[total] ?? null]));
}

/** A statistic's page, PDF and sheet. `answer` completes the page with the totals that its endpoint declares. */
export function serveStatistic<Output extends z.ZodObject>(
  declared: Statistic<Output>,
  build: Build,
  answer: (page: ReportPage) => z.output<Output>,
): Route[] {
  async function prepare(input: StatisticInput, work: Work): Promise<[Selection, StatisticReport & Report]> {
    const { form } = input;
    if (input.filtro === 'cliente' && !can(work.actor, clientsScreen.name))
      throw forbidden('Seu perfil não tem acesso a Clientes.');
    const selection = await select(work, {
      dataI: form.inicio,
      dataF: form.final,
      filial_id: form.filialSelect,
      produto_id: form.produtoSelect,
      fornecedor_id: form.fornecedorSelect,
      vendedor_id: form.vendedorSelect,
      categoria_id: form.categoriaSelect,
    });
    const report = { ...(await build(selection, input, work)), columns: columnsOf(declared, input.filtro) };
    return [selection, forActor(report, work.actor)];
  }
  const list = handleBrowsing<Statistic<z.ZodObject>['list']>(declared.list, async (input, work) => {
    const [, report] = await prepare(input, work);
    const page = declared.unpaged ? { ordem: input.ordem, porPagina: MAX_PDF_ROWS } : input;
    const read = await readPage(work.tx, report, page);
    return answer(report.withheld?.length ? onlyAllowed(report, read) : read);
  });
  const files = (['pdf', 'xlsx'] as const).map((format) =>
    handleFile(
      declared[format],
      async (input, work) => {
        const [selection, report] = await prepare(input, work);
        const filters = [
          describePeriod(selection),
          ...(await describePicks(work.tx, selection)),
          ...(report.notes ?? []),
        ];
        const facts = report.facts ?? ((totals) => cardsOf(declared, totals));
        return REPORT_FILES[format](work.tx, { ...report, title: declared.title, filters, facts }, input.ordem);
      },
      browse,
    ),
  );
  return [list, ...files];
}
