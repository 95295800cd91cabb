import { readFileSync, statSync } from 'node:fs';
import { refusal } from '@webgestor/contract';
import { MAX_XML_BYTES, readFiscalDocument } from '@webgestor/core/xml';
import { isOfx, sameThread } from '@webgestor/files';

async function understand(bytes: Uint8Array): Promise<object> {
  if (isOfx(bytes)) return sameThread('readOfx', bytes);
  const result = readFiscalDocument(bytes);
  if (!result.ok) throw refusal(result.code, result.message);
  return result.document;
}

export async function read(path: string): Promise<void> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw refusal('no-file', `Arquivo não encontrado: ${path}`);
  if (stats.size > MAX_XML_BYTES) throw refusal('too-large', 'O arquivo passa do limite de 10 MB.');
  console.log(JSON.stringify(await understand(readFileSync(path)), null, 2));
}
