const START_BYTES = 4096;

/** Tells an OFX by how it starts, whatever it is called. NULs are dropped, since they are half of each letter in UTF-16. */
export function isOfx(bytes: Uint8Array): boolean {
  const start = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, START_BYTES)).toString('latin1');
  return /OFXHEADER|<OFX>/i.test(start.replaceAll('\0', ''));
}
