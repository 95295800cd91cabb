import { formatMoney } from '@webgestor/core';
import { handleFile, type PdfContent, pdfFacts, pdfHeading, pdfTable } from '@webgestor/files';
import { findQuotation } from './find-quotation.server.ts';
import { quotationsContract, replySheet } from './quotations.contract.ts';
import { readComparison } from './read-comparison.server.ts';
import { requestedItems } from './reply.server.ts';

export const printQuotation = handleFile(quotationsContract.print, async ({ cotacao_id }, work) => {
  const { cotacao, lista } = await readComparison(work, cotacao_id);
  const section = (title: string, codigo: number | undefined, total?: string): PdfContent[] => {
    const rows = lista.itens.flatMap(({ Condicoes, ...item }) => {
      const won = Condicoes.find(({ pedir }) => pedir);
      return won?.codigo === codigo ? { ...item, valor: won?.valor } : [];
    });
    const columns = [
      { field: 'CodBarra', title: 'Código de barras', kind: 'code', width: 76 },
      { field: 'Descricao', title: 'Produto', kind: 'text' },
      { field: 'Quantidade', title: 'Qtd.', kind: 'quantity', width: 30 },
      { field: 'valor', title: 'Preço', kind: 'money', width: 46 },
      { field: 'total', title: 'Total', kind: 'money', width: 54 },
    ] as const;
    return rows.length > 0
      ? [pdfHeading(title), pdfTable({ columns, rows, totals: total ? { total } : undefined })]
      : [];
  };
  const content = [
    pdfFacts([
      ['Responsável', cotacao.responsavel],
      ['Total', formatMoney(lista.total)],
      ['Economia sobre a última compra', formatMoney(lista.economia)],
    ]),
    lista.dists.map(({ nome, codigo, total, abaixo_minimo, pedido_minimo }) =>
      section(abaixo_minimo ? `${nome} · abaixo do mínimo de ${formatMoney(pedido_minimo)}` : nome, codigo, total),
    ),
    section('Sem preço', undefined),
  ];
  return { name: `cotacao-${cotacao_id}`, pdf: { title: 'Resultado da Cotação', filters: [cotacao.nome], content } };
});

export const blankSheet = handleFile(quotationsContract.blankSheet, async ({ cotacao_id }, work) => {
  await findQuotation(work, cotacao_id);
  const columns = [
    { field: 'cod_barras', title: replySheet.columns.cod_barras.title, kind: 'code' },
    { field: 'produto', title: 'Produto', kind: 'text' },
    { field: 'quantidade', title: 'Unidades pedidas', kind: 'quantity' },
    { field: 'preco', title: 'Preço unitário', kind: 'money' },
    { field: 'minimum', title: replySheet.columns.qtd_minima.title, kind: 'quantity' },
  ] as const;
  return {
    name: `cotacao-${cotacao_id}`,
    table: { columns, rows: await requestedItems(work.tx, { cotacao_id, convite_id: 0 }) },
    format: 'xlsx',
  };
});
