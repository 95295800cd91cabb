import { formatMoney, formatQuantity } from '@webgestor/core';
import { checkBooks } from '../server/check-books.ts';
import { withNetwork } from './with-network.ts';

const TOTALS: [name: string, label: string, format: (figure: string) => string][] = [
  ['sales', 'Vendas', formatQuantity],
  ['salesAmount', 'Receita', formatMoney],
  ['costOfSales', 'Custo das vendas', formatMoney],
  ['invoices', 'Notas lançadas', formatQuantity],
  ['payablesAmount', 'Contas a pagar', formatMoney],
  ['stockQuantity', 'Unidades em estoque', formatQuantity],
  ['stockValue', 'Valor do estoque', formatMoney],
];

export async function check({ json }: { json?: boolean }): Promise<void> {
  const report = await withNetwork(checkBooks);
  if (!report.ok) process.exitCode = 1;
  if (json) return console.log(JSON.stringify(report, null, 2));

  for (const [name, label, format] of TOTALS)
    console.log(label.padEnd(20) + format(String(report.totals[name])).padStart(20));
  console.log(report.ok ? '\nTudo confere com os documentos.' : `\nHá diferenças:\n${report.differences.join('\n')}`);
}
