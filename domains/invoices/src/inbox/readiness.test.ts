import { generateKeyPairSync } from 'node:crypto';
import { barcode, batch, invoice, item, startLaunching, xmlFile } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { SignedXml } from 'xml-crypto';
import { launchContract } from '../launch/launch.contract.ts';
import { recheckContract } from '../recheck/recheck.contract.ts';

let network;
beforeEach(async () => {
  network = await startLaunching({ 2: { tipo_preco: 'M' }, 3: { tipo_preco: 'L', margem_lucro: '50' } });
  await network.history(
    invoice(
      999,
      [1, 2, 3].map((product) => item(product, 1, '20.00')),
    ),
  );
});

const C14N = 'http://www.w3.org/TR/2001/REC-xml-c14n-20010315';
const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 1024 });

/** A signed invoice, and then whatever `change` does to its text. */
function signed(change) {
  const file = invoice(1, [item(1, 1, '20.00', { description: 'AÇÃO & CIA' })]);
  const signer = new SignedXml({
    privateKey,
    canonicalizationAlgorithm: C14N,
    signatureAlgorithm: 'http://www.w3.org/2000/09/xmldsig#rsa-sha1',
  });
  const xpath = "//*[local-name()='infNFe']";
  signer.addReference({ xpath, transforms: [C14N], digestAlgorithm: 'http://www.w3.org/2000/09/xmldsig#sha1' });
  signer.computeSignature(file.xml, { location: { reference: xpath, action: 'after' } });
  return { ...file, ...xmlFile(file.name, change(signer.getSignedXml())) };
}

const withItems = (...items) => invoice(1, items);

test.each([
  ['a cost a little higher', withItems(item(3, 1, '22.00'))],
  ['a signed one', signed((xml) => xml)],
  ['a signed one, saved in another encoding', signed((xml) => Buffer.from(xml, 'latin1'))],
  ['a signed one, with a mark and a last line break', signed((xml) => `\ufeff${xml}\r\n`)],
])('%s is ready', async (_name, file) => {
  expect(await network.standing(file)).toBe('pronta');
});

test.each([
  ['O custo de Produto 1 passa de R$ 20,00 para R$ 2,00.', withItems(item(1, 1, '2.00'))],
  ['O preço de Produto 2 passa de R$ 30,00 para R$ 60,00.', withItems(item(2, 1, '20.00', { pmc: '60.00' }))],
  ['O PMC de Produto 1 (R$ 19,00) é menor que o custo (R$ 20,00).', withItems(item(1, 1, '20.00', { pmc: '19.00' }))],
  ['Os lotes de Produto 1 somam 3, mas entram 5 un.', withItems(item(1, 5, '20.00', { batches: [batch('A', '3')] }))],
  ['qual das duas a loja vende', withItems(item(1, 1, '20.00', { pieces: { barcode: barcode(1), quantity: '30' } }))],
  ['A nota dá dois preços a Produto 3: R$ 30,00 e R$ 33,00.', withItems(item(3, 1, '20.00'), item(3, 1, '22.00'))],
  [
    'antes da emissão',
    invoice(1, [item(1, 1, '20.00')], { instalments: [{ dueDate: '2026-03-01', amount: '20.00' }] }),
  ],
  ['O XML foi alterado depois de assinado.', signed((xml) => xml.replace('CIA', 'CIB'))],
  ['nota de faturamento', withItems(item(1, 1, '20.00', { cfop: '5117' }))],
])('it waits for a person: %s', async (reason, file) => {
  expect(await network.standing(file)).toContain(reason);
});

test('a history launch lists its doubts, and they stay findable until someone has looked', async () => {
  const doubts = [expect.stringContaining('O custo de Produto 1 passa de'), expect.stringContaining('alterado')];
  const file = signed((xml) => xml.replaceAll('20.00', '2.00'));
  expect(await network.history(file)).toMatchObject({ a_conferir: true, avisos: doubts });
  const { lista } = await network.api(recheckContract.list, {});
  expect(lista).toMatchObject([{ chave: file.key, duvidas: doubts }]);

  const elsewhere = await network.userWith('Gerente', [2]);
  const notas = [lista[0].chave_id];
  expect((await elsewhere.api(recheckContract.list, {})).total).toBe(0);
  expect(await network.refusalOf(() => elsewhere.api(recheckContract.clear, { notas }))).toMatchObject({ status: 404 });
  await network.api(recheckContract.clear, { notas });
  expect((await network.api(recheckContract.list, {})).total).toBe(0);
});

test('an invoice of over 15 days ago does not enter today unasked, unless it is given its day', async () => {
  const issued = (number, day) => invoice(number, [item(1, 1, '20.00')], { issuedAt: `${day}T08:00:00-03:00` });
  expect(await network.standing(issued(1, '2026-02-23'))).toBe('pronta');
  expect(await network.standing(issued(2, '2026-02-22'))).toContain('há 16 dias, e a mercadoria vai entrar hoje');
  expect((await network.launch(issued(2, '2026-02-22'))).warned).toEqual(['late-entry']);
  const { xml, xml_original } = await network.review(issued(3, '2026-02-22'));
  await network.api(launchContract.launch, { xml: { ...xml, data_recebimento: '2026-02-23' }, xml_original });
  expect(await network.texts('select data_recebimento from notas order by cab_nota_id desc limit 1')).toEqual([
    '2026-02-23',
  ]);
});
