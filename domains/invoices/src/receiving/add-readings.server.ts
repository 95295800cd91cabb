import { findBarcodes } from '@webgestor/catalog/server';
import { pluck } from '@webgestor/contract';
import {
  decimal,
  parseScan,
  parseTypedDecimal,
  type Scan,
  splitMultiplier,
  toGtin14,
  toLocalTime,
} from '@webgestor/core';
import { among, insertRows } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { requireStoreRow } from '@webgestor/stores/server';
import type { Delivery, StoredReceiving } from './delivery.server.ts';
import type { Reading } from './receiving.contract.ts';
import type { StoredReading } from './tally.server.ts';

const MOST_PACKS = 99_999;

type Understood = Pick<StoredReading, 'cod_barras' | 'linha' | 'quantidade' | 'num_lote' | 'validade' | 'serie'>;

/** What a reading says, or why it cannot be taken. */
function understand({ codigo, linha }: Reading, { lines }: Delivery): Understood | string {
  const { times = '1', code } = linha ? { times: codigo, code: '' } : splitMultiplier(codigo.trim());
  const packs = parseTypedDecimal(times);
  if (!packs?.gt(0) || packs.gt(MOST_PACKS) || packs.decimalPlaces() > 4)
    return `${codigo}: informe uma quantidade maior que zero, até 99.999.`;
  const isInBulk = lines.some(({ line, units }) => (!linha || line === linha) && !decimal(units).isInteger());
  if (!packs.isInteger() && !isInBulk) return `${codigo}: informe uma quantidade inteira, como as do documento.`;
  const quantidade = packs.toFixed();
  if (linha)
    return lines.some(({ line }) => line === linha)
      ? { cod_barras: null, linha, quantidade, num_lote: null, validade: null, serie: null }
      : `O documento não tem o item ${linha}.`;

  const batches = lines.flatMap((line) => pluck(line.batches, 'number'));
  const scan: Scan | null = parseScan(code, batches);
  if (!scan) return `Não foi possível entender o código ${code}. Leia o código de barras comum da embalagem.`;
  const { barcode, batch, expiresOn, serial } = scan;
  // A serial is of one pack, and says nothing of the others that a typed quantity stands for.
  const serie = packs.eq(1) ? serial : null;
  return { cod_barras: barcode, linha: null, quantidade, num_lote: batch, validade: expiresOn, serie };
}

/** Stores the readings that are new to a receiving, which must be locked. Gives the reason for each that is refused. */
export async function addReadings(
  { tx }: Work,
  { conferencia_id, filial_id, aberta_em }: StoredReceiving,
  delivery: Delivery,
  given: readonly Reading[],
): Promise<string[]> {
  const held = await tx
    .selectFrom('leituras_conferencia')
    .selectAll()
    .where('conferencia_id', '=', conferencia_id)
    .execute();
  const storedCount = held.length;
  const understood = given.map((reading) => understand(reading, delivery));
  const known = await findBarcodes(
    tx,
    understood.map((each) => (typeof each === 'string' ? null : each.cod_barras)),
  );
  const replaced: string[] = [];
  const day = toLocalTime(aberta_em, (await requireStoreRow(tx, filial_id)).fuso).date;
  const stated = delivery.lines.flatMap(({ batches }) => batches);

  /** A supplier's expired goods did not arrive sound. Another store's are still the chain's, to return or write off. */
  function isExpired({ num_lote, validade }: Understood): boolean {
    const expiresOn = validade ?? stated.find(({ number }) => number === num_lote)?.expiresOn;
    return !delivery.senderId && Boolean(expiresOn && expiresOn < day);
  }

  function add({ leitura, avariada: isDamaged = false }: Reading, read: Understood | string): string[] {
    if (held.some((each) => each.leitura === leitura)) return [];
    if (typeof read === 'string') return [read];
    const { cod_barras, serie } = read;
    const avariada = isDamaged || isExpired(read);
    if (cod_barras !== null && !toGtin14(cod_barras) && !known(cod_barras))
      return [`${cod_barras} não é o código de barras de um produto.`];
    const twin = serie && held.find((each) => !each.desfeita && each.serie === serie && each.cod_barras === cod_barras);
    if (twin) {
      if (twin.avariada || !avariada) return [`A embalagem de série ${serie} já foi lida, e conta uma vez só.`];
      // A pack that was counted turns out to be damaged.
      twin.desfeita = true;
      replaced.push(twin.leitura);
    }
    held.push({ ...read, conferencia_id, leitura, avariada, desfeita: false, ordem: held.length + 1 });
    return [];
  }

  const refused = given.flatMap((reading, index) => add(reading, understood[index]!));
  await insertRows(tx, 'leituras_conferencia', held.slice(storedCount)).execute();
  await undoReadings({ tx }, conferencia_id, replaced);
  return refused;
}

/** A reading that was undone is kept, so that it stays undone if it is sent again. */
export async function undoReadings({ tx }: Pick<Work, 'tx'>, id: number, readings: readonly string[]): Promise<void> {
  if (readings.length === 0) return;
  await tx
    .updateTable('leituras_conferencia')
    .set({ desfeita: true })
    .where('conferencia_id', '=', id)
    .where(among('leitura', readings))
    .execute();
}
