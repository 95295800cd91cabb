import type { ReportGroup } from '@webgestor/access/contract';
import { CASH_REPORTS } from './cash-reports.server.ts';
import { CLIENT_REPORTS } from './client-reports.server.ts';
import type { DeclaredReport } from './declaration.server.ts';
import { FINANCE_REPORTS } from './finance-reports.server.ts';
import { PRICE_REPORTS } from './price-reports.server.ts';
import { PURCHASE_REPORTS } from './purchase-reports.server.ts';
import { SALES_REPORTS } from './sales-reports.server.ts';
import { STOCK_REPORTS } from './stock-reports.server.ts';

export const CATALOGUE: Record<string, readonly DeclaredReport[]> = {
  Vendas: SALES_REPORTS,
  Caixa: CASH_REPORTS,
  Estoque: STOCK_REPORTS,
  Compras: PURCHASE_REPORTS,
  Preços: PRICE_REPORTS,
  Financeiro: FINANCE_REPORTS,
  Clientes: CLIENT_REPORTS,
};

export const REPORTS = Object.values(CATALOGUE).flat();

/** For the tab of a user's form that switches reports on and off. */
export const reportGroups: ReportGroup[] = Object.entries(CATALOGUE).map(([tipo, reports], index) => ({
  id: index + 1,
  tipo,
  relatorios: reports.map(({ id, name, description }) => ({
    relatorio_id: id,
    nome_relatorio: name,
    descricao: description,
  })),
}));
