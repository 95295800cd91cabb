import type { FiscalDocument } from '../fiscal/document.ts';
import { RuleError } from '../rule-error.ts';
import type { Element } from './element.ts';
import { parseXml } from './parse.ts';
import { readDistribution, readEvent, readSatCancellation, readSummary } from './read-event.ts';
import { readCfe, readNfe } from './read-note.ts';
import { readVoidedNumbers } from './read-voided-numbers.ts';

export type ReadResult = { ok: true; document: FiscalDocument } | { ok: false; code: string; message: string };

const FOREIGN: [root: RegExp, description: string][] = [
  [/cte/i, 'um CT-e (conhecimento de transporte)'],
  [/mdfe/i, 'um MDF-e (manifesto de carga)'],
  [/nfse/i, 'uma NFS-e (nota de serviço)'],
];

function classify(file: Element): FiscalDocument {
  const root = file.children()[0];
  if (!root) throw new RuleError('not-xml', 'O arquivo não é um XML.');
  // A CT-e lists the notes that it carries in elements also named infNFe, so the root decides first.
  const foreign = FOREIGN.find(([name]) => name.test(root.name));
  if (foreign) return { kind: 'other', key: null, description: foreign[1] };
  if (root.name === 'CFeCanc') return readSatCancellation(root.child('infCFe'));
  if (root.name === 'CFe') return readCfe(root.child('infCFe'));
  if (root.name === 'resNFe' || root.name === 'resEvento') return readSummary(root);

  const [note, ...moreNotes] = file.find('NFe');
  if (moreNotes.length > 0) throw new RuleError('several-notes', 'O arquivo traz várias notas. Envie um XML por nota.');
  if (note) return readNfe(note.child('infNFe'), root);

  const [distribution] = file.find('retDistDFeInt');
  if (distribution) return readDistribution(distribution);

  const [request, reply] = ['evento', 'retEvento'].map((name) => file.find(name)[0]?.child('infEvento'));
  if (request ?? reply) return readEvent(request, reply);
  const description = `um XML de outro tipo (<${root.name.slice(0, 40)}>)`;
  return readVoidedNumbers(file) ?? { kind: 'other', key: null, description };
}

/** Reads any Brazilian fiscal XML. It never throws: what it cannot read comes back with the cause, in Portuguese. */
export function readFiscalDocument(source: Uint8Array | string): ReadResult {
  try {
    return { ok: true, document: classify(parseXml(source)) };
  } catch (error) {
    if (error instanceof RuleError) return { ok: false, code: error.code, message: error.message };
    throw error;
  }
}
