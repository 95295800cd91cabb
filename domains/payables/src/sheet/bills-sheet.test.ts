import { invoice, item, startNetwork, STRANGER, SUPPLIER } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { billsContract } from '../bills/bills.contract.ts';
import { billsSheet } from './bills-sheet.contract.ts';

let network;
beforeEach(async () => {
  network = await startNetwork();
  await network.load([invoice(4821, [item(1, 10, '10.00')])], { lancar: true });
});

const HEAD = 'Fornecedor;CNPJ;Tipo de conta;Nº Doc;Valor;Emissão;Vencimento;Pago em;Plano de contas';
const load = (rows, more) =>
  network.api(billsSheet.load, { filial_id: 1, arquivo: Buffer.from([HEAD, ...rows].join('\n')), ...more });

test('unpaid bills come in once, with their creditors and accounts', async () => {
  const rows = [
    `Horizonte;${SUPPLIER.cnpj};;004821-1;100,00;;02/03/2026;;`,
    'DISTRIBUIDORA HORIZONTE;;;5000;R$ 1.250,40;05/02/2026;20/03/2026;;',
    `Atacado Novo;${STRANGER.cnpj};Fornecedor;7;30,00;;21/03/2026;;`,
    'Imobiliária Sol;;;Aluguel 3;900,00;;22/04/2026;;aluguel e condominio',
    'IMOBILIARIA SOL;;;Seguro;50,00;;23/04/2026;;Seguros',
  ];
  expect((await load(rows, { simular: true })).totais).toMatchObject({ criado: 4, igual: 1 });
  expect(await network.books()).toMatchObject({ payablesAmount: '100.00' });
  await load(rows);
  expect((await load(rows)).totais).toMatchObject({ criado: 0, igual: 5 });

  expect(await network.books()).toMatchObject({ payablesAmount: '2330.40' });
  expect((await network.api(billsContract.list, { pagina: 1 })).lista.slice(1)).toMatchObject([
    { fornecedor: SUPPLIER.name, plano_contas: 'Compra de mercadorias', contpag_emissao: '2026-02-05' },
    { fornecedor: 'Atacado Novo', situacao: 'Aberto' },
    { favorecido: 'Imobiliária Sol', plano_contas: 'Aluguel e condomínio', contpag_emissao: '2026-03-10' },
    { favorecido: 'Imobiliária Sol', plano_contas: 'Seguros' },
  ]);
});

test('a wrong row is named by its line and column, and the others come in', async () => {
  const { linhas } = await load([
    'Luz;;;1;10,00;10/03/2026;09/03/2026;;',
    'Luz;;;2;0;;09/03/2026;;',
    'Luz;;;3;10,00;;09/03/2026;09/03/2026;',
    'Atacado;;Fornecedor;4;10,00;;09/03/2026;;',
    'Luz;;;5;10,00;;09/03/2026;;',
    'Luz;;;5;10,00;;09/03/2026;;',
  ]);
  expect(linhas.map(({ linha, coluna, situacao }) => `${linha} ${coluna ?? situacao}`)).toEqual([
    '2 Vencimento',
    '3 Valor',
    '4 Pagamento',
    '5 CNPJ/CPF',
    '6 criado',
    '7 Documento',
  ]);
  expect(await network.books()).toMatchObject({ payablesAmount: '110.00' });
});

test('a bill that was or may have been paid stays out, and a total is no bill', async () => {
  const rows = [
    'Credor;Doc;Valor;Vencto;Status;Pago em',
    'Luz;1;1,234.56;03.11.2026;Em aberto;/ /',
    'Luz;2;5.00;03.11.2026;Pago;',
    'Luz;3;5.00;03.11.2026;;ontem',
    'Total;;1,244.56;;;',
  ];
  const { totais } = await network.api(billsSheet.load, { filial_id: 1, arquivo: Buffer.from(rows.join('\n')) });
  expect(totais).toMatchObject({ criado: 1, recusado: 2 });
  expect(await network.books()).toMatchObject({ payablesAmount: '1334.56' });
});
