import { formatMoney, formatTaxId } from '@webgestor/core';
import { CLIENT_DATA_RIGHT } from '@webgestor/customers/contract';
import { networkToday } from '@webgestor/customers/server';
import { handleFile, pdfFacts, pdfTable } from '@webgestor/files';
import { can } from '@webgestor/server';
import { accountsContract } from './accounts.contract.ts';
import { accountOf } from './positions.server.ts';
import { statementOf } from './statement.server.ts';

export const statementPdf = handleFile(accountsContract.statementPdf, async ({ cliente_id }, work) => {
  const account = await accountOf(work.tx, await networkToday(work), cliente_id);
  const { lista } = await statementOf(work.tx, cliente_id);
  const content = [
    pdfFacts([
      ['Em aberto', formatMoney(account.em_aberto)],
      ['Vencido', formatMoney(account.vencido)],
      ['Limite', formatMoney(account.cli_limite)],
      ['Disponível', formatMoney(account.limite_disponivel)],
    ]),
    pdfTable({
      columns: [
        { field: 'dia', title: 'Data', kind: 'date' },
        { field: 'fantasia', title: 'Loja', kind: 'code' },
        { field: 'descricao', title: 'Descrição', kind: 'text' },
        { field: 'valor', title: 'Valor', kind: 'money' },
        { field: 'saldo', title: 'Saldo', kind: 'money' },
      ],
      rows: lista.toReversed(),
      totals: { saldo: account.em_aberto },
    }),
  ];
  const taxId = can(work.actor, CLIENT_DATA_RIGHT.name) ? account.cli_cpf : null;
  const filters = [account.cliente, taxId && formatTaxId(taxId), account.convenio].flatMap((part) => part ?? []);
  return { name: `extrato-${cliente_id}`, pdf: { title: 'Extrato do Cliente', filters, content } };
});
