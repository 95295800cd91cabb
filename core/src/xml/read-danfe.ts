import type { Element } from './element.ts';
import { parseXml } from './parse.ts';

/** Texts by their tag, as written. A tag that the note lacks is null. */
type Tags<Name extends string> = Record<Name, string | null>;

const TOTALS = ['vBC', 'vICMS', 'vBCST', 'vST', 'vProd', 'vFrete', 'vSeg', 'vDesc', 'vOutro', 'vIPI'] as const;
const CARRIER = ['xNome', 'CNPJ', 'CPF', 'IE', 'xEnder', 'xMun', 'UF'] as const;
const VEHICLE = ['placa', 'UF', 'RNTC'] as const;
const VOLUME = ['qVol', 'esp', 'marca', 'nVol', 'pesoB', 'pesoL'] as const;
const ICMS = ['vBC', 'vICMS', 'pICMS'] as const;

/** What a DANFE prints and no calculation needs, so a `FiscalNote` leaves it out. */
export interface DanfeDetails {
  protocol: Tags<'nProt' | 'dhRecbto'>;
  dispatchedAt: string | null;
  substituteRegistration: string | null;
  totals: Tags<(typeof TOTALS)[number]>;
  freightMode: string | null;
  carrier: Tags<(typeof CARRIER)[number]>;
  vehicle: Tags<(typeof VEHICLE)[number]>;
  volumes: Tags<(typeof VOLUME)[number]>[];
  /** One per item, in the note's order. */
  items: Tags<(typeof ICMS)[number] | 'pIPI' | 'infAdProd'>[];
  taxOfficeNotes: string | null;
}

function tags<Name extends string>(element: Element, names: readonly Name[]): Tags<Name> {
  return Object.fromEntries(names.map((name) => [name, element.text(name)])) as Tags<Name>;
}

/** Reads the rest of an NF-e, for printing. Null when the file holds none. */
export function readDanfeDetails(source: Uint8Array | string): DanfeDetails | null {
  const file = parseXml(source);
  const [info] = file.find('infNFe');
  if (!info) return null;
  const [ide, transport] = [info.child('ide'), info.child('transp')];
  return {
    protocol: tags(file.find('infProt')[0] ?? file, ['nProt', 'dhRecbto']),
    dispatchedAt: ide.text('dhSaiEnt') ?? ide.text('dSaiEnt'),
    substituteRegistration: info.child('emit').text('IEST'),
    totals: tags(info.child('total').child('ICMSTot'), TOTALS),
    freightMode: transport.text('modFrete'),
    carrier: tags(transport.child('transporta'), CARRIER),
    vehicle: tags(transport.child('veicTransp'), VEHICLE),
    volumes: transport.all('vol').map((volume) => tags(volume, VOLUME)),
    items: info.all('det').map((detail) => {
      const taxes = detail.child('imposto');
      return {
        ...tags(taxes.child('ICMS').children()[0] ?? taxes, ICMS),
        pIPI: taxes.child('IPI').child('IPITrib').text('pIPI'),
        infAdProd: detail.text('infAdProd'),
      };
    }),
    taxOfficeNotes: info.child('infAdic').text('infAdFisco'),
  };
}
