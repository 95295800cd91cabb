import { createWriteStream, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import {
  allCompanies,
  monthPackage,
  type MonthSurvey,
  type PackageCounts,
  surveyForPackage,
} from '@webgestor/accounting/server';
import { field, pluralise, refusal } from '@webgestor/contract';
import { byBucket, cleanTaxId, formatMoney, formatRange, MODEL_NAMES, type RevenueBucket, sum } from '@webgestor/core';
import { renameWhenFree } from '@webgestor/database';
import { browse, type Work } from '@webgestor/server';
import { sumBy } from 'es-toolkit';
import { withProgress } from './progress.ts';
import { stopSignal } from './stop-signal.ts';
import { withNetwork } from './with-network.ts';

async function surveysOf(work: Work, month: string, cnpj: string | undefined): Promise<MonthSurvey[]> {
  const companies = (await allCompanies(work.tx)).filter(
    ({ raiz }) => cnpj === undefined || cleanTaxId(cnpj).startsWith(raiz),
  );
  if (companies.length === 0) throw refusal('no-company', `Nenhuma loja da rede é da empresa ${cnpj}.`);
  return surveyForPackage(work, companies, month);
}

/** The file only takes its name once it is whole. */
async function write(work: Work, surveys: readonly MonthSurvey[], path: string): Promise<PackageCounts> {
  const [counts, draft] = [{ files: 0, documents: 0, withoutXml: 0 }, `${path}.${process.pid}.parcial`];
  const total = sumBy(
    surveys.flatMap(({ stores }) => stores),
    (store) => store.vendas + store.outros + store.notas_recebidas,
  );
  try {
    await withProgress('Gravando', (report) =>
      pipeline(
        async function* () {
          for await (const piece of monthPackage(work, surveys, counts)) {
            report({ done: counts.documents, total });
            yield piece;
          }
        },
        createWriteStream(draft),
        { signal: stopSignal() },
      ),
    );
    await renameWhenFree(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  return counts;
}

function revenueOf(surveys: readonly MonthSurvey[]): Record<RevenueBucket, string | null> {
  const known = surveys.flatMap(({ revenue }) => revenue ?? []);
  return byBucket((bucket) => (known.length > 0 ? sum(known.map((revenue) => revenue[bucket])).toFixed(2) : null));
}

export async function month(given: string, path: string, options: { company?: string; json?: boolean }): Promise<void> {
  if (!field.month.safeParse(given).success)
    throw refusal('invalid-month', `Informe o mês como AAAA-MM, e não ${given}.`);
  const isFolder = (place: string): boolean => statSync(place, { throwIfNoEntry: false })?.isDirectory() ?? false;
  if (isFolder(path)) throw refusal('no-file', `${path} é uma pasta. Informe o nome do arquivo, como ${given}.zip.`);
  if (!isFolder(dirname(resolve(path)))) throw refusal('no-folder', `Pasta não encontrada: ${dirname(path)}`);

  const { surveys, counts } = await withNetwork((runtime, actor) =>
    browse(runtime, actor, async (work) => {
      const surveys = await surveysOf(work, given, options.company);
      return { surveys, counts: await write(work, surveys, path) };
    }),
  );
  const gaps = surveys.flatMap((survey) => survey.gaps);
  if (options.json) {
    const missing = gaps.map(({ cnpj, modelo, serie, de, ate }) => ({
      cnpj,
      model: modelo,
      series: String(serie),
      from: de,
      to: ate,
    }));
    const companies = surveys.map((survey) => ({
      root: survey.company.raiz,
      name: survey.company.razao_social,
      revenue: revenueOf([survey]),
    }));
    return console.log(
      JSON.stringify({ month: given, ...counts, missing, revenue: revenueOf(surveys), companies }, null, 2),
    );
  }

  console.log(`Pacote gravado em ${path}, com ${pluralise(counts.files, 'arquivo')} XML.`);
  for (const { company, revenue } of surveys)
    console.log(
      `${company.razao_social}: ${revenue ? `receita de ${formatMoney(sum(Object.values(revenue)))}` : 'sem vendas no mês'}.`,
    );
  if (counts.withoutXml > 0)
    console.log(`${pluralise(counts.withoutXml, 'documento')} sem XML, em documentos-sem-xml.xlsx.`);
  if (gaps.length > 0) console.log('\nNúmeros faltantes:');
  for (const { fantasia, modelo, serie, de, ate } of gaps)
    console.log(`  ${fantasia}, ${MODEL_NAMES[modelo]}, série ${serie}: ${formatRange({ from: de, to: ate })}`);
}
