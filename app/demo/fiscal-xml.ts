import { type Batch, buildAccessKey, decimal, findState, roundMoney, sum } from '@webgestor/core';

// Writes made-up fiscal documents, for the sample chain and for tests. They are not signed.

export interface Company {
  cnpj: string;
  name: string;
  tradeName?: string;
  uf: string;
  city: string;
}

export interface MadeItem {
  code: string;
  description: string;
  quantity: string;
  unitPrice: string;
  barcode?: string;
  /** By default a box when it has pieces, and else a unit. */
  unit?: string;
  /** The barcode and the count of the pieces inside the line's unit. */
  pieces?: { barcode: string; quantity: string; unit?: string };
  ncm?: string;
  /** By default 60, which is under ST, and 04, which is monofásico. */
  icmsCst?: string;
  pisCst?: string;
  /** `cClassTrib` */
  taxClass?: string;
  cfop?: string;
  discount?: string;
  freight?: string;
  st?: string;
  ipi?: string;
  pmc?: string;
  batches?: Batch[];
  /** IBS and CBS, on top of the line's value. */
  newTaxes?: { ibs: string; cbs: string };
  /** `infAdProd` */
  text?: string;
}

export interface MadeNote {
  /** 55 is an invoice, and 65 a receipt. */
  model: '55' | '65';
  number: number;
  series?: number;
  /** With its offset. */
  issuedAt: string;
  issuer: Company;
  recipient?: Company;
  /** Of a customer who asked for it on the receipt. */
  cpf?: string | null;
  items: MadeItem[];
  instalments?: { dueDate: string; amount: string }[];
  /** `finNFe`. By default, normal. */
  purpose?: string;
  /** The issuer's own entry note. */
  entry?: boolean;
  references?: string[];
  /** `tpEmis`. 9 is offline. */
  emissionType?: string;
  /** `fat`, before and after its discount. */
  billed?: { gross: string; net: string };
  /** By default, the total in cash, or by boleto when there are instalments. */
  payments?: { code: string; amount: string; description?: string; card?: { brand: string; authorisation: string } }[];
  change?: string;
  /** `infCpl` */
  notes?: string;
  /** Null leaves the protocol out. */
  cStat?: string | null;
  testEnvironment?: boolean;
}

type Content = string | number | null | undefined | false | Content[] | { [name: string]: Content };

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** A name may carry attributes, and a list repeats its element. */
function element(name: string, content: Content): string {
  if (content === undefined || content === null || content === false) return '';
  if (Array.isArray(content)) return content.map((each) => element(name, each)).join('');
  const inner =
    typeof content === 'object' ? elements(content) : String(content).replace(/[&<>]/g, (sign) => ESCAPES[sign]!);
  return `<${name}>${inner}</${name.split(' ')[0]}>`;
}

function elements(contents: Record<string, Content>): string {
  return Object.entries(contents)
    .map(([name, content]) => element(name, content))
    .join('');
}

function document(root: string, contents: Record<string, Content>): string {
  return `<?xml version="1.0" encoding="UTF-8"?>${element(`${root} xmlns="http://www.portalfiscal.inf.br/nfe"`, contents)}`;
}

export function keyOf({
  model,
  number,
  series = 1,
  issuedAt,
  issuer,
  emissionType = '1',
}: Pick<MadeNote, 'model' | 'number' | 'series' | 'issuedAt' | 'issuer' | 'emissionType'>): string {
  return buildAccessKey({
    stateCode: findState(issuer.uf)!.code,
    yearMonth: issuedAt.slice(2, 4) + issuedAt.slice(5, 7),
    issuerTaxId: issuer.cnpj,
    model,
    series: String(series),
    number: String(number),
    emissionType,
    code: String((number * 7919) % 1e8),
  });
}

function grossOf({ quantity, unitPrice }: MadeItem): string {
  return roundMoney(decimal(quantity).times(unitPrice)).toFixed(2);
}

export function totalOf(items: readonly MadeItem[]): string {
  const charges = items.flatMap((item) => [grossOf(item), item.freight ?? '0', item.st ?? '0', item.ipi ?? '0']);
  return sum(charges)
    .minus(sum(items.map(({ discount }) => discount ?? '0')))
    .toFixed(2);
}

function party({ cnpj, name, tradeName, uf, city }: Company, address: string): Content {
  return {
    CNPJ: cnpj,
    xNome: name,
    xFant: address === 'enderEmit' && tradeName,
    [address]: {
      xLgr: 'Avenida das Palmeiras',
      nro: Number(cnpj.slice(-3)),
      xBairro: 'Centro',
      xMun: city,
      UF: uf,
      CEP: '13000000',
    },
    IE: cnpj.slice(2),
    CRT: address === 'enderEmit' && 1,
  };
}

function totalWithTaxes(items: readonly MadeItem[]): string {
  return sum([
    totalOf(items),
    ...items.flatMap(({ newTaxes }) => (newTaxes ? [newTaxes.ibs, newTaxes.cbs] : [])),
  ]).toFixed(2);
}

function icmsOf({ st, icmsCst = '60' }: MadeItem): Content {
  if (st) return { ICMS10: { orig: 0, CST: '10', vICMSST: st } };
  const isSimples = icmsCst.length === 3;
  return { [`ICMS${isSimples ? 'SN' : ''}${icmsCst}`]: { orig: 0, [isSimples ? 'CSOSN' : 'CST']: icmsCst } };
}

function detail(item: MadeItem): Content {
  const { barcode = 'SEM GTIN', pieces, unit = pieces ? 'CX' : 'UN', quantity, unitPrice, newTaxes } = item;
  const { pisCst = '04', taxClass = newTaxes && '000001' } = item;
  const pisGroup = pisCst < '10' ? 'NT' : 'Outr';
  return {
    prod: {
      cProd: item.code,
      cEAN: barcode,
      xProd: item.description,
      NCM: item.ncm ?? '30049099',
      CFOP: item.cfop ?? '5102',
      uCom: unit,
      qCom: quantity,
      vUnCom: unitPrice,
      vProd: grossOf(item),
      cEANTrib: pieces?.barcode ?? barcode,
      uTrib: pieces ? (pieces.unit ?? 'UN') : unit,
      qTrib: pieces?.quantity ?? quantity,
      vFrete: item.freight,
      vDesc: item.discount,
      indTot: 1,
      rastro: item.batches?.map((batch) => ({
        nLote: batch.number,
        qLote: batch.quantity,
        dFab: batch.madeOn,
        dVal: batch.expiresOn,
      })),
      med: item.pmc && { cProdANVISA: 'ISENTO', vPMC: item.pmc },
    },
    imposto: {
      ICMS: icmsOf(item),
      IPI: item.ipi && { IPITrib: { CST: '50', vIPI: item.ipi } },
      PIS: { [`PIS${pisGroup}`]: { CST: pisCst } },
      COFINS: { [`COFINS${pisGroup}`]: { CST: pisCst } },
      IBSCBS: taxClass && {
        CST: taxClass.slice(0, 3),
        cClassTrib: taxClass,
        gIBSCBS: newTaxes && { vIBS: newTaxes.ibs, gCBS: { vCBS: newTaxes.cbs } },
      },
    },
    infAdProd: item.text,
    vItem: newTaxes && totalWithTaxes([item]),
  };
}

function billing({ number, instalments, billed }: MadeNote): Content {
  return (
    (instalments ?? billed) && {
      fat: { nFat: number, vOrig: billed?.gross, vLiq: billed?.net },
      dup: instalments?.map(({ dueDate, amount }, index) => ({
        nDup: String(index + 1).padStart(3, '0'),
        dVenc: dueDate,
        vDup: amount,
      })),
    }
  );
}

function payment({ items, instalments, change, ...note }: MadeNote): Content {
  const { payments = [{ code: instalments ? '15' : '01', amount: totalWithTaxes(items) }] } = note;
  return {
    detPag: payments.map(({ code, description, amount, card }) => ({
      tPag: code,
      xPag: description,
      vPag: amount,
      card: card && { tpIntegra: 1, tBand: card.brand, cAut: card.authorisation },
    })),
    vTroco: change,
  };
}

export function noteXml(note: MadeNote): string {
  const { model, number, series = 1, issuedAt, issuer, recipient, items, cStat = '100' } = note;
  const [key, total, tpAmb] = [keyOf(note), totalOf(items), note.testEnvironment ? 2 : 1];
  const info = {
    ide: {
      cUF: key.slice(0, 2),
      natOp: 'Venda de mercadoria',
      mod: model,
      serie: series,
      nNF: number,
      dhEmi: issuedAt,
      tpNF: note.entry ? 0 : 1,
      tpEmis: note.emissionType ?? 1,
      tpAmb,
      finNFe: note.purpose ?? 1,
      NFref: note.references?.map((refNFe) => ({ refNFe })),
    },
    emit: party(issuer, 'enderEmit'),
    dest: recipient ? party(recipient, 'enderDest') : note.cpf && { CPF: note.cpf },
    ...Object.fromEntries(items.map((item, index) => [`det nItem="${index + 1}"`, detail(item)])),
    total: {
      ICMSTot: { vProd: sum(items.map(grossOf)).toFixed(2), vNF: total },
      vNFTot: items.some(({ newTaxes }) => newTaxes) && totalWithTaxes(items),
    },
    cobr: billing(note),
    pag: payment(note),
    infAdic: note.notes && { infCpl: note.notes },
  };
  return document('nfeProc versao="4.00"', {
    NFe: { [`infNFe versao="4.00" Id="NFe${key}"`]: info },
    'protNFe versao="4.00"': cStat && { infProt: { tpAmb, chNFe: key, dhRecbto: issuedAt, cStat } },
  });
}

export function cancellationXml(key: string, { cStat = '135' }: { cStat?: string | null } = {}): string {
  const event = { tpAmb: 1, chNFe: key, tpEvento: '110111' };
  return document('procEventoNFe versao="1.00"', {
    evento: { infEvento: event },
    retEvento: cStat && { infEvento: { ...event, cStat } },
  });
}

interface MadeVoiding {
  issuer: Company;
  model?: string;
  series?: number;
  from: number;
  to: number;
  /** With its offset. */
  at: string;
  /** Null leaves the reply out. */
  cStat?: string | null;
}

/** An inutilização, in its usual envelope. */
export function voidingXml({ issuer, model = '65', series = 1, from, to, at, cStat = '102' }: MadeVoiding): string {
  const range = { ano: at.slice(2, 4), CNPJ: issuer.cnpj, mod: model, serie: series, nNFIni: from, nNFFin: to };
  return document('procInutNFe versao="4.00"', {
    inutNFe: { infInut: { tpAmb: 1, xServ: 'INUTILIZAR', ...range, xJust: 'Numeração pulada pelo caixa' } },
    retInutNFe: cStat && { infInut: { tpAmb: 1, cStat, ...range, dhRecbto: at } },
  });
}
