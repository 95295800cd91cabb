import { inflateSync } from 'node:zlib';
import { refusal } from '@webgestor/platform/contract';
import { type Database, excluded } from '@webgestor/platform/server';
import { MAX_PHOTO_KB, NOT_A_PHOTO, PHOTO_TOO_LARGE } from './clients.contract.ts';

// What a data URL calls itself is not trusted, and a damaged picture would later stop the client's PDF.

function isJpeg(bytes: Buffer): boolean {
  if (bytes.readUInt16BE(0) !== 0xffd8) return false;
  const isFrame = (marker: number): boolean => marker >= 0xffc0 && marker <= 0xffc2;
  let at = 2;
  while (bytes[at] === 0xff && !isFrame(bytes.readUInt16BE(at))) at += 2 + bytes.readUInt16BE(at + 2);
  return bytes[at] === 0xff && bytes.includes('ffd9', at, 'hex');
}

function isPng(bytes: Buffer): boolean {
  if (bytes.toString('hex', 0, 8) !== '89504e470d0a1a0a') return false;
  const pixels = [];
  for (let at = 8; bytes.toString('latin1', at + 4, at + 8) !== 'IEND'; at += 12 + bytes.readUInt32BE(at))
    if (bytes.toString('latin1', at + 4, at + 8) === 'IDAT')
      pixels.push(bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at)));
  return inflateSync(Buffer.concat(pixels), { maxOutputLength: 32 * 1024 * 1024 }).length > 0;
}

function mediaTypeOf(bytes: Buffer): string | null {
  try {
    return isJpeg(bytes) ? 'image/jpeg' : isPng(bytes) ? 'image/png' : null;
  } catch {
    return null;
  }
}

function checkedPhoto(given: string): string {
  const bytes = Buffer.from(given.replace(/^data:[^,]*,/, ''), 'base64');
  if (bytes.length > MAX_PHOTO_KB * 1024)
    throw refusal('photo-too-large', PHOTO_TOO_LARGE, {
      status: 413,
      field: 'cli_foto',
    });
  const type = mediaTypeOf(bytes);
  if (!type) throw refusal('not-a-photo', NOT_A_PHOTO, { field: 'cli_foto' });
  return `data:${type};base64,${bytes.toString('base64')}`;
}

export async function savePhoto(tx: Database, cliente_id: number, photo: string | null): Promise<void> {
  const change = photo
    ? tx
        .insertInto('fotos_clientes')
        .values({ cliente_id, cli_foto: checkedPhoto(photo) })
        .onConflict((conflict) => conflict.column('cliente_id').doUpdateSet(excluded('cli_foto')))
    : tx.deleteFrom('fotos_clientes').where('cliente_id', '=', cliente_id);
  await change.execute();
}
