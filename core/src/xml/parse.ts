import { XMLParser } from 'fast-xml-parser';
import { RuleError } from '../rule-error.ts';
import { Element } from './element.ts';

/** A note of 990 items with batches takes about 2 MB. */
export const MAX_XML_BYTES = 10 * 1024 * 1024;

// Everything stays text: parsing numbers would ruin keys, leading zeros and batch codes such as 0E68.
const parser = new XMLParser({
  parseTagValue: false,
  removeNSPrefix: true,
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  ignorePiTags: true,
  htmlEntities: true,
});

/** Issuers declare one encoding and write another, so the bytes decide: UTF-16 by its mark, UTF-8, else Latin-1. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

const MARKUP = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<(\/?)([^\s<>/?!]+)(?:[\s/][^<>]*)?>/g;

/** The parser forgives unclosed tags, which would let half a note pass for a whole one. */
function checkNesting(text: string): void {
  const open: string[] = [];
  for (const [tag, closing, name] of text.matchAll(MARKUP)) {
    if (name === undefined || tag.endsWith('/>')) continue;
    if (!closing) open.push(name);
    else if (open.pop() !== name)
      throw new RuleError('malformed', `O XML está danificado perto de </${name.slice(0, 40)}>.`);
    if (open.length > 40) throw new RuleError('malformed', 'O XML tem níveis demais para ser um documento fiscal.');
  }
  if (open.length > 0) throw new RuleError('truncated', 'O XML está incompleto: o arquivo foi cortado antes do fim.');
}

export function parseXml(source: Uint8Array | string): Element {
  if (source.length > MAX_XML_BYTES) throw new RuleError('too-large', 'O XML passa do limite de 10 MB.');
  // Some tills pad their files with NUL bytes, and names pasted from the web bring no-break spaces.
  const text = (typeof source === 'string' ? source : decodeText(source))
    .replaceAll('\0', '')
    .replaceAll('\u00a0', ' ')
    .trim();
  if (text === '') throw new RuleError('empty', 'O arquivo está vazio.');
  if (!text.startsWith('<')) throw new RuleError('not-xml', 'O arquivo não é um XML.');
  if (/<!DOCTYPE/i.test(text)) {
    throw new RuleError('doctype', 'O arquivo tem uma declaração DOCTYPE, que um documento fiscal nunca traz.');
  }
  checkNesting(text);
  try {
    return new Element('', parser.parse(text));
  } catch {
    throw new RuleError('malformed', 'O XML está danificado e não pôde ser lido.');
  }
}
