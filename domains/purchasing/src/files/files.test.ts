import { barcode, HEAD_OFFICE, startBuying, SUPPLIER } from '@webgestor/testing';
import { beforeAll, expect, test } from 'vitest';
import { assistantContract } from '../assistant/assistant.contract.ts';
import { orderFiles } from './files.contract.ts';

const CHOICE = { filial_id: 1, form: { sessao_id: 1 } };
const [{ cnpj }, ONE, TWO] = [HEAD_OFFICE, barcode(1), barcode(2)];

let shop;
beforeAll(async () => {
  shop = await startBuying();
  await shop.analyse();
  await shop.api(assistantContract.include, {
    produto: { ...CHOICE.form, filial_id: 1, produto_id: 3, qtde_pedir: 1 },
  });
  await shop.rows("update produtos set produto = E'Água;\\n10µg', fornecedor_id = null where produto_id = 1");
  await shop.rows('update produtos set fornecedor_id = 1 where produto_id = 2');
  await shop.rows('update produtos set cod_barras = null where produto_id = 3');
});

const bytesOf = async (endpoint, input = CHOICE) =>
  (await shop.server.inject((await shop.api(endpoint, input)).path)).rawPayload;
const linesOf = (...lines) => Buffer.from(lines.map((line) => `${line}\r\n`).join(''), 'latin1');

const COTEFACIL = [
  `1;${cnpj};3.0`,
  `2;${ONE};110;1;Agua  10ug;;2.00`,
  `2;${TWO};10;2;PRODUTO 2;Distribuidora Horizonte;5.00`,
  '9;4',
];

test.each([
  ['cotefacil', COTEFACIL],
  ['sic', COTEFACIL],
  ['centralCotacoes', [`${ONE};110;Agua  10ug;`, `${TWO};10;PRODUTO 2;Distribuidora Horizonte`]],
  ['coteSimples', [`${ONE};110;Agua  10ug`, `${TWO};10;PRODUTO 2`]],
  ['smartGruppy', [`${cnpj};${ONE};110;Agua  10ug`, `${cnpj};${TWO};10;PRODUTO 2`]],
])('the %s file', async (format, lines) => {
  expect(await bytesOf(orderFiles[format])).toEqual(linesOf(...lines));
});

test('rows may be listed in place of a session', async () => {
  expect(await bytesOf(orderFiles.coteSimples, { produtos: [{ produto_id: 2, pedido_qtpedido: 4 }] })).toEqual(
    linesOf(`${TWO};4;PRODUTO 2`),
  );
  expect((await bytesOf(orderFiles.print)).subarray(0, 5).toString()).toBe('%PDF-');
});

test("a remittance follows its distributor's layout, and remembers its codes", async () => {
  const codes = { cod_farmacia: '77', cod_faturamento: 'A;B', prazo: 2, filial_servimed: 4 };
  const remit = () => bytesOf(orderFiles.remittance, { ...CHOICE, filtros: { fornecedor: 1, ...codes } });
  expect(await remit()).toEqual(linesOf(`1;${cnpj};77;A B;2;4;1;10032026`, `2;${ONE};110`, `2;${TWO};10`, '9;2;120'));
  const key = { formato: 'remessa', fornecedor_id: 1 };
  expect((await shop.api(orderFiles.layout, { ...key, filial_id: 1 })).filtros).toEqual(codes);

  const layout = {
    cabecalho: 'H{cnpj_fornecedor}{cod_farmacia:5}',
    linha: 'D{ean:14}{quantidade:4}{descricao:6}{preco_centavos:6}',
    rodape: '',
    separador: '',
    codificacao: 'latin1',
    extensao: 'ped',
  };
  const save = (change) => shop.api(orderFiles.saveLayout, { ...key, layout: { ...layout, ...change } });
  await save();
  expect(await remit()).toEqual(
    linesOf(`H${SUPPLIER.cnpj}00077`, `D0${ONE}0110Água; 000200`, `D0${TWO}0010PRODUT000500`),
  );
  await save({ linha: '{quantidade:2}' });
  expect((await shop.refusalOf(remit)).message).toBe('O valor 110 não cabe nas 2 posições do campo quantidade.');
  expect((await shop.refusalOf(() => save({ cabecalho: '{ean}' }))).message).toContain(
    'O campo {ean} não existe aqui.',
  );
});
