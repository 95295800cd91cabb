import { describe, expect, test } from 'vitest';
import { readSample, sample } from '../testing/samples.ts';

const KEY = '35260311222333000181550010000048211123456783';
const invoice = (...changes) => readSample('invoice', ...changes);

describe('a supplier invoice', () => {
  test('its header, parties and bills', () => {
    const { items, ...header } = invoice();
    expect(items).toHaveLength(2);
    expect(header).toEqual({
      kind: 'nfe',
      key: KEY,
      number: '4821',
      series: '1',
      issuedAt: '2026-03-09T14:20:00-03:00',
      operation: 'Venda de mercadoria',
      purpose: '1',
      creditReason: null,
      references: [],
      outgoing: true,
      issuerRegime: null,
      paymentTerms: 'credit',
      testEnvironment: false,
      contingency: false,
      cStat: '100',
      status: 'authorised',
      authorisedAt: null,
      issuerTaxId: '11222333000181',
      recipientTaxId: '12ABC34501DE35',
      issuer: {
        taxId: '11222333000181',
        name: 'Distribuidora Ipê & Cia Ltda',
        tradeName: 'Ipê',
        stateRegistration: '111222333444',
        street: 'Rua das Acácias',
        number: '120',
        district: 'Centro',
        city: 'Campinas',
        uf: 'SP',
        postalCode: '13010000',
        phone: '1930000000',
      },
      recipient: expect.objectContaining({ name: 'Farmácia Aurora Ltda', city: 'Sumaré', street: null }),
      total: '125.75',
      computedTotal: '125.75',
      totalWithNewTaxes: null,
      payable: '125.75',
      taxesPresumed: false,
      billNumber: 'F4821',
      billed: null,
      instalments: [
        { number: '001', dueDate: '2026-04-08', amount: '62.88' },
        { number: '002', dueDate: '2026-05-08', amount: '62.87' },
      ],
      payments: [{ code: '15', amount: '125.75', description: null, card: null }],
      change: '0.00',
      notes: 'Pedido <17>',
      remarks: [],
    });
  });

  test('a line keeps its codes and batch numbers as text', () => {
    expect(invoice().items[0]).toEqual({
      line: 1,
      code: '00731',
      description: 'DIPIRONA 500MG CX C/12',
      barcode: '17890000000011',
      unitBarcode: '7890000000014',
      ncm: '30049099',
      cest: '1300200',
      cfop: '5403',
      cst: '010',
      unit: 'CX',
      quantity: '2.0000',
      unitPrice: '50.0000',
      taxedUnit: 'CX',
      taxedQuantity: '24.0000',
      taxes: {
        icms: '0.00',
        pisCst: null,
        ibsCbsCst: null,
        taxClass: null,
        ibs: '0.00',
        cbs: '0.00',
        selective: '0.00',
        itemValue: null,
      },
      taxesOnTop: '0.00',
      gross: '100.00',
      countsInTotal: true,
      discount: '10.00',
      exemptIcms: '0.00',
      st: '8.00',
      fcpSt: '1.00',
      freight: '4.00',
      insurance: '0.50',
      other: '0.25',
      ipi: '2.00',
      otherTaxes: '0.00',
      pmc: '96.00',
      registration: '1000000010011',
      batches: [
        { number: '0E68', quantity: '1.000', madeOn: '2026-01-05', expiresOn: '2028-01-05' },
        { number: '007', quantity: '1.000', madeOn: '2026-02-01', expiresOn: '2028-02-01' },
      ],
      batchesInText: [],
    });
    expect(invoice().items[1]).toMatchObject({
      line: 2,
      barcode: null,
      cst: '2102',
      taxedQuantity: '5',
      pmc: null,
      batches: [],
    });
    expect(invoice(['<nLote>007</nLote>', '']).items[0].batches[1].number).toBe('');
  });

  test.each([
    [
      'LOTE: G-77 FAB: 10/01/2026 VAL: 02/2028',
      [{ number: 'G-77', quantity: '5', madeOn: '2026-01-10', expiresOn: '2028-02-29' }],
    ],
    ['Lt.9 Vencimento 15/03/2027', [{ number: '9', quantity: '5', madeOn: null, expiresOn: '2027-03-15' }]],
    [
      'Lote 9 Fabricado 01/03/2026 Validade 15/03/2027',
      [{ number: '9', quantity: '5', madeOn: '2026-03-01', expiresOn: '2027-03-15' }],
    ],
    [
      'LOTE: 1 QTD: 2 VAL: 01/02/28 / LOTE: 2 Qtde. 3,0 Dt.Val 2028-03-09 / LOTE 3 VAL: 04/28',
      [
        { number: '1', quantity: '2', madeOn: null, expiresOn: '2028-02-01' },
        { number: '2', quantity: '3.0', madeOn: null, expiresOn: '2028-03-09' },
        { number: '3', quantity: '0', madeOn: null, expiresOn: '2028-04-30' },
      ],
    ],
    ['FAB 03/26 VAL 03/28 LT A9', [{ number: 'A9', quantity: '5', madeOn: '2026-03-01', expiresOn: '2028-03-31' }]],
    ['LOTE: F1 VAL: JAN/2028', [{ number: 'F1', quantity: '5', madeOn: null, expiresOn: '2028-01-31' }]],
    ['Lote/Validade: E1 - 01/05/2027', [{ number: 'E1', quantity: '5', madeOn: null, expiresOn: '2027-05-01' }]],
    ['1 LT GARRAFA VAL: 02/2028', []],
    ['LOTE: 1 VAL: 13/2028', []],
  ])('the free text "%s" suggests %j', (text, batches) => {
    expect(invoice([/LOTE:[^<]*</, `${text} <`]).items[1].batchesInText).toEqual(batches);
  });

  test('free text is ignored where the line has proper batches', () => {
    expect(invoice(['</det>', '<infAdProd>LOTE: 1 VAL: 02/2028</infAdProd></det>']).items[0].batchesInText).toEqual([]);
  });

  test.each([
    ...['120', '150'].map((cStat) => [cStat, 'authorised']),
    ...['101', '151'].map((cStat) => [cStat, 'cancelled']),
    ...['110', '301', '302', '303'].map((cStat) => [cStat, 'denied']),
    ['539', 'rejected'],
  ])('protocol %s is %s', (cStat, status) => {
    expect(invoice(['<cStat>100', `<cStat>${cStat}`]).status).toBe(status);
  });

  test('only an accepted cancellation of this very note, in the same file, cancels it', () => {
    const event = sample('cancellation');
    const statusWith = (...events) => invoice(['</nfeProc>', `${events.join('')}</nfeProc>`]).status;
    const others = [
      event.replace('135', '573'),
      event.replaceAll('110111', '110110'),
      event.replaceAll(KEY, '1'.repeat(44)),
    ];
    expect([statusWith(...others), statusWith(...others, event)]).toEqual(['authorised', 'cancelled']);
  });

  test('what it refers to, and what it bills', () => {
    const read = invoice(
      ['</ide>', `<tpNFCredito>03</tpNFCredito><NFref><refNFe>${'1'.repeat(44)}</refNFe></NFref></ide>`],
      ['</nFat>', '</nFat><vOrig>125.75</vOrig><vLiq>120.00</vLiq>'],
      ['</emit>', '<CRT>3</CRT></emit>'],
    );
    expect(read).toMatchObject({
      creditReason: '03',
      references: ['1'.repeat(44)],
      billed: { gross: '125.75', net: '120.00' },
      issuerRegime: '3',
    });
  });

  test('its purpose, direction and terms of payment', () => {
    expect(invoice(['<finNFe>1', '<finNFe>4'], ['<tpNF>1', '<tpNF>0'])).toMatchObject({
      purpose: '4',
      outgoing: false,
    });
    const terms = (indPag) => ['<tPag>', `<indPag>${indPag}</indPag><tPag>`];
    const noBills = [/<cobr>[^]*<\/cobr>/, ''];
    expect(
      [[terms(0)], [terms(1), noBills], [terms(2)], [noBills]].map((changes) => invoice(...changes).paymentTerms),
    ).toEqual(['cash', 'credit', 'other', 'other']);
  });
});

describe('the computed total', () => {
  const inIcms = (xml) => ['</ICMS10>', `${xml}</ICMS10>`];
  const inTaxes = (xml) => ['</imposto>', `${xml}</imposto>`];
  const exempt = (flag = '') =>
    inIcms(`<vICMSDeson>3.00</vICMSDeson>${flag && `<indDeduzDeson>${flag}</indDeduzDeson>`}`);
  const total = (amount) => ['<vNF>125.75', `<vNF>${amount}`];
  const outOfTotal = ['<indTot>1', '<indTot>0'];

  test.each([
    ['exempt ICMS flagged as deducted', [exempt('1')], '122.75'],
    ['exempt ICMS flagged as kept', [exempt('0'), total('122.75')], '125.75'],
    ['unflagged, and kept in the total', [exempt()], '125.75'],
    ['unflagged, and deducted', [exempt(), total('122.75')], '122.75'],
    ['unflagged, and halfway', [exempt(), total('124.25')], '122.75'],
    ['a line out of the total', [outOfTotal], '25.75'],
    ['a service, which always counts', [outOfTotal, inTaxes('<ISSQN/>')], '125.75'],
    [
      'import tax and single-phase ICMS',
      [inTaxes('<II><vII>1.00</vII></II>'), inIcms('<vICMSMonoReten>2.00</vICMSMonoReten>')],
      '128.75',
    ],
    [
      'returned IPI',
      [['</det>', '<impostoDevol><IPI><vIPIDevol>5.00</vIPIDevol></IPI></impostoDevol></det>']],
      '130.75',
    ],
    [
      'PIS-ST, where flagged',
      [
        inTaxes(
          '<PISST><vPIS>1.00</vPIS><indSomaPISST>1</indSomaPISST></PISST><COFINSST><vCOFINS>2.00</vCOFINS></COFINSST>',
        ),
      ],
      '126.75',
    ],
    [
      'COFINS-ST, where flagged',
      [inTaxes('<COFINSST><vCOFINS>2.00</vCOFINS><indSomaCOFINSST>1</indSomaCOFINSST></COFINSST>')],
      '127.75',
    ],
  ])('%s', (_case, changes, computedTotal) => {
    expect(invoice(...changes).computedTotal).toBe(computedTotal);
  });

  test.each([
    ['0125.75', '125.75'],
    ['125.755', '125.76'],
    ['9999999999.99', '9999999999.99'],
  ])('a total written %s is %s', (written, amount) => {
    expect(invoice(total(written)).total).toBe(amount);
  });
});

test('layout 2.00, with a prefix, a person as issuer and batches in <med>', () => {
  expect(readSample('old-invoice')).toMatchObject({
    issuedAt: '2012-08-20',
    status: 'unconfirmed',
    cStat: null,
    purpose: '1',
    paymentTerms: 'cash',
    total: '30.00',
    issuer: { taxId: '12345678909', name: '' },
    recipient: null,
    recipientTaxId: null,
    items: [
      {
        code: '',
        cfop: '',
        cst: '',
        unit: 'UN',
        pmc: null,
        batches: [{ number: 'X1', quantity: '3', madeOn: null, expiresOn: '2014-01-31' }],
      },
    ],
    payments: [
      { code: '01', amount: '10.00' },
      { code: '02', amount: '20.00' },
    ],
  });
});

test('an NFC-e issued offline', () => {
  expect(readSample('receipt')).toMatchObject({
    kind: 'nfce',
    contingency: true,
    testEnvironment: true,
    status: 'unconfirmed',
    recipientTaxId: '12345678909',
    totalWithNewTaxes: '16.16',
    payments: [
      { code: '01', amount: '10.00' },
      { code: '99', amount: '10.00' },
    ],
    change: '4.00',
  });
});

test("a SAT receipt, with the sale's discount and surcharge spread over its lines", () => {
  expect(readSample('sat-receipt')).toMatchObject({
    kind: 'cfe',
    key: '35260311222333000181590010000048211123456788',
    number: '000312',
    series: '900000001',
    issuedAt: '2026-03-10T08:15:02',
    purpose: '1',
    outgoing: true,
    paymentTerms: 'cash',
    contingency: false,
    status: 'authorised',
    recipient: null,
    total: '10.80',
    computedTotal: '10.80',
    items: [{ cst: '160', discount: '1.50', other: '0.30' }],
    instalments: [],
    payments: [
      { code: '01', amount: '10.00' },
      { code: '99', amount: '1.00' },
    ],
    change: '0.20',
  });
});

describe('a note that cannot be read names the cause', () => {
  const line = '<det><prod><xProd>X</xProd></prod></det>';

  test.each([
    [['<vNF>125.75</vNF>', '<vNF/>'], 'missing-field', 'Falta o campo vNF em <ICMSTot>.'],
    [['<xProd>GAZE ESTÉRIL</xProd>', ''], 'missing-field', 'xProd em <prod>'],
    [['<vProd>20.00', '<vProd>20,00'], 'invalid-field', 'O campo vProd em <prod> não é um valor válido: 20,00.'],
    [['<qCom>5', '<qCom>-5'], 'invalid-field', 'qCom'],
    [['<qCom>5', '<qCom>+0010000000000'], 'invalid-field', 'qCom'],
    [['<qCom>5', `<qCom>${'9'.repeat(99)}`], 'invalid-field', `: ${'9'.repeat(40)}.`],
    [['<qCom>5', '<qCom>10000000000'], 'invalid-field', 'qCom'],
    [['2026-03-09T', '2026-02-30T'], 'invalid-date', '2026-02-30'],
    [[KEY, '1'.repeat(99)], 'invalid-key', `A chave de acesso não é válida: ${'1'.repeat(60)}.`],
    [[/<det [^]*<\/det>/, ''], 'no-items', 'não tem itens'],
    [['<total>', `${line.repeat(989)}<total>`], 'too-many-items', '990 itens'],
    [['</nfeProc>', '<NFe/></nfeProc>'], 'several-notes', 'um XML por nota'],
  ])('case %#', (change, code, text) => {
    expect(invoice(change)).toEqual({ ok: false, code, message: expect.stringContaining(text) });
  });

  test('990 lines are within the limit, and so is a price with ten places', () => {
    expect(
      invoice(['<total>', `${line.repeat(988)}<total>`], ['<vUnCom>4<', '<vUnCom>4.12345678901<']).items,
    ).toHaveLength(990);
  });
});

test('a receipt keeps its cards, its remarks and the taxes of each line', () => {
  const taxes =
    '<imposto><ICMS><ICMS00><orig>0</orig><CST>00</CST><vICMS>2.88</vICMS></ICMS00></ICMS><PIS><PISNT><CST>04</CST></PISNT></PIS>' +
    '<IS><vIS>0.03</vIS></IS><IBSCBS><CST>200</CST><cClassTrib>200032</cClassTrib>' +
    '<gIBSCBS><vIBS>0.01</vIBS><gCBS><vCBS>0.12</vCBS></gCBS></gIBSCBS></IBSCBS></imposto><vItem>16.16</vItem>';
  const card = '<xPag>Cartão</xPag><card><CNPJ>11222333000181</CNPJ><tBand>02</tBand><cAut>00917</cAut></card>';
  const read = readSample(
    'receipt',
    ['</prod>', `</prod>${taxes}`],
    ['<detPag><vPag>', `<detPag><tPag>03</tPag>${card}<vPag>`],
    ['</pag>', '</pag><infAdic><obsCont xCampo="Vendedor"><xTexto>07</xTexto></obsCont></infAdic>'],
  );
  expect(read.items[0].taxes).toEqual({
    icms: '2.88',
    pisCst: '04',
    ibsCbsCst: '200',
    taxClass: '200032',
    ibs: '0.01',
    cbs: '0.12',
    selective: '0.03',
    itemValue: '16.16',
  });
  expect(read.payments[1]).toEqual({
    code: '03',
    amount: '10.00',
    description: 'Cartão',
    card: { acquirerTaxId: '11222333000181', brand: '02', authorisation: '00917' },
  });
  expect(read.remarks).toEqual([{ field: 'Vendedor', text: '07' }]);
});
