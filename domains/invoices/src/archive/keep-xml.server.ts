import { gunzipSync, gzipSync } from 'node:zlib';
import type { FiscalDocument, FiscalEvent, FiscalNote } from '@webgestor/core';
import { among, asJson, type Database } from '@webgestor/database';
import { requireStore, type Work } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';

// The XML of receipts, of the stores' own NF-e and of events, which the law has a company keep for five years.

/** A file ready to be kept. It is plain JSON, and small. */
export interface KeptXml {
  chave: string;
  /** Blank for the document itself. */
  evento: string;
  autorizado: boolean;
  /** Gzipped, in base64. */
  xml: string;
}

const CANCELLATION = '110111';

const packed = (bytes: Uint8Array): string => gzipSync(bytes).toString('base64');

export function documentXml({ key, status }: FiscalNote, bytes: Uint8Array): KeptXml {
  return { chave: key, evento: '', autorizado: status !== 'unconfirmed', xml: packed(bytes) };
}

function eventXml({ key, eventType, sequence, accepted }: FiscalEvent, bytes: Uint8Array): KeptXml {
  const evento = `${eventType ?? CANCELLATION}/${sequence}`.slice(0, 20);
  return { chave: key, evento, autorizado: accepted, xml: packed(bytes) };
}

/** A cancellation is an event, or a copy of the document that says that it is cancelled. */
export function cancellationXml(document: FiscalEvent | FiscalNote, bytes: Uint8Array): KeptXml {
  return 'items' in document ? { ...documentXml(document, bytes), evento: 'cancelada' } : eventXml(document, bytes);
}

/** An event that changes no figure, such as a correction letter. */
export function isNoteEvent(document: FiscalDocument): document is FiscalEvent {
  return 'eventType' in document && 'accepted' in document && document.kind !== 'cancellation';
}

/** Keeps files byte for byte, and gives the keys of those that were news. An authorised copy replaces one that was not. */
export async function keepXml({ tx, now }: Work, files: readonly KeptXml[]): Promise<Set<string>> {
  if (files.length === 0) return new Set();
  const best = uniqBy(
    files.toSorted((a, b) => Number(b.autorizado) - Number(a.autorizado)),
    ({ chave, evento }) => `${chave}/${evento}`,
  );
  const { rows } = await sql<{ chave: string }>`
    insert into arquivos_xml as stored (chave, evento, autorizado, xml, recebido_em)
    select chave, evento, autorizado, decode(xml, 'base64'), ${now}
    from json_to_recordset(${asJson(best)}) given (chave text, evento text, autorizado boolean, xml text)
    on conflict (chave, evento) do update set autorizado = true, xml = excluded.xml
    where excluded.autorizado > stored.autorizado
    returning chave`.execute(tx);
  return new Set(rows.map(({ chave }) => chave));
}

/** Keeps an event, whose note may be still to come, and tells whether it was new. */
export async function keepEvent(work: Work, event: FiscalEvent, bytes: Uint8Array): Promise<boolean> {
  const received = await work.tx
    .selectFrom('notas_recebidas')
    .select('filial_id')
    .where('chave', '=', event.key)
    .executeTakeFirst();
  if (received && !(await isIssuedByActor(work, event.key))) requireStore(work.actor, received.filial_id);
  return (await keepXml(work, [eventXml(event, bytes)])).size > 0;
}

async function isIssuedByActor({ tx, actor }: Work, key: string): Promise<boolean> {
  const issuer = await tx
    .selectFrom('filiais')
    .select('filial_id')
    .where('cnpj', '=', key.slice(6, 20))
    .where(among('filial_id', actor.storeIds))
    .executeTakeFirst();
  return issuer !== undefined;
}

export function keptEventMessage({ kind }: FiscalEvent, isNew: boolean): string {
  const kept =
    kind === 'correction' ? `Carta de correção ${isNew ? '' : 'já '}guardada` : `Evento ${isNew ? '' : 'já '}guardado`;
  return `${kept}. Não muda estoque, custos nem contas.`;
}

/** The documents themselves, as they came, by key. */
export async function readKeptXml(tx: Database, keys: readonly string[]): Promise<Map<string, Uint8Array>> {
  const files = await tx
    .selectFrom('arquivos_xml')
    .select(['chave', 'xml'])
    .where(among('chave', keys))
    .where('evento', '=', '')
    .execute();
  return new Map(files.map(({ chave, xml }) => [chave, gunzipSync(xml)]));
}
