import { toLocalTime } from '@webgestor/core';
import { type GzippedFile, gzippedFile, startXlsx, writeZip } from '@webgestor/files';
import type { Work } from '@webgestor/server';
import { monthEstimate } from '../simples/estimate.server.ts';
import { MonthSheets } from './month-sheets.server.ts';
import { readMe, shortSheets } from './month-summary.server.ts';
import { storeFiles } from './store-files.server.ts';
import type { MonthSurvey } from './survey-month.server.ts';

/** What has gone into a package so far. */
export interface PackageCounts {
  files: number;
  documents: number;
  withoutXml: number;
}

async function* companyFiles(work: Work, survey: MonthSurvey, counts: PackageCounts): AsyncGenerator<GzippedFile[]> {
  const { company, month, stores } = survey;
  const [sheets, before] = [new MonthSheets(), { ...counts }];
  const estimate = await monthEstimate(work, company, month);
  for (const store of stores)
    for await (const files of storeFiles({ work, store, month, sheets })) {
      sheets.files += files.length;
      counts.files = before.files + sheets.files;
      counts.documents = before.documents + sheets.documents.count;
      counts.withoutXml = before.withoutXml + sheets.withNoXml.count;
      yield files;
    }
  for (const [name, bytes] of [...sheets.documents.finish(), ...sheets.withNoXml.finish()])
    yield [await gzippedFile(name, bytes)];
  for (const [name, table] of Object.entries(shortSheets(survey, sheets)))
    yield [await gzippedFile(`${name}.xlsx`, startXlsx(table).finish())];
  yield [await gzippedFile('LEIA-ME.txt', readMe(survey, sheets, estimate, work.now))];
}

/**
 * A month's ZIP, made only as fast as it is taken, with no transaction. With several companies, each has a folder named
 * by its CNPJ's root.
 */
export function monthPackage(
  work: Work,
  surveys: readonly MonthSurvey[],
  counts: PackageCounts = { files: 0, documents: 0, withoutXml: 0 },
): AsyncGenerator<Uint8Array> {
  async function* allFiles(): AsyncGenerator<GzippedFile[]> {
    for (const survey of surveys) {
      const folder = surveys.length > 1 ? `${survey.company.raiz}/` : '';
      for await (const files of companyFiles(work, survey, counts))
        yield files.map(({ name, gzipped }) => ({ name: folder + name, gzipped }));
    }
  }
  const { date, time } = toLocalTime(work.now, surveys[0]!.stores[0]!.fuso);
  return writeZip(allFiles(), `${date}T${time}`);
}
