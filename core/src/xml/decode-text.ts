import { chardet } from 'jschardet';

/** What Brazilian programs write. With every encoding to choose from, a few accents can pass for Japanese. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];

/** A file's text. Issuers declare one encoding and write another, so the bytes decide. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  // Without `stream`, some releases of Node read Windows-1252 as Latin-1.
  return new TextDecoder(encoding?.replace('16-', '16') ?? 'cp1252').decode(bytes, { stream: true });
}
