// The largest and the worst-shaped requests that the stated limits allow, and some just past them.
import { randomBytes } from 'node:crypto';
import { keysContract } from '@webgestor/stores/contract';
import { unzipSync, zipSync } from 'fflate';
import { cmedList } from '../support/cmed-list.ts';
import { barcode, invoice, item, receipt } from '../support/documents.ts';
import { workbook } from '../support/sheets.ts';

export const SMALL_HEAP = { NODE_OPTIONS: '--max-old-space-size=400' };

const MB = 1024 * 1024;
const times = (length, make) => Array.from({ length }, (_, index) => make(index + 1));
const base64 = (bytes) => Buffer.from(bytes).toString('base64');
const zipOf = (texts) =>
  zipSync(Object.fromEntries(texts.map((xml, at) => [`${at}.xml`, Buffer.from(xml)])), { level: 1 });
const repeated = (text, count) => Array(count).fill(text).join();

const sold = (number, lines = 1) =>
  receipt(
    number,
    times(lines, (line) => item(line, 1, '2.00')),
    { issuedAt: `${new Date(Date.UTC(2026, 2, 10, 0, number)).toISOString().slice(0, 19)}-03:00` },
  ).xml;
const stuffed = (xml, filling) => xml.replace('</ide>', `${filling}</ide>`);
const signed = (xml) =>
  xml.replace(
    '</infNFe>',
    '</infNFe><Signature xmlns="http://www.w3.org/2000/09/xmldsig#"><SignedInfo><Reference><DigestValue>x</DigestValue></Reference></SignedInfo></Signature>',
  );
const batches = (count) =>
  times(count, (lot) => ({ number: `L${lot}`, quantity: '1', madeOn: '2026-01-01', expiresOn: '2029-01-01' }));
const bought = (number, lines, lots) =>
  signed(
    invoice(
      number,
      times(lines, (line) => item(line, lots, '3.00', { batches: batches(lots), pmc: '9.00' })),
    ).xml,
  );
const wordy = (number) => stuffed(bought(number, 1, 1), `<a>${'é texto'.repeat(120_000)}</a>`.repeat(10));

const upload = (...files) => ({
  arquivos: files.map((bytes, at) => ({ nome: `${at}.${bytes[0] === 0x50 ? 'zip' : 'xml'}`, conteudo: base64(bytes) })),
});
const imported = (bytes, more) => ({ path: 'importacao/arquivos', dados: { ...upload(bytes), ...more } });
const fromStore = (...files) => ({ path: 'loja/xml', dados: upload(...files) });
const sheet = (kind, bytes) => ({ path: `planilhas/${kind}`, dados: { filial_id: 1, arquivo: base64(bytes) } });

const pushed = (lines) => ({
  path: 'loja/vendas',
  dados: {
    lista: times(500, (venda_nota_id) => ({
      venda_nota_id,
      venda_data_hora: '2026-03-03T12:00:00Z',
      item: times(lines, (produto_id) => ({ produto_id, itemvend_quant: '1', itemvend_prtabela: '1.00' })),
      fpagtos: [{ forma: '01', valor: `${lines}.00` }],
    })),
  },
});

const csvOf = (head, count, row) => [head, ...times(count, row)].join('\n');
const withParts = (parts) =>
  zipSync(
    {
      ...unzipSync(workbook([['Produto']], 'xlsx', { bookSST: true })),
      ...Object.fromEntries(Object.entries(parts).map(([path, xml]) => [`xl/${path}.xml`, Buffer.from(xml)])),
    },
    { level: 1 },
  );
const tab = (rows) => ({
  'worksheets/sheet1': `<worksheet><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c></row>${rows}</sheetData></worksheet>`,
});
const products = (count) =>
  csvOf(
    'Código;EAN;Descrição;Preço;Custo;Grupo;NCM;Estoque;Lote;Validade;Fabricante;PMC',
    count,
    (id) =>
      `${id};${barcode(id)};PRODUTO DE NOME COMPRIDO ${id};10,90;5,50;Grupo ${id % 20};30049099;7;L${id};31/12/2039;Laboratório ${id % 200};12,00`,
  );
const DETAILS = {
  Apresentação: '30 comprimidos revestidos',
  Subcategoria: 'Analgésicos',
  Unidade: 'CX',
  'Estoque mínimo': 2,
  Ativo: 'S',
  'Registro MS': '1234567890123',
  Substância: 'Dipirona monoidratada',
  'Uso contínuo': 'S',
  'Duração (dias)': 30,
  'Preço de crediário': '11,00',
  'Preço fidelidade': '10,00',
  'Tipo de preço': 'Liberado',
  Markup: 40,
  'Desconto máximo': 10,
  'Preço de promoção': '9,90',
  'Promoção permanente': 'S',
  CEST: '1300100',
  'Lista PIS/COFINS': 'Negativa',
  'CST PIS': '04',
  'CST COFINS': '04',
  'Alíquota de imposto': 18,
  'Tributação monofásica': 'S',
  'Grupo de compras': 'Éticos',
  'Comprimidos ou ml': 30,
};
const wideProducts = (count, price) =>
  products(count)
    .replaceAll('10,90', price)
    .split('\n')
    .map((line, index) => [line, ...(index === 0 ? Object.keys : Object.values)(DETAILS)].join(';'))
    .join('\n');
const fiftyThousandProducts = () =>
  [0, 25_000].map((after) =>
    sheet(
      'produtos',
      csvOf('Produto;Preço', 25_000, (id) => `PRODUTO ${after + id};10,90`),
    ),
  );
const clients = (count) =>
  csvOf(
    'Nome;Código;Limite;Nascimento;Celular;E-mail;Endereço;Bairro;Cidade',
    count,
    (id) =>
      `Cliente Número ${id};${id};300,00;13/02/1980;(11) 9${80_000_000 + id};c${id}@example.com;Rua das Flores, ${id};Centro;Santos`,
  );
const exported = (caminho, campo, columns, formato) => ({
  path: 'exportacoes/',
  dados: {
    rota: { metodo: 'POST', caminho },
    form: { filial_id: 1 },
    titulo: 'Lista',
    formato,
    colunas: times(columns, () => ({ campo, titulo: campo, tipo: 'text' })),
  },
});
const prices = (price) => ({
  prod_prvenda: price,
  prod_prpromocao: '0',
  prod_prcrediario: '0',
  prod_prfidelidade: '0',
});

/** `says` is in the answer, and `before` gives requests to send first. The `quick` ones run in every test run. */
export const HEAVY_REQUESTS = [
  {
    name: 'A ZIP of six XMLs padded to 10 MB',
    quick: true,
    says: 'Venda registrada',
    request: () => imported(zipOf(times(6, (number) => stuffed(sold(number), ' '.repeat(9.99 * MB))))),
  },
  {
    name: 'Two ZIPs of a request that expand past 64 MB',
    quick: true,
    says: 'limite de 64 MB',
    request: () => fromStore(zipOf([' '.repeat(33 * MB)]), zipOf([' '.repeat(33 * MB)])),
  },
  {
    name: 'A ZIP of 10,000 receipts',
    says: 'Venda registrada',
    request: () => fromStore(zipOf(times(10_000, (number) => sold(number, 3)))),
  },
  {
    name: 'A ZIP of 100 receipts of 990 lines',
    says: 'Venda registrada',
    request: () => fromStore(zipOf(times(100, (number) => sold(number, 990)))),
  },
  {
    name: 'A ZIP of 22 MB of noise, which is kept as refused',
    says: 'não é um XML',
    request: () => fromStore(zipOf(times(3, () => randomBytes(7.5 * MB)))),
  },
  {
    name: 'An XML of 2.5 million tags',
    quick: true,
    says: 'campos demais',
    request: () => imported(stuffed(sold(1), '<a/>'.repeat(2_500_000))),
  },
  {
    name: 'A signed invoice of 248,000 tags',
    says: 'recebida',
    request: () => ({
      path: 'nfe/recebidas',
      dados: {
        xml_original: base64(
          stuffed(bought(1, 1, 1), `<a>${times(5900, (at) => `<b${at}>texto</b${at}>`).join('')}</a>`.repeat(42)),
        ),
      },
    }),
  },
  {
    name: 'A signed invoice of 240,000 attributes',
    says: 'recebida',
    request: () => ({
      path: 'nfe/recebidas',
      dados: {
        xml_original: base64(
          stuffed(bought(1, 1, 1), `<a ${times(1000, (at) => `b${at}="1"`).join(' ')}/>`.repeat(240)),
        ),
      },
    }),
  },
  {
    name: 'An inbox of 12 invoices of 10 MB of text',
    says: '"total":12',
    before: () => times(12, (number) => imported(wordy(number))),
    request: () => ({ path: 'nfe/recebidas', method: 'GET' }),
  },
  {
    name: 'Launching 990 items of 5 batches',
    says: 'lançada como histórico',
    request: () => imported(bought(1, 990, 5), { lancar: 'S' }),
  },
  {
    name: 'Launching 990 items of 40 batches',
    says: 'lançada como histórico',
    request: () => imported(bought(1, 990, 40), { lancar: 'S' }),
  },
  {
    name: 'The DANFE of 990 items of 5 batches',
    says: '.pdf',
    before: () => [imported(bought(1, 990, 5))],
    request: () => ({ path: 'nfe/danfe', dados: { chave: invoice(1, [item(1, 1, '1.00')]).key } }),
  },
  {
    name: 'A push of 500 sales of 40 lines',
    says: '{"posicao":500,"situacao":"carregado"}',
    before: () => [sheet('produtos', products(40))],
    request: () => pushed(40),
  },
  { name: 'A push of 500 sales of 41 lines', quick: true, says: 'limite de 20.000 itens', request: () => pushed(41) },
  {
    name: 'A JSON body of 10 million objects',
    quick: true,
    says: 'valores demais',
    request: () => ({ path: 'importacao/arquivos', body: `{"dados":{"arquivos":[${repeated('{}', 10_000_000)}]}}` }),
  },
  {
    name: 'A JSON body of 590,000 wrong values',
    quick: true,
    says: 'invalid-input',
    request: () => ({ path: 'exportacoes/', body: `{"dados":{"somente":{"valores":[${repeated('0', 590_000)}]}}}` }),
  },
  {
    name: 'A form of 500,000 fields',
    quick: true,
    says: 'limite de 100 campos',
    request: () => ({
      path: 'tabloide/upload.php',
      type: 'multipart/form-data; boundary=x',
      body: `${'--x\r\nContent-Disposition: form-data; name="a"\r\n\r\n1\r\n'.repeat(500_000)}--x--\r\n`,
    }),
  },
  {
    name: 'A sheet of 40,000 products in 36 columns, with stock',
    says: '"criado":40000',
    request: () => sheet('produtos', wideProducts(40_000, '10,90')),
  },
  { name: 'A sheet of 40,000 clients', says: '"criado":40000', request: () => sheet('clientes', clients(40_000)) },
  {
    name: 'A sheet of 40,000 bills',
    says: '"criado":40000',
    request: () =>
      sheet(
        'contas-a-pagar',
        csvOf(
          'Fornecedor;Tipo de conta;Documento;Valor;Vencimento',
          40_000,
          (id) => `Credor ${id % 500};Despesa;D${id};100,00;13/02/2027`,
        ),
      ),
  },
  {
    name: 'The same 40,000 products again, at other prices',
    says: '"alterado":40000',
    before: () => [sheet('produtos', wideProducts(40_000, '10,90'))],
    request: () => sheet('produtos', wideProducts(40_000, '11,90')),
  },
  {
    name: 'A CMED list of 33,000 rows and 74 columns',
    says: '"criado":33000',
    request: () => sheet('cmed', cmedList(33_000)),
  },
  {
    name: 'A sheet of 40,000 rows whose cells are all wrong',
    says: '"recusado":40000',
    request: () =>
      sheet(
        'produtos',
        csvOf(
          'Produto;Preço;Custo;PMC;EAN;NCM;Estoque;Validade;CEST;Ativo;CNPJ',
          40_000,
          (id) => `P${id}${`;${'errado '.repeat(8)}`.repeat(10)}`,
        ),
      ),
  },
  {
    name: 'A CSV of 29 million separators',
    quick: true,
    says: 'células',
    request: () => sheet('produtos', `Produto${';'.repeat(29_000_000)}`),
  },
  {
    name: 'A workbook with a cell in the last column of each row',
    quick: true,
    says: 'células',
    request: () =>
      sheet(
        'produtos',
        withParts(
          tab(times(20_000, (line) => `<row r="${line + 1}"><c r="XFD${line + 1}"><v>1</v></c></row>`).join('')),
        ),
      ),
  },
  {
    name: 'A workbook whose cells share one long text',
    says: 'grande demais',
    request: () =>
      sheet(
        'produtos',
        withParts({
          ...tab('<row><c t="s"><v>1</v></c></row>'.repeat(39_000)),
          sharedStrings: `<sst><si><t>Produto</t></si><si><t>${'a b'.repeat(10_000)}</t></si></sst>`,
        }),
      ),
  },
  {
    name: 'A workbook of 12 million empty cells',
    says: 'Divida',
    request: () => sheet('produtos', withParts(tab(`<row>${'<c s="0"/>'.repeat(400)}</row>`.repeat(30_000)))),
  },
  {
    name: 'A workbook of 7 million texts that no cell uses',
    says: 'Divida',
    request: () =>
      sheet('produtos', withParts({ sharedStrings: `<sst>${'<si><t>a</t></si>'.repeat(7_000_000)}</sst>` })),
  },
  {
    name: 'A workbook of 20 million styles',
    says: 'Divida',
    request: () =>
      sheet(
        'produtos',
        withParts({ styles: `<styleSheet><cellXfs>${'<xf/>'.repeat(20_000_000)}</cellXfs></styleSheet>` }),
      ),
  },
  {
    name: 'An HTML table of 3 million cells',
    says: 'células',
    request: () =>
      sheet(
        'produtos',
        `<table><tr><td>Produto</td></tr>${`<tr>${'<td>1</td>'.repeat(100)}</tr>`.repeat(30_000)}</table>`,
      ),
  },
  {
    name: 'Repricing 50,000 products',
    says: 'cab_precificacao_id',
    before: fiftyThousandProducts,
    request: () => ({
      path: 'precificacao/precificar',
      dados: {
        filial_id: 1,
        produtos: times(50_000, (produto_id) => ({
          produto_id,
          ...prices('11.00'),
          anterior: { prod_prvenda: '10.90' },
        })),
      },
    }),
  },
  {
    name: 'Exporting 50,000 products in 50 columns',
    says: '.csv',
    before: fiftyThousandProducts,
    request: () => exported('cadastros/produtos/', 'produto', 50, 'csv'),
  },
  {
    name: 'A PDF of 5,000 rows',
    says: '.pdf',
    before: () => [sheet('produtos', products(5000))],
    request: () => ({ path: 'relatorios/lista-de-precos', dados: { filtros: { filial_id: [1] } } }),
  },
];

/** Sends what a heavy request needs first, and gives the function that sends it and resolves to the answer's text. */
export async function prepare({ before, request }, { origin, token, api }) {
  const { chave } = await api(keysContract.issue, { filial_id: 1 });
  function sender({
    path,
    method = 'POST',
    type = 'application/json',
    dados,
    body = dados && JSON.stringify({ dados }),
  }) {
    const headers = { authentication: path.startsWith('loja/') ? chave : token, 'content-type': type };
    const options = { method, headers, body: body && Buffer.from(body) };
    return async () => (await fetch(`${origin}/webgestor/api/${path}`, options)).text();
  }
  for (const earlier of before?.() ?? []) await sender(earlier)();
  return sender(request());
}
