import { refusal } from '@webgestor/contract';
import { type Database, excluded } from '@webgestor/database';
import { imageDimensionsFromData } from 'image-dimensions';
import { PNG } from 'pngjs';
import { MAX_PHOTO_KB, NOT_A_PHOTO, PHOTO_TOO_LARGE } from './clients.contract.ts';

// What a data URL calls itself is not trusted, and a damaged picture would later stop the client's PDF.

/** Decoding a PNG takes four bytes for each. */
const MAX_PNG_PIXELS = 8_000_000;

const END_OF_JPEG = Buffer.from('ffd9', 'hex');

function mediaTypeOf(bytes: Buffer): string | null {
  try {
    const { type, width, height } = imageDimensionsFromData(bytes)!;
    if (type === 'jpeg' && bytes.includes(END_OF_JPEG)) return 'image/jpeg';
    return type === 'png' && width * height <= MAX_PNG_PIXELS && PNG.sync.read(bytes) ? 'image/png' : null;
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
