import { XMLParser } from 'fast-xml-parser';
import { RuleError } from '../rule-error.ts';
import { decodeText } from './decode-text.ts';
import { MAX_XML_BYTES, MAX_XML_CHILDREN, MAX_XML_NODES, MAX_XML_RUN } from './limits.ts';
import { Element } from './element.ts';

// Everything stays text: parsing numbers would ruin keys, leading zeros and batch codes such as 0E68.
const parser = new XMLParser({
  parseTagValue: false,
  removeNSPrefix: true,
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  ignorePiTags: true,
  htmlEntities: true,
  // Spares writing out each tag's path, which only callbacks would read.
  jPath: false,
});

const MARKUP = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<(\/?)([^\s<>/?!]+)(?:[\s/][^<>]*)?>/g;

const tooManyFields = (): RuleError =>
  new RuleError('too-large', 'O XML tem campos demais para ser um documento fiscal.');

/**
 * The parser forgives unclosed tags, which would let half a note pass for a whole one. Gives the text without its
 * signatures, which are half of a receipt and say nothing that is read.
 */
function wellNested(text: string): string {
  const open: string[] = [];
  const childrenAt = [0];
  let [kept, from] = ['', 0];
  for (const { 0: tag, 1: closing, 2: name, index } of text.matchAll(MARKUP)) {
    if (!closing && ++childrenAt[open.length]! > MAX_XML_CHILDREN) throw tooManyFields();
    if (name === undefined || tag.endsWith('/>')) continue;
    if (!closing) childrenAt[open.push(name)] = 0;
    else if (open.pop() !== name)
      throw new RuleError('malformed', `O XML está danificado perto de </${name.slice(0, 40)}>.`);
    if (
      name === 'Signature' &&
      open.indexOf(name) === (closing ? -1 : open.length - 1) &&
      open.length > (closing ? 0 : 1)
    ) {
      if (closing) from = index + tag.length;
      else kept += text.slice(from, index);
    }
    if (open.length > 40) throw new RuleError('malformed', 'O XML tem níveis demais para ser um documento fiscal.');
  }
  if (open.length > 0) throw new RuleError('truncated', 'O XML está incompleto: o arquivo foi cortado antes do fim.');
  return kept + text.slice(from);
}

/** Each tag that opens, and each attribute. */
const NODE = /<(?!\/)|=\s?["']/g;

function checkSize(text: string): void {
  let [count, last] = [0, 0];
  for (const { index } of `${text}<`.matchAll(NODE)) {
    if (index - last > MAX_XML_RUN)
      throw new RuleError('too-large', 'O XML tem um campo longo demais para ser um documento fiscal.');
    [count, last] = [count + 1, index];
    if (count > MAX_XML_NODES) throw tooManyFields();
  }
}

/** No field has such a run of blanks, and the parser would drop one between tags only after building it. */
function withoutPadding(text: string): string {
  return text.replace(/\s\s+/g, (blanks) => (blanks.length > 5000 ? ' ' : blanks));
}

export function parseXml(source: Uint8Array | string): Element {
  if (source.length > MAX_XML_BYTES) throw new RuleError('too-large', 'O XML passa do limite de 10 MB.');
  const decoded = typeof source === 'string' ? source : decodeText(source);
  // Some tills pad their files with NUL bytes. Pasted names bring no-break spaces.
  const text = withoutPadding(decoded.replace(/\0+/g, '').replaceAll('\u00a0', ' ')).trim();
  if (text === '') throw new RuleError('empty', 'O arquivo está vazio.');
  if (!text.startsWith('<')) throw new RuleError('not-xml', 'O arquivo não é um XML.');
  if (/<!DOCTYPE/i.test(text)) {
    throw new RuleError('doctype', 'O arquivo tem uma declaração DOCTYPE, que um documento fiscal nunca traz.');
  }
  checkSize(text);
  const unsigned = wellNested(text);
  try {
    return new Element('', parser.parse(unsigned));
  } catch {
    throw new RuleError('malformed', 'O XML está danificado e não pôde ser lido.');
  }
}
