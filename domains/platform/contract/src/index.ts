export * from './client/accepting-warnings.ts';
export { type Api, type Connection, createClient, randomKey } from './client/create-client.ts';
export {
  BackedOut,
  DISCARD,
  isChanged,
  overwriteQuestion,
  SAVE,
  type FormBehaviour,
  formMachine,
  type FormValues,
} from './client/form.machine.ts';
export type { LongWork } from './client/long-work.machine.ts';
export { longWorkMachine } from './client/long-work.machine.ts';
export * from './client/retry-keys.ts';
export * from './client/services.ts';
export * from './client/steps.ts';
export { type AttentionLine, attentionLine } from './declarations/attention.contract.ts';
export * from './declarations/feed.contract.ts';
export * from './declarations/look-ups.contract.ts';
export * from './declarations/progress.contract.ts';
export * from './declarations/register.contract.ts';
export * from './declarations/search.contract.ts';
export { convertAnswer } from './endpoints/answers.ts';
export * from './endpoints/endpoint.ts';
export { BACKGROUND_HEADER, EXPIRED, SUCCESS, toFailure, failureSchema } from './endpoints/envelope.ts';
export * as field from './endpoints/fields.ts';
export { nothing, cnpj, cpf } from './endpoints/fields.ts';
export * from './endpoints/refusal.ts';
export * from './endpoints/screen.ts';
export * from './endpoints/validation.ts';
export * from './files/files.contract.ts';
export {
  columnOf,
  REPORT_PAGE_SIZE,
  type ReportColumn,
  type ReportPage,
  type ReportRow,
  shownColumns,
  reportPage,
  type ReportTotals,
  reportOrder,
  reportTotals,
  reportColumn,
} from './files/report.contract.ts';
export * from './files/sheet-columns.ts';
export * from './files/sheets.contract.ts';
export {
  CELL_KINDS,
  type CellKind,
  cellText,
  type CellValue,
  isFigure,
  type Table,
  type TableColumn,
  rowsWithTotals,
} from './files/table.ts';
export * from './general/collections.ts';
export * from './general/folded.ts';
export * from './general/pluralise.ts';
export * from './version.ts';
export * from './general/table-name.ts';
