export { decodeText } from './decode-text.ts';
export { glanceAtNote } from './glance.ts';
export { MAX_XML_BYTES } from './limits.ts';
export { type DanfeDetails, readDanfeDetails } from './read-danfe.ts';
export { readFiscalDocument, type ReadResult } from './read-document.ts';
