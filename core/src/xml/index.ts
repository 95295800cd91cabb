export { decodeText, MAX_XML_BYTES } from './parse.ts';
export { readFiscalDocument, type ReadResult } from './read-document.ts';
