// `npm run bench` runs them all, and `npm run bench -- receipts` one. They use PostgreSQL when TEST_DATABASE_URL is set.
import { SERVER_URL } from '../support/postgres.ts';
import { benchBills } from './bills.ts';
import { benchBulkCommands, benchCatalogue, benchCmed, benchRepricing } from './catalogue.ts';
import { benchClients } from './clients.ts';
import { benchInvoice } from './invoice.ts';
import { benchLimits } from './limits.ts';
import { benchLists } from './lists.ts';
import { benchMonth } from './month.ts';
import { benchMorning } from './morning.ts';
import { benchBackup, benchLoad } from './operation.ts';
import { benchPrices } from './prices.ts';
import { benchProductTax } from './product-tax.ts';
import { benchOrderGrid, benchPurchasing } from './purchasing.ts';
import { benchPushes } from './pushes.ts';
import { benchEmbeddedReceipts, benchOrder, benchReceipts } from './receipts.ts';
import { benchSampleOrder } from './sample-order.ts';
import { benchResult } from './result.ts';
import { benchCommands, benchStart } from './start.ts';
import { benchCopy, benchEmbeddedStatistics, benchReportFiles, benchStatistics } from './statistics.ts';
import { benchStockPolicy } from './stock-policy.ts';
import { benchAcquirer, benchTreasuryLists } from './treasury.ts';

const BENCHES = {
  receipts: benchReceipts,
  'receipts-embedded': benchEmbeddedReceipts,
  order: benchOrder,
  invoice: benchInvoice,
  'bulk-commands': benchBulkCommands,
  catalogue: benchCatalogue,
  repricing: benchRepricing,
  cmed: benchCmed,
  prices: benchPrices,
  'product-tax': benchProductTax,
  limits: benchLimits,
  bills: benchBills,
  acquirer: benchAcquirer,
  treasury: benchTreasuryLists,
  month: benchMonth,
  morning: benchMorning,
  result: benchResult,
  clients: benchClients,
  purchasing: benchPurchasing,
  'order-grid': benchOrderGrid,
  pushes: benchPushes,
  lists: benchLists,
  load: benchLoad,
  backup: benchBackup,
  start: benchStart,
  commands: benchCommands,
  stock: benchStockPolicy,
  'sample-order': benchSampleOrder,
  'statistics-usual': benchStatistics('usual'),
  'statistics-tenfold': benchStatistics('tenfold'),
  'statistics-embedded': benchEmbeddedStatistics,
  copy: benchCopy,
  'report-files': benchReportFiles,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
console.log(`Database: ${SERVER_URL ? 'PostgreSQL' : 'embedded'}`);
for (const name of names) {
  if (!(name in BENCHES)) throw new Error(`Choose among: ${Object.keys(BENCHES).join(', ')}`);
  console.log(`\n${name}`);
  await BENCHES[name]((what, figure) => console.log(`  ${what.padEnd(72)} ${figure}`));
}
