import { addProducts, barcode, csv, recordHistory, startNetwork } from '@webgestor/testing';
import { beforeEach, expect, test } from 'vitest';
import { productColumns, productFormContract } from '../product-form/product-form.contract.ts';
import { productFormErrors, saveProduct, valuesOf } from '../product-form/product-values.ts';
import { productSheet } from './product-sheet.contract.ts';

let network;
beforeEach(async () => (network = await startNetwork()));

const load = (...lines) => network.api(productSheet.load, { arquivo: csv(...lines) });
const loadRow = (cells) => load(Object.keys(cells).join(';'), Object.values(cells).join(';'));
const open = async (produto_id = 1) => valuesOf(await network.api(productFormContract.read, { produto_id }));

const WHOLE = {
  'Código (SKU)': '5001',
  'GTIN/EAN': barcode(1),
  'Código de barras hospitalar': barcode(2),
  'Outros códigos de barras': `${barcode(3)} / ${barcode(4)}`,
  Descrição: 'Clonazepam 2mg',
  Apresentação: '30 comprimidos',
  Situação: 'Inativo',
  Grupo: 'Controlados',
  Subgrupo: 'Ansiolíticos',
  Laboratório: 'Jatobá',
  Unidade: 'cx',
  'Vl. Venda': '12,00',
  Custo: '5,00',
  PMC: '15,00',
  Promoção: '10,00',
  'Fim da promoção': '31/03/2026',
  Pague: '2',
  Leve: '3',
  Crediário: '13,00',
  Fidelidade: '11,00',
  'Tipo de preço': 'Liberado',
  Markup: '140%',
  'Atualizar preço': 'S',
  'Comissão (%)': '2,5',
  'Desconto máximo': '10',
  'Est. Mín.': '4',
  'Emb. hospitalar': '10',
  'Portaria 344': 'B1 - Psicotrópicos',
  'Unidade do SNGPC': 'Caixa',
  'Registro MS': '1.2345.6789.012-3',
  'Princípio ativo': 'Clonazepam + Lactose',
  'Classe do medicamento': 'generico',
  'Uso contínuo': 'Sim',
  'Duração (dias)': '30',
  'Farmácia Popular': 'Sim',
  'Preço Farmácia Popular': '4,20',
  'Preço Bolsa Família': '4,50',
  'Comprimidos ou ml': '30',
  'Comissão na Farmácia Popular': 'X',
  'Autorizado no Bolsa Família': 'S',
  'Grupo de compras': 'Perfumaria',
  Tributação: 'Isento',
  'NCM (Classificação fiscal)': '3004.90.64',
  CEST: '13.002.00',
  // What Excel leaves of 000001.
  cClassTrib: '1',
  'Lista PIS/COFINS': 'Positiva',
  'CST PIS': '4',
  'CST COFINS': '04',
  'Natureza da receita': '201',
  'Alíquota de imposto': '18',
  'ICMS desonerado': '7',
  Monofásico: 'S',
};

test('a sheet brings every field of the form, and sent again changes nothing', async () => {
  const { linhas, avisos } = await loadRow(WHOLE);
  expect(linhas).toEqual([{ linha: 2, situacao: 'criado', registro: 'Clonazepam 2mg 30 comprimidos' }]);
  expect(avisos.join()).not.toContain('de fora');
  const expected = {
    cod_barras: barcode(1),
    cod_barras_hospitalar: barcode(2),
    outros_codigos: [barcode(3), barcode(4)],
    produto: 'Clonazepam 2mg',
    apresentacao: '30 comprimidos',
    prod_ativo: false,
    categoria_id: 11,
    subcategoria_id: 1,
    fornecedor_id: 1,
    prod_unidade: 'CX',
    prod_prvenda: '12.00',
    prod_prcompra: '5.00',
    pmc: '15.00',
    prod_prpromocao: '10.00',
    prod_prcrediario: '13.00',
    prod_prfidelidade: '11.00',
    tipo_preco: 'L',
    markup: '140.00',
    atualizar_preco: true,
    padrao_comissao_id: 5,
    desconto_maximo: '10.00',
    prod_estminimo: '4',
    hospitalar: '10',
    controle: 'C',
    lista: 'B1',
    sngpc_unidade: 1,
    registro_ms: '1234567890123',
    class_med: 2,
    uso_continuo: true,
    duracao: 30,
    beneficio_id: 1,
    prod_prfarmapop: '4.20',
    prod_prfarmapop_bf: '4.50',
    quant_comp_ml: '30.0000',
    gerar_comissao_fp: true,
    autorizado_fpbf: true,
    grupo_compra_id: 2,
    cod_tributacao: 3,
    ncm: '30049064',
    cest: '1300200',
    c_class_trib_informado: '000001',
    prod_lista: '+',
    cst_pis: '04',
    cst_cofins: '04',
    natureza_receita_pis_cofins: '201',
    imposto_aliq: '18.00',
    aliq_icms_deson: '7.00',
    tributacao_monofasica: true,
  };
  expect(Object.keys(expected)).toEqual(expect.arrayContaining(productColumns.keyof().options));
  const product = await open();
  expect(product).toMatchObject(expected);
  expect(product.detalhes[1]).toMatchObject({
    inicio_promocao: '2026-03-10',
    termino_promocao: '2026-03-31',
    promocao_leve: 3,
  });
  expect(
    await network.rows('select substancia from produto_substancias join substancias using (substancia_id) order by 1'),
  ).toEqual([{ substancia: 'Clonazepam' }, { substancia: 'Lactose' }]);
  expect((await loadRow(WHOLE)).totais).toMatchObject({ igual: 1 });
});

test.each([
  ['Status', 'I', { prod_ativo: false }],
  ['Inativo', 'Sim', { prod_ativo: false }],
  ['Inativo', 'N', { prod_ativo: true }],
  ['Inativo', 'Inativo', { prod_ativo: false }],
  ['Lista', 'C1', { controle: 'C', lista: 'C1', prod_lista: null }],
  ['Lista', 'Negativa', { controle: '', prod_lista: '-' }],
  ['Controlado', 'B1', { controle: 'C', lista: 'B1' }],
  ['Controlado', 'Sim', { controle: 'C', lista: null }],
  ['Tipo de controle', 'Antibiótico', { controle: 'A' }],
  ['Farmácia Popular', '4,20', { prod_prfarmapop: '4.20' }],
  ['Comissão', 'Incentivo', { padrao_comissao_id: 3 }],
  ['Comissão', '3%', { padrao_comissao_id: 3 }],
  ['NCM', '0', { ncm: null }],
])('%s = %s gives %o', async (head, cell, fields) => {
  await loadRow({ 'Cód. interno': '1', Produto: 'Remédio', Preço: '5,00', [head]: cell });
  expect(await open()).toMatchObject(fields);
});

test('bad optional cells are warnings, and a promotion with no readable end is not made permanent', async () => {
  const cells = {
    NCM: '123',
    Promoção: '4,00',
    'Fim da promoção': '31/02/2027',
    Crediário: '9,00',
    PMC: '6,00',
    Registro: '12',
  };
  const [{ situacao, msg }] = (await loadRow({ Produto: 'Xarope', Preço: '5,00', ...cells })).linhas;
  expect([situacao, msg.match(/Atenção/g).length]).toEqual(['criado', 5]);
  expect(await open()).toMatchObject({
    ncm: null,
    prod_prpromocao: '0.00',
    prod_prcrediario: '0.00',
    registro_ms: null,
  });
});

test('a price from a sheet stops following the PMC, unless the sheet says otherwise or it is the PMC', async () => {
  await addProducts(network, { tipo_preco: 'M' }, { tipo_preco: 'M' }, { tipo_preco: 'M' });
  const rows = ['8,00;12,00;', '8,00;12,00;Sim', '12,00;12,00;', '8,00;12,00;', '8,00;12,00;Sim'];
  await load(
    'EAN;Produto;Preço;PMC;Atualizar preço',
    ...rows.map((row, at) => `${barcode(at + 1)};Produto ${at + 1};${row}`),
  );
  const flags = await network.rows('select atualizar_preco from produtos order by produto_id');
  expect(flags.map(Object.values).flat()).toEqual([false, true, true, false, true]);
});

test('an imported product with no barcode, supplier or cost is edited in its form, and cannot lose what it has', async () => {
  await load('Produto;Preço;Categoria;Lista de controle', 'Manipulado;5,00;Genéricos;B1');
  const saved = await open();
  const edited = { ...saved, prod_prvenda: '6.00' };
  expect(productFormErrors(edited, saved)).toEqual({});
  expect((await saveProduct(network, edited, saved)).values).toMatchObject({ prod_prvenda: '6.00', lista: 'B1' });
  const now = await open();
  expect((await network.refusalOf(() => saveProduct(network, { ...now, categoria_id: null }, now))).field).toBe(
    'categoria_id',
  );
});

test("a product's Histórico shows what each sheet changed, and the trail lists each sheet once", async () => {
  await load('Produto;Preço;NCM', 'Gaze;5,00;30059090', 'Luva;1,00;');
  await load('Produto;Preço;NCM;Uso contínuo', 'Gaze;6,00;30059090;S', 'Luva;1,00;;');
  const history = (id) => recordHistory(network, 'produtos', id);
  expect([(await history()).length, (await history('2')).length]).toEqual([2, 1]);
  expect((await history('1'))[0].changes).toEqual([
    ['Preço de venda', '5,00', '6,00'],
    ['Uso contínuo', 'Não', 'Sim'],
  ]);
});

test('names that only the database takes for one make one category', async () => {
  await load('Produto;Preço;Categoria;Subcategoria', 'A;1,00;Bebê – fraldas;Æ', 'B;1,00;Bebê - fraldas;AE');
  expect(await network.rows('select distinct categoria_id, subcategoria_id from produtos')).toHaveLength(1);
});
