import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { type CellValue, folded, groupBy, inChunksBySize, pluck } from '@webgestor/contract';
import {
  addDays,
  firstDayOf,
  type FiscalNote,
  type IsoDate,
  isFiscalNote,
  lastDayOf,
  linePayable,
  MODEL_NAMES,
  monthOf,
  numberingOf,
  toInstant,
  toLocalTime,
  type YearMonth,
} from '@webgestor/core';
import { among, type Database } from '@webgestor/database';
import { type GzippedFile, gzippedFile } from '@webgestor/files';
import {
  issuedBesides,
  type IssuedDocument,
  issuedOn,
  pushedTotals,
  receiptTotals,
  type TaxedTotal,
} from '@webgestor/sales/server';
import type { Work } from '@webgestor/server';
import type { Store } from '@webgestor/stores/server';
import { chunk } from 'es-toolkit';
import { type ReceivedInvoice, receivedIn, voidingsIn } from './month-records.server.ts';
import { type MonthSheets, type Movement, MOVEMENTS } from './month-sheets.server.ts';

/** One store's month. Its `work` has no transaction, so the embedded database answers others between two queries. */
export interface Packing {
  work: Work;
  store: Store;
  month: YearMonth;
  sheets: MonthSheets;
}

/** What is read and written at a time. Other requests wait for no more than that. */
const AT_A_TIME = { items: 100, bytes: 2 * 1024 * 1024 };

interface KeptFile {
  chave: string;
  evento: string;
  autorizado: boolean;
  xml: Uint8Array;
}

/** The values of `evento` under which the file is the document itself, best first. */
const COPIES = ['', 'cancelada', 'denegada'];

const MODEL_FOLDERS: Record<string, string> = { 55: 'nfe-emitidas', 59: 'cfe', 65: 'nfce' };

/** An event's type is whatever its file said, so only letters and digits reach a name. */
const plain = (text: string): string => (folded(text).match(/[a-z0-9]+/g) ?? []).join('-');

const pathIn = ({ cnpj, fantasia }: Store, folder: string, name: string): string =>
  `${[cnpj, plain(fantasia)].filter(Boolean).join('-')}/${folder}/${name}.xml`;

const isCancellation = ({ evento, autorizado }: KeptFile): boolean =>
  autorizado && /^(cancelada|11011[12]\/)/.test(evento);

/** An attempt that was issued again stays apart, so that importing a folder counts no sale twice. */
function pathOf(store: Store, file: KeptFile, isSuperseded = false): string {
  const { chave, evento } = file;
  if (evento === 'denegada') return pathIn(store, 'denegadas', chave);
  if (evento === '')
    return pathIn(store, isSuperseded ? 'substituidas' : (MODEL_FOLDERS[numberingOf(chave).model] ?? 'outros'), chave);
  return pathIn(store, isCancellation(file) ? 'cancelamentos' : 'eventos', `${chave}-${plain(evento)}`);
}

function keptFiles(tx: Database, keys: readonly string[]): Promise<KeptFile[]> {
  return tx
    .selectFrom('arquivos_xml')
    .select(['chave', 'evento', 'autorizado', 'xml'])
    .where(among('chave', keys))
    .orderBy('chave')
    .orderBy('evento')
    .execute();
}

/** Hands each note, with its place among the files, to `use`, and keeps none: a note takes many times its bytes. */
async function readNotes(
  { surroundings }: Work,
  files: readonly Uint8Array[],
  use: (note: FiscalNote, index: number) => void,
): Promise<void> {
  for (const some of inChunksBySize(files.entries(), ([, bytes]) => bytes.length, AT_A_TIME)) {
    const readings = await surroundings.workers('readXml', {
      files: some.map(([, bytes]) => bytes),
      checkSignatures: false,
    });
    for (const [at, reading] of readings.entries())
      if (reading.ok && isFiscalNote(reading.document)) use(reading.document, some[at]![0]);
  }
}

function linesOf({ items }: FiscalNote): TaxedTotal[] {
  return items.map((item) => ({
    cfop: item.cfop,
    cst_icms: item.cst,
    cst_pis: item.taxes.pisCst,
    valor: linePayable(item).toFixed(2),
    valor_icms: item.taxes.icms,
  }));
}

function rowOf({ fantasia, cnpj }: Store, chave: string | null): Record<string, CellValue> {
  const numbering = chave ? numberingOf(chave) : undefined;
  const modelo = numbering && (MODEL_NAMES[numbering.model] ?? numbering.model);
  return { fantasia, cnpj, chave, modelo, serie: numbering?.series, numero: numbering?.number };
}

const SITUATIONS = { cancelada: 'Cancelada', denegada: 'Denegada', substituida: 'Substituída por outra emissão' };

function situationOf({ chave, dia, situacao }: IssuedDocument, copy: KeptFile | undefined): string {
  if (situacao !== 'valida') return SITUATIONS[situacao];
  if (copy) return copy.autorizado ? 'Autorizada' : 'Sem protocolo de autorização';
  if (!chave) return 'Venda sem chave de documento fiscal';
  return dia ? 'Registrada sem o XML' : 'Só o evento foi recebido';
}

/** A sale that its store cancelled with no key never was a fiscal document. */
function lackOf(
  { chave, situacao }: IssuedDocument,
  copy: KeptFile | undefined,
  own: readonly KeptFile[],
): string | null {
  if (situacao !== 'cancelada') return copy ? null : 'Documento';
  if (!chave) return null;
  return [!copy && 'Documento', !own.some(isCancellation) && 'Cancelamento'].filter(Boolean).join(' e ') || null;
}

async function packIssued({ work, store, sheets }: Packing, documents: IssuedDocument[]): Promise<GzippedFile[]> {
  const kept = await keptFiles(
    work.tx,
    documents.flatMap(({ chave }) => chave ?? []),
  );
  const keptFor = groupBy(kept, ({ chave }): string | null => chave);
  const files: GzippedFile[] = [];
  const listed = documents.map((document) => {
    const [own, isSuperseded] = [keptFor.get(document.chave) ?? [], document.situacao === 'substituida'];
    for (const file of own) files.push({ name: pathOf(store, file, isSuperseded), gzipped: file.xml });
    const [copy] = COPIES.flatMap((name) => own.filter(({ evento }) => evento === name));
    const { chave, dia, valor, venda_nota_id } = document;
    const counts = document.situacao === 'valida' && (dia !== null || copy !== undefined);
    const row = Object.assign(rowOf(store, chave), {
      dia,
      valor,
      venda_nota_id,
      conta: counts,
      falta: lackOf(document, copy, own),
      movimento: copy ? MOVEMENTS.sold : MOVEMENTS.soldWithNoXml,
      situacao: situationOf(document, copy),
      arquivo: copy && pathOf(store, copy, isSuperseded),
    });
    // A receipt that is a sale has its facts in the database. Any other document is read from its XML.
    const mustRead = copy !== undefined && (dia === null || numberingOf(copy.chave).model === '55');
    return { ...document, copy, counts, row, mustRead };
  });

  const unread = listed.filter(({ mustRead }) => mustRead);
  await readNotes(work, await Promise.all(unread.map(({ copy }) => promisify(gunzip)(copy!.xml))), (note, index) => {
    const [{ row, counts, dia }, movement]: [(typeof unread)[number], Movement] = [
      unread[index]!,
      note.outgoing ? 'sold' : 'ownEntry',
    ];
    Object.assign(row, {
      movimento: MOVEMENTS[movement],
      dia: dia ?? toLocalTime(toInstant(note.issuedAt, store.fuso), store.fuso).date,
      valor: note.payable,
      participante: note.recipient?.name,
      participante_cnpj: note.recipientTaxId,
    });
    if (counts) sheets.addTotals(store, movement, linesOf(note));
  });

  const receipts = listed.flatMap(({ counts, copy, mustRead }) => (counts && copy && !mustRead ? copy.chave : []));
  if (receipts.length > 0) sheets.addTotals(store, 'sold', await receiptTotals(work.tx, receipts));
  const lacking = listed.filter(({ copy }) => !copy);
  const saleIds = lacking.flatMap(({ counts, venda_id }) => (counts && venda_id) || []);
  if (saleIds.length > 0) sheets.addTotals(store, 'soldWithNoXml', await pushedTotals(work.tx, saleIds));
  for (const { valor } of lacking.filter(({ counts, venda_id }) => counts && !venda_id))
    sheets.addTotals(store, 'soldWithNoXml', [
      { cfop: null, cst_icms: null, cst_pis: null, valor: valor!, valor_icms: null },
    ]);
  sheets.documents.add(pluck(listed, 'row'));
  sheets.withNoXml.add(pluck(listed, 'row').filter(({ falta }) => falta));
  return files;
}

function receivedSituation({ cancelada, descartada, entrada, autorizada }: ReceivedInvoice): string {
  if (cancelada) return entrada ? 'Cancelada pelo emitente, mas lançada' : 'Cancelada';
  if (descartada) return 'Descartada';
  return `${entrada ? 'Lançada' : 'Não lançada'}${autorizada ? '' : ', sem protocolo de autorização'}`;
}

async function packReceived(
  { work, store, month, sheets }: Packing,
  invoices: ReceivedInvoice[],
): Promise<GzippedFile[]> {
  const keys = pluck(invoices, 'chave');
  const stored = await work.tx
    .selectFrom('notas_recebidas')
    .select(['chave', 'xml'])
    .where(among('chave', keys))
    .execute();
  const xmlOf = new Map(stored.map(({ chave, xml }) => [chave, xml]));
  const listed = invoices.map((invoice) => ({
    ...invoice,
    xml: xmlOf.get(invoice.chave)!,
    name: pathIn(store, 'nfe-recebidas', invoice.chave),
    counts: !invoice.cancelada && !invoice.descartada,
    movement: invoice.entrada && monthOf(invoice.entrada) === month ? ('received' as const) : ('notEntered' as const),
  }));
  const standing = listed.filter(({ counts }) => counts);
  await readNotes(work, pluck(standing, 'xml'), (note, index) =>
    sheets.addTotals(store, standing[index]!.movement, linesOf(note)),
  );
  sheets.documents.add(
    listed.map((invoice) => ({
      ...rowOf(store, invoice.chave),
      movimento: MOVEMENTS[invoice.movement],
      dia: toLocalTime(invoice.emissao, store.fuso).date,
      entrada: invoice.entrada,
      participante: invoice.emitente,
      participante_cnpj: invoice.emitente_cnpj,
      situacao: receivedSituation(invoice),
      valor: invoice.valor_total,
      conta: invoice.counts,
      arquivo: invoice.name,
    })),
  );
  // The events of a note that a store addressed to itself go with those that it issued.
  const events = (await keptFiles(work.tx, keys)).filter(
    ({ chave, evento }) => evento !== '' && !chave.startsWith(store.cnpj, 6),
  );
  return [
    ...(await Promise.all(listed.map(({ name, xml }) => gzippedFile(name, xml)))),
    ...events.map((event) => ({ name: pathOf(store, event), gzipped: event.xml })),
  ];
}

async function packVoidings({ work, store, month }: Packing): Promise<GzippedFile[]> {
  const byRange = groupBy(await voidingsIn(work.tx, store, month), ({ modelo, serie, de, ate }) =>
    [modelo, serie, de, ate].join('-'),
  );
  return Promise.all(
    [...byRange].flatMap(([name, copies]) =>
      copies.map(({ xml }, index) =>
        gzippedFile(pathIn(store, 'inutilizacoes', index > 0 ? `${name}_${index + 1}` : name), xml),
      ),
    ),
  );
}

/** A store's XML files, a few at a time. Their rows and totals go to `sheets` meanwhile. */
export async function* storeFiles(packing: Packing): AsyncGenerator<GzippedFile[]> {
  const { work, store, month } = packing;
  for (let day: IsoDate = firstDayOf(month); day <= lastDayOf(month); day = addDays(day, 1))
    for (const some of chunk(await issuedOn(work.tx, store.filial_id, day), AT_A_TIME.items))
      yield packIssued(packing, some);
  for (const some of chunk(await issuedBesides(work.tx, store, month), AT_A_TIME.items))
    yield packIssued(packing, some);
  for (const some of inChunksBySize(await receivedIn(work.tx, store, month), ({ size }) => size, AT_A_TIME))
    yield packReceived(packing, some);
  yield packVoidings(packing);
}
