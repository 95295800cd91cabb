import { refusal, type TableColumn } from '@webgestor/contract';
import { formatDate, formatMoney, formatQuantity, formatTaxId, sum } from '@webgestor/core';
import { CLIENT_DATA_RIGHT } from '@webgestor/customers/contract';
import {
  type FileOrder,
  handleFile,
  MAX_PDF_ROWS,
  PDF_COLORS,
  type PdfContent,
  pdfFacts,
  pdfHeading,
  pdfTable,
} from '@webgestor/files';
import { handle, requireRight, type Work } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';
import { type ClientTotal, clientTotals, withItems } from './billed-clients.server.ts';
import { allLinesOf, type BilledLine } from './billed-lines.ts';
import { closingDocuments } from './documents.contract.ts';
import { findClosing, type NamedClosing } from './find-closing.server.ts';

const LINE_COLUMNS: TableColumn<keyof BilledLine>[] = [
  { field: 'data_compra', title: 'Data', kind: 'date', width: 46 },
  { field: 'fantasia', title: 'Loja', kind: 'text', width: 92 },
  { field: 'venda_nota_id', title: 'Venda', kind: 'code', width: 46 },
  { field: 'descricao', title: 'Descrição', kind: 'text' },
  { field: 'quantidade', title: 'Qtd.', kind: 'quantity', width: 26 },
  { field: 'valor', title: 'Valor', kind: 'money', width: 50 },
];

const CLIENT_COLUMNS: TableColumn<keyof ClientTotal>[] = [
  { field: 'cliente', title: 'Cliente', kind: 'text' },
  { field: 'cli_chapa', title: 'Chapa', kind: 'code' },
  { field: 'cli_cpf', title: 'CPF/CNPJ', kind: 'taxId' },
];

async function billing(
  work: Work,
  id: number,
): Promise<{ closing: NamedClosing; clients: ClientTotal[]; total: string }> {
  const [closing, clients] = [await findClosing(work.tx, id), await clientTotals(work, id)];
  return { closing, clients, total: sum(clients.map(({ total }) => total)).toFixed(2) };
}

function closingPdf(title: string, closing: NamedClosing, clients: number, body: PdfContent): FileOrder {
  const { fechamento_conv_id, convenio, conv_cnpj, data_pagamento } = closing;
  const facts = pdfFacts([
    ['Fechamento', formatDate(closing.data_fechamento)],
    ['Vencimento', formatDate(closing.vencimento)],
    ['Pagamento', data_pagamento ? formatDate(data_pagamento) : 'Aberto'],
    ['Clientes', formatQuantity(String(clients))],
    ['Total', formatMoney(closing.valor_fechamento)],
  ]);
  const filters = [
    convenio,
    ...(conv_cnpj ? [`CNPJ ${formatTaxId(conv_cnpj)}`] : []),
    `Fechamento nº ${fechamento_conv_id}`,
  ];
  return { name: `${title} ${fechamento_conv_id}`, pdf: { title, filters, content: [facts, body] } };
}

const detailed = handleFile(closingDocuments.detailed, async ({ fechamento_conv_id }, work) => {
  const { closing, clients, total } = await billing(work, fechamento_conv_id);
  const billed = (await withItems(work, closing, clients)).map((client) => ({
    ...client,
    lines: allLinesOf(client),
  }));
  const count = billed.reduce((lines, client) => lines + client.lines.length, 0);
  if (count > MAX_PDF_ROWS) {
    const [items, limit] = [count, MAX_PDF_ROWS].map((each) => formatQuantity(String(each)));
    const message = `São ${items} itens, e um PDF comporta até ${limit}. Use a planilha ou o PDF totalizado.`;
    throw refusal('too-large-for-pdf', message, { status: 413 });
  }
  const sections = billed.map(({ cliente, cli_chapa, cli_cpf, lines, total: valor }) => ({
    // A name is never left at the foot of a page, unless its table is too long to move whole.
    unbreakable: lines.length <= 20,
    stack: [
      pdfHeading(
        [cliente, cli_chapa && `Chapa ${cli_chapa}`, cli_cpf && formatTaxId(cli_cpf)].filter(Boolean).join('  ·  '),
      ),
      pdfTable({ columns: LINE_COLUMNS, rows: lines, totals: { valor } }),
    ],
  }));
  const grandTotal: PdfContent = {
    text: `Total do fechamento: ${formatMoney(total)}`,
    bold: true,
    fontSize: 11,
    alignment: 'right',
    margin: [0, 14, 5, 0],
  };
  return closingPdf('Fechamento de Convênio Detalhado', closing, clients.length, [sections, grandTotal]);
});

const totalised = handleFile(closingDocuments.totalised, async ({ fechamento_conv_id }, work) => {
  const { closing, clients, total } = await billing(work, fechamento_conv_id);
  const columns = [...CLIENT_COLUMNS, { field: 'total', title: 'Valor', kind: 'money', width: 70 } as const];
  return closingPdf(
    'Fechamento de Convênio Totalizado',
    closing,
    clients.length,
    pdfTable({ columns, rows: clients, totals: { total } }),
  );
});

const sheet = handleFile(closingDocuments.sheet, async ({ fechamento_conv_id }, work) => {
  const { closing, clients, total } = await billing(work, fechamento_conv_id);
  const rows = (await withItems(work, closing, clients)).flatMap((client) => {
    const { cliente, cli_chapa, cli_cpf } = client;
    return allLinesOf(client).map((line) => ({ cliente, cli_chapa, cli_cpf, ...line }));
  });
  const table = { columns: [...CLIENT_COLUMNS, ...LINE_COLUMNS], rows, totals: { valor: total } };
  return { name: `fechamento-${fechamento_conv_id}`, table, format: 'xlsx' };
});

const receipt = handleFile(closingDocuments.receipt, async ({ fechamento_conv_id }, work) => {
  const { closing, clients } = await billing(work, fechamento_conv_id);
  const { convenio, conv_razao, conv_cnpj, data_pagamento } = closing;
  if (!data_pagamento) throw refusal('closing-open', 'O recibo só existe depois do recebimento.', { status: 409 });
  const { razao_social, cnpj, cidade } = await headOffice(work.tx);
  const statement = [
    'Recebemos de ',
    { text: conv_razao ?? convenio, bold: true },
    conv_cnpj ? `, CNPJ ${formatTaxId(conv_cnpj)}, a importância de ` : ' a importância de ',
    { text: formatMoney(closing.valor_fechamento), bold: true },
    `, referente às compras de seus conveniados faturadas até ${formatDate(closing.data_fechamento)}, da qual damos quitação.`,
  ];
  return closingPdf('Recibo', closing, clients.length, [
    { text: statement, fontSize: 11, lineHeight: 1.4, margin: [0, 16, 0, 12] },
    { text: `${[cidade, formatDate(data_pagamento)].filter(Boolean).join(', ')}.`, fontSize: 11 },
    { text: '_'.repeat(72), color: PDF_COLORS.dimmed, alignment: 'center', margin: [0, 56, 0, 4] },
    { text: `${razao_social}\nCNPJ ${formatTaxId(cnpj)}`, alignment: 'center' },
  ]);
});

async function payrollText(work: Work, closingId: number): Promise<string> {
  // Payroll finds people by their CPF, so a file without it would be wrong.
  requireRight(work.actor, CLIENT_DATA_RIGHT);
  const { clients } = await billing(work, closingId);
  const lines = clients.map(({ cli_chapa, cli_cpf, cliente, total }) =>
    [cli_chapa, cli_cpf, cliente, total.replace('.', ',')].map((text) => text?.replace(/[;\r\n]+/g, ' ')).join(';'),
  );
  return lines.map((line) => `${line}\r\n`).join('');
}

const payroll = handle(closingDocuments.payroll, async ({ fechamento_conv_id }, work) => ({
  texto: await payrollText(work, fechamento_conv_id),
}));

const payrollFile = handleFile(closingDocuments.payrollFile, async ({ fechamento_conv_id }, work) => ({
  name: `fechamento-${fechamento_conv_id}.txt`,
  bytes: Buffer.from(await payrollText(work, fechamento_conv_id)),
}));

export const documentRoutes = [detailed, totalised, sheet, receipt, payroll, payrollFile];
