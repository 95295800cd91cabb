import { expect, test } from 'vitest';
import { ENTRY_EFFECTS, entryNature, isAboutGoods, ownNature } from '../index.ts';
import { note } from '../testing/samples.ts';

const references = ['1'.repeat(44)];
const unpaid = { payments: [{ code: '90', amount: '0.00' }] };

test.each([
  ['5102 6101 5405 6403 5949 5106', 'in own own'],
  ['5910 6911', 'in charges charges'],
  ['5152 6151 5409 5408 5208', 'in own none'],
  ['5917 6917', 'in own charges'],
  ['5111 5112 6113 6114', 'none none own'],
  ['5922 6922 5120 5118 6119', 'none lends own'],
  ['5116 6117 5923', 'in billed charges'],
  ['5202 6411', 'returned none none'],
  ['5933 5353 5551', 'none none own'],
  ['5908 6909 5912 5915 5920', 'none none none'],
])('goods, cost and debt under %s are: %s', (cfops, effects) => {
  for (const cfop of cfops.split(' ')) {
    const { goods, cost, debt } = ENTRY_EFFECTS[entryNature(note(), cfop)];
    expect(`${goods} ${cost} ${debt}`, cfop).toBe(effects);
  }
});

test.each([
  ['remittance', '5949', unpaid],
  ['purchase', '5949', { ...unpaid, instalments: [{ amount: '100.00' }] }],
  ['purchase', '5949', { payments: [...unpaid.payments, { code: '15', amount: '100.00' }] }],
  ['purchase', '5102', unpaid],
  ['free', '5910', unpaid],
  ['complement', '5102', { purpose: '2' }],
  ['transferComplement', '5152', { purpose: '2' }],
  ['nothing', '5949', { purpose: '3' }],
  ['expense', '5949', { purpose: '3', instalments: [{ amount: '1.00' }] }],
  ['customerReturn', '5949', { purpose: '4' }],
  ['transfer', '5209', { purpose: '4' }],
  ['nothing', '5102', { purpose: '5' }],
  ['expense', '5102', { purpose: '6' }],
  ['takeBack', '1202', { outgoing: false, purpose: '4', references }],
  ['takeBack', '1949', { outgoing: false, references }],
  ['takeBack', '1949', { outgoing: false, purpose: '5', creditReason: '03', references }],
  ['nothing', '1949', { outgoing: false, purpose: '5', creditReason: '01', references }],
  ['nothing', '1202', { outgoing: false, purpose: '2', references }],
  ['nothing', '1202', { outgoing: false, purpose: '4' }],
])('%s: %s with %j', (nature, cfop, terms) => {
  expect(entryNature(note(terms), cfop)).toBe(nature);
});

test("the buyer's code decides only when it is not the usual one", () => {
  expect(['1102', '1910', '1556', '5949'].map((chosen) => entryNature(note(), '5117', chosen))).toEqual([
    'delivery',
    'free',
    'expense',
    'delivery',
  ]);
});

test('"other entry" is no choice where there is no usual code', () => {
  expect([entryNature(note(), '5353', '1949'), entryNature(note(), '5910', '1949')]).toEqual(['expense', 'purchase']);
});

test('a billing ahead needs its products, and a complement does not', () => {
  expect(['purchase', 'billing', 'takeBack', 'complement', 'loan'].map(isAboutGoods)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test.each([
  ['sale', '5102 6102 6108 5110 5405 6404'],
  ['supplierReturn', '5201 5202 6202 5410 6411 5918'],
  ['transfer', '5151 5152 6152 5208 5209 5408 6409'],
  ['writeOff', '5927 5910 6911'],
  ['customerReturn', '1202 2201 1411'],
  ['nothing', '5929 6929 5949 5551 1102 2152 52020 15202 51520 15152'],
])("a line of the chain's own note is %s under %s", (nature, codes) => {
  for (const cfop of codes.split(' ')) expect(ownNature({ purpose: '1', references: [] }, cfop), cfop).toBe(nature);
});

test.each([
  ['supplierReturn', '5202', '4', []],
  ['nothing', '5102', '2', references],
  ['nothing', '5927', '2', references],
  ['customerReturn', '1202', '3', references],
  ['nothing', '1202', '3', []],
  ['nothing', '5102', '3', references],
  ['writeOff', '5927', '6', []],
  ['nothing', '5910', '6', []],
])('it is %s under %s with purpose %s', (nature, cfop, purpose, keys) => {
  expect(ownNature({ purpose, references: keys }, cfop)).toBe(nature);
});
