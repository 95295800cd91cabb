export * from './documents/export-list.server.ts';
export { type FileOrder, handleFile, publishFile, fileRoute } from './documents/files.server.ts';
export * from './documents/pdf.ts';
export * from './documents/xlsx-writer.ts';
export { filesArea } from './files-area.ts';
export { isOfx } from './ofx/is-ofx.ts';
export type { OfxAccount, OfxFile } from './ofx/read-ofx.ts';
export { type PrintedReport, REPORT_FILES } from './reports/publish-report.server.ts';
export {
  percentage,
  average,
  forActor,
  onlyAllowed,
  readPage,
  readingReport,
  type Report,
  allowedColumns,
} from './reports/run-report.server.ts';
export * from './sheets/sheets.server.ts';
export { sameThread, type WorkerPool } from './workers/tasks.ts';
export { oneThread, workerThreads } from './workers/worker-pool.ts';
export type { XmlReading } from './xml/read-xml.ts';
export * from './zip/write-zip.ts';
