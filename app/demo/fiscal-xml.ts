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
  /** The barcode and the count of the pieces inside the line's unit. */
  pieces?: { barcode: string; quantity: string };
  ncm?: string;
  cfop?: string;
  discount?: string;
  freight?: string;
  st?: string;
  ipi?: string;
  pmc?: string;
  batches?: Batch[];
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
  items: MadeItem[];
  instalments?: { dueDate: string; amount: string }[];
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
}: Pick<MadeNote, 'model' | 'number' | 'series' | 'issuedAt' | 'issuer'>): string {
  return buildAccessKey({
    stateCode: findState(issuer.uf)!.code,
    yearMonth: issuedAt.slice(2, 4) + issuedAt.slice(5, 7),
    issuerTaxId: issuer.cnpj,
    model,
    series: String(series),
    number: String(number),
    emissionType: '1',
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
  };
}

function detail(item: MadeItem): Content {
  const { barcode = 'SEM GTIN', pieces, quantity, unitPrice } = item;
  return {
    prod: {
      cProd: item.code,
      cEAN: barcode,
      xProd: item.description,
      NCM: item.ncm ?? '30049099',
      CFOP: item.cfop ?? '5102',
      uCom: pieces ? 'CX' : 'UN',
      qCom: quantity,
      vUnCom: unitPrice,
      vProd: grossOf(item),
      cEANTrib: pieces?.barcode ?? barcode,
      uTrib: 'UN',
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
      ICMS: item.st ? { ICMS10: { orig: 0, CST: '10', vICMSST: item.st } } : { ICMS60: { orig: 0, CST: '60' } },
      IPI: item.ipi && { IPITrib: { CST: '50', vIPI: item.ipi } },
      PIS: { PISNT: { CST: '04' } },
      COFINS: { COFINSNT: { CST: '04' } },
    },
  };
}

export function noteXml(note: MadeNote): string {
  const { model, number, series = 1, issuedAt, issuer, recipient, items, instalments, cStat = '100' } = note;
  const [key, total, tpAmb] = [keyOf(note), totalOf(items), note.testEnvironment ? 2 : 1];
  const info = {
    ide: {
      cUF: key.slice(0, 2),
      natOp: 'Venda de mercadoria',
      mod: model,
      serie: series,
      nNF: number,
      dhEmi: issuedAt,
      tpNF: 1,
      tpEmis: 1,
      tpAmb,
      finNFe: 1,
    },
    emit: party(issuer, 'enderEmit'),
    dest: recipient && party(recipient, 'enderDest'),
    ...Object.fromEntries(items.map((item, index) => [`det nItem="${index + 1}"`, detail(item)])),
    total: { ICMSTot: { vProd: sum(items.map(grossOf)).toFixed(2), vNF: total } },
    cobr: instalments && {
      fat: { nFat: number },
      dup: instalments.map(({ dueDate, amount }, index) => ({
        nDup: String(index + 1).padStart(3, '0'),
        dVenc: dueDate,
        vDup: amount,
      })),
    },
    pag: { detPag: { tPag: instalments ? '15' : '01', vPag: total } },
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
