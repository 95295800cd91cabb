const ascii = new TextDecoder('latin1');

/**
 * A note's model and the digits of when it was issued, by a glance at the start of its file. It is a hint for putting
 * files in order before they are read, and gives null for any other file.
 */
export function glanceAtNote(bytes: Uint8Array): { isReceipt: boolean; issued: string } | null {
  // Without its NULs, markup is the same bytes in every encoding.
  const start = ascii.decode(bytes.subarray(0, 4096)).replaceAll('\0', '');
  const [, model, stamp] = /mod>(55|59|65)<[^]*?Emi>([^<]+)/.exec(start) ?? [];
  return stamp ? { isReceipt: model !== '55', issued: stamp.replace(/\D/g, '') } : null;
}
