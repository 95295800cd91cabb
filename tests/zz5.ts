import { mkdirSync, writeFileSync } from 'node:fs';
import { yearOfDocuments } from './bench/receipts.ts';
for (const f of yearOfDocuments()) {
  const d = '/tmp/r/m/' + f.issuedAt.slice(5, 7);
  mkdirSync(d, { recursive: true });
  writeFileSync(d + '/' + f.name, f.bytes);
}
