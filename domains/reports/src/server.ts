export { reportGroups } from './catalogue/catalogue.server.ts';
export { reportsArea } from './page/reports.server.ts';
