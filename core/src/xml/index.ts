export { decodeText } from './decode-text.ts';
export { MAX_XML_BYTES } from './parse.ts';
export { type DanfeDetails, readDanfeDetails } from './read-danfe.ts';
export { readFiscalDocument, type ReadResult } from './read-document.ts';
