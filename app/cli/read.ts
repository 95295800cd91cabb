import { readFileSync, statSync } from 'node:fs';
import { refusal } from '@webgestor/contract';
import { MAX_XML_BYTES, readFiscalDocument } from '@webgestor/core/xml';

export function read(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw refusal('no-file', `Arquivo não encontrado: ${path}`);
  if (stats.size > MAX_XML_BYTES) throw refusal('too-large', 'O XML passa do limite de 10 MB.');
  const result = readFiscalDocument(readFileSync(path));
  if (!result.ok) throw refusal(result.code, result.message);
  console.log(JSON.stringify(result.document, null, 2));
}
