import { expect, test } from 'vitest';
import { DEFAULT_RECEIPT_RULES, receiptReader } from '../index.ts';
import { plain } from '../testing/figures.ts';

const read = (notes, more, rules) =>
  plain(receiptReader({ ...DEFAULT_RECEIPT_RULES, ...rules })({ notes, remarks: [], payments: [], ...more }));

test.each([
  ['Vendedor: 012 - Lúcia Prado; Caixa 2', '12', 'LUCIA PRADO'],
  ['VEND.: 7|Obrigado', '7', null],
  ['Vendedor(a): LUCIA Caixa: 02', null, 'LUCIA'],
  ['Você foi atendido por Lúcia\nVolte sempre', null, 'LUCIA'],
  ['Balconista=[31] RUI Trib aprox R$ 1,20', '31', 'RUI'],
  ['VENDEDOR 12 ANA CONVENIO UNIMED', '12', 'ANA'],
  ['Vendedor: ANA Forma de pagamento: dinheiro', null, 'ANA'],
  ['Vendedor: ; Atendente: 4', '4', null],
])('the seller of "%s"', (text, code, name) => {
  expect(read(text).seller).toEqual({ code, name });
});

test.each([
  'Venda a consumidor',
  'Revendedor autorizado',
  'Troca somente com o vendedor em até 7 dias',
  'Vendedor: 000',
  'Vendedor:',
  null,
])('"%s" names no seller', (text) => {
  expect(read(text).seller).toBeNull();
});

test("a remark's field is its label", () => {
  expect(read(null, { remarks: [{ field: 'Vendedor', text: '09' }] }).seller).toEqual({ code: '9', name: null });
});

test.each([
  ['FARMACIA POPULAR AUT 998.123', true],
  ['Prog. Farm. Popular', true],
  ['Aqui tem Farmácia Popular!', false],
  ['Somos credenciados ao Programa Farmacia Popular', false],
  ['Farmácia Popular: NÃO', false],
  ['Farmácia Popular: R$ 0,00', false],
  ['Farmácia Popular: R$ 0,50', true],
  ['Farmácia; Popular', false],
])('"%s" is Farmácia Popular: %s', (text, popular) => {
  expect(read(text).popularPharmacy).toBe(popular);
});

test('a PBM, and the authorisation that follows its name', () => {
  expect(read('Cartão aut. 111; PBM EPHARMA NSU: 445566').pbm).toEqual({
    programme: 'ePharma',
    authorisation: '445566',
  });
  expect(read('Desconto Vidalink').pbm).toEqual({ programme: 'Vidalink', authorisation: null });
  expect(read('PBM: N').pbm).toBeNull();
});

test("what a programme pays is a subsidy, and not the customer's payment", () => {
  const payments = [
    { code: '99', amount: '18.00', description: 'Farmácia Popular' },
    { code: '99', amount: '1.00', description: 'Orizon' },
    { code: '01', amount: '2.00', description: null },
  ];
  expect(read(null, { payments })).toMatchObject({ popularPharmacy: true, subsidy: '19', payments: [payments[2]] });
});

test("a store's phrases are text, and never a pattern", () => {
  const rules = { seller: ['Op. (', '.*'], popularPharmacy: [], pbm: ['['], ignored: [] };
  expect(read('Farmácia Popular [ Vendedor: 3 OP: 5', {}, rules)).toMatchObject({
    seller: { code: '5', name: null },
    popularPharmacy: false,
    pbm: null,
  });
});
