import { toInstant } from '../dates/time-zone.ts';
import type { FiscalItem, FiscalNote, FiscalStatus, Party, StatedPayment } from '../fiscal/document.ts';
import { type NoteBeforeTaxes, withNewTaxes } from '../fiscal/new-taxes.ts';
import { lineTotal } from '../fiscal/totals.ts';
import { looksLikeAccessKey } from '../identifiers/access-key.ts';
import { type Decimal, decimal, sum } from '../money/decimal.ts';
import { RuleError } from '../rule-error.ts';
import type { Element } from './element.ts';
import { readEvent, readKey } from './read-event.ts';
import { readItem } from './read-item.ts';

const MAX_ITEMS = 990;

function readParty(party: Element, addressName: string): Party {
  const address = party.child(addressName);
  return {
    taxId: party.text('CNPJ') ?? party.text('CPF'),
    name: party.text('xNome') ?? '',
    tradeName: party.text('xFant'),
    stateRegistration: party.text('IE'),
    street: address.text('xLgr'),
    number: address.text('nro'),
    district: address.text('xBairro'),
    city: address.text('xMun'),
    uf: address.text('UF'),
    postalCode: address.text('CEP'),
    phone: address.text('fone'),
  };
}

/** Notes were authorised with unflagged exempt ICMS both deducted and not, so the reading nearer the total wins. */
function readItems(info: Element, total: string): { items: FiscalItem[]; computed: Decimal } {
  const details = info.all('det');
  if (details.length === 0) throw new RuleError('no-items', 'A nota não tem itens.');
  if (details.length > MAX_ITEMS)
    throw new RuleError('too-many-items', `A nota passa do limite de ${MAX_ITEMS} itens.`);

  const read = (deductsUnflagged: boolean): { items: FiscalItem[]; computed: Decimal } => {
    const items = details.map((detail, index) => readItem(detail, index, deductsUnflagged));
    return { items, computed: sum(items.map(lineTotal)) };
  };
  const deducted = read(true);
  if (deducted.computed.eq(total)) return deducted;
  const kept = read(false);
  return kept.computed.minus(total).abs().lt(deducted.computed.minus(total).abs()) ? kept : deducted;
}

function statusOf(cStat: string | null): FiscalStatus {
  if (cStat === null) return 'unconfirmed';
  if (['100', '120', '150'].includes(cStat)) return 'authorised';
  if (['101', '151'].includes(cStat)) return 'cancelled';
  return ['110', '301', '302', '303'].includes(cStat) ? 'denied' : 'rejected';
}

function checkedStamp(stamp: string): string {
  toInstant(stamp, 'UTC');
  return stamp;
}

type SharedFields =
  | 'key'
  | 'testEnvironment'
  | 'issuerTaxId'
  | 'recipientTaxId'
  | 'issuerRegime'
  | 'issuer'
  | 'recipient'
  | 'items'
  | 'total'
  | 'computedTotal'
  | 'notes'
  | 'remarks';

function readSharedFields(info: Element, totals: Element, totalName: string): Pick<FiscalNote, SharedFields> {
  const issuer = readParty(info.child('emit'), 'enderEmit');
  const recipient = info.child('dest').children().length > 0 ? readParty(info.child('dest'), 'enderDest') : null;
  totals.requiredText(totalName);
  const total = totals.money(totalName);
  const { items, computed } = readItems(info, total);
  return {
    key: readKey(info, '@Id'),
    testEnvironment: info.child('ide').text('tpAmb') === '2',
    issuerTaxId: issuer.taxId,
    recipientTaxId: recipient?.taxId ?? null,
    issuerRegime: info.child('emit').text('CRT') ?? info.child('emit').text('cRegTrib'),
    issuer,
    recipient,
    total,
    computedTotal: computed.toFixed(2),
    items,
    notes: info.child('infAdic').text('infCpl'),
    remarks: info
      .child('infAdic')
      .all('obsCont')
      .map((remark) => ({ field: remark.text('@xCampo') ?? '', text: remark.text('xTexto') ?? '' })),
  };
}

function readPayment(payment: Element): StatedPayment {
  const card = payment.child('card');
  return {
    code: payment.text('tPag') ?? '99',
    amount: payment.money('vPag'),
    description: payment.text('xPag'),
    card: payment.has('card')
      ? { acquirerTaxId: card.text('CNPJ'), brand: card.text('tBand'), authorisation: card.text('cAut') }
      : null,
  };
}

/** Layout 4.00 lists payments in `detPag`; earlier ones repeat `pag`. */
function readPayments(info: Element): StatedPayment[] {
  return info
    .all('pag')
    .flatMap((group) => (group.has('tPag') ? [group] : group.all('detPag')))
    .map(readPayment);
}

/** A note names others in its head, or line by line. */
function readReferences(info: Element): string[] {
  const keys = [
    ...info
      .child('ide')
      .all('NFref')
      .map((reference) => reference.text('refNFe') ?? reference.text('refNFeSig')),
    ...info.all('det').map((detail) => detail.child('DFeReferenciado').text('chaveAcesso')),
  ];
  return [...new Set(keys.filter((key) => key !== null).filter(looksLikeAccessKey))];
}

/** Many issuers fill `fat` with zeros, which says nothing. */
function readBilled(bill: Element): FiscalNote['billed'] {
  const [gross, discount] = [bill.money('vOrig'), bill.money('vDesc')];
  const net = decimal(bill.optionalMoney('vLiq') ?? decimal(gross).minus(discount));
  if (net.lte(0)) return null;
  return { gross: gross === '0.00' ? net.plus(discount).toFixed(2) : gross, net: net.toFixed(2) };
}

function readPaymentTerms(info: Element): FiscalNote['paymentTerms'] {
  const stated = info.child('ide').text('indPag') ?? info.child('pag').child('detPag').text('indPag');
  if (stated === '0') return 'cash';
  return stated === '1' || (stated === null && info.child('cobr').has('dup')) ? 'credit' : 'other';
}

/** Reads an `infNFe`. The protocol, and a cancellation if there is one, lie beside it in `file`. */
export function readNfe(info: Element, file: Element): FiscalNote {
  const ide = info.child('ide');
  const shared = readSharedFields(info, info.child('total').child('ICMSTot'), 'vNF');
  const [protocol] = file.find('infProt');
  const cStat = protocol?.text('cStat') ?? null;
  const cancelled = file
    .find('retEvento')
    .map((reply) => reply.child('infEvento'))
    .filter((reply) => reply.text('chNFe') === shared.key)
    .map((reply) => readEvent(undefined, reply))
    .some((event) => event.kind === 'cancellation' && event.accepted);

  const note: NoteBeforeTaxes = {
    kind: ide.text('mod') === '65' ? 'nfce' : 'nfe',
    number: ide.requiredText('nNF'),
    series: ide.text('serie'),
    issuedAt: checkedStamp(ide.text('dEmi') ?? ide.requiredText('dhEmi')),
    operation: ide.text('natOp'),
    purpose: ide.text('finNFe') ?? '1',
    creditReason: ide.text('tpNFCredito'),
    references: readReferences(info),
    outgoing: ide.text('tpNF') !== '0',
    paymentTerms: readPaymentTerms(info),
    contingency: ide.text('tpEmis') === '9',
    cStat,
    status: cancelled ? 'cancelled' : statusOf(cStat),
    authorisedAt: protocol?.stamp('dhRecbto') ?? null,
    ...shared,
    totalWithNewTaxes: info.child('total').optionalMoney('vNFTot'),
    billNumber: info.child('cobr').child('fat').text('nFat'),
    billed: readBilled(info.child('cobr').child('fat')),
    instalments: info
      .child('cobr')
      .all('dup')
      .map((dup) => ({ number: dup.text('nDup'), dueDate: dup.date('dVenc'), amount: dup.money('vDup') })),
    payments: readPayments(info),
    change: info.child('pag').money('vTroco'),
  };
  return withNewTaxes(note);
}

/** Reads the `infCFe` of a SAT receipt, which the device itself authorises. */
export function readCfe(info: Element): FiscalNote {
  const ide = info.child('ide');
  const stamp = ide.requiredText('dEmi') + ide.requiredText('hEmi');
  return withNewTaxes({
    kind: 'cfe',
    number: ide.requiredText('nCFe'),
    series: ide.text('nserieSAT'),
    issuedAt: checkedStamp(stamp.replace(/^(.{4})(..)(..)(..)(..)(..)$/, '$1-$2-$3T$4:$5:$6')),
    operation: null,
    purpose: '1',
    creditReason: null,
    references: [],
    outgoing: true,
    paymentTerms: 'cash',
    contingency: false,
    cStat: null,
    status: 'authorised',
    authorisedAt: null,
    ...readSharedFields(info, info.child('total'), 'vCFe'),
    totalWithNewTaxes: null,
    billNumber: null,
    billed: null,
    instalments: [],
    payments: info
      .child('pgto')
      .all('MP')
      .map((payment) => ({
        code: payment.text('cMP') ?? '99',
        amount: payment.money('vMP'),
        description: null,
        card: payment.has('cAut') ? { acquirerTaxId: null, brand: null, authorisation: payment.text('cAut') } : null,
      })),
    change: info.child('pgto').money('vTroco'),
  });
}
