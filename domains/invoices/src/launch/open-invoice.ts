import { supplierFromParty } from '@webgestor/catalog/contract';
import { type Api, type OutputOf, type Refusal, refusal } from '@webgestor/contract';
import type { FiscalNote } from '@webgestor/core';
import { MAX_XML_BYTES } from '@webgestor/core/xml';
import type { FileSource } from '@webgestor/files/zip';
import { type Reference, referenceContract } from '../reference/reference.contract.ts';
import { statusContract } from '../status/status.contract.ts';
import { launchContract, type MatchedProduct } from './launch.contract.ts';
import { readInvoice } from './read-invoice.ts';
import { codesOf, type ReviewLine } from './review-lines.ts';
import { alreadyLaunched, awaitingStore, documentRefusal, foreignRecipient, takenBackFrom } from './unlaunchable.ts';

// The steps between choosing a file and having an invoice to review.

export async function readSource(source: FileSource): Promise<{ note: FiscalNote; bytes: Uint8Array }> {
  if (source.size > MAX_XML_BYTES) throw refusal('too-large', 'O XML passa do limite de 10 MB.');
  const bytes = await source.read();
  return { note: readInvoice(bytes), bytes };
}

export interface Standing {
  store: OutputOf<typeof launchContract.recipient>['retorno'][number] | null;
  /** Why the invoice can only be looked at. */
  blocker: Refusal | null;
  supplierKnown: boolean;
  /** When the goods entered by a launch that was deleted. */
  enteredAt: Date | null;
}

export async function findStanding(api: Api, note: FiscalNote, acceptTestEnvironment: boolean): Promise<Standing> {
  const { key, recipientTaxId, issuerTaxId } = note;
  const [status, recipient, supplier] = await Promise.all([
    api(statusContract.status, { chave: key }),
    recipientTaxId ? api(launchContract.recipient, { cnpj: recipientTaxId, referida: takenBackFrom(note) }) : null,
    issuerTaxId ? api(referenceContract.supplierCheck, { forn_cnpj: issuerTaxId }) : null,
  ]);
  const store = recipient?.retorno[0] ?? null;
  const launch = status.retorno.find(({ status_exclusao }) => !status_exclusao);
  const blocker = launch
    ? (launch.retorno === 'P' ? awaitingStore : alreadyLaunched)()
    : (documentRefusal(note, { cancelled: status.cancelada, acceptTestEnvironment, now: new Date() }) ??
      (store ? null : foreignRecipient(recipientTaxId)));
  return { store, blocker, supplierKnown: supplier?.success ?? false, enteredAt: status.retorno[0]?.entrada ?? null };
}

export interface Matches {
  products: (MatchedProduct | null)[];
  mayRegister: boolean;
  reference: Reference | null;
  defaultReference: Reference | null;
}

/** A line keeps the product that it has, or the one in `picked`, by line number. The others are matched again. */
export async function findMatches(
  api: Api,
  note: FiscalNote,
  lines: readonly ReviewLine[],
  picked: Record<number, number>,
  storeTaxId = note.recipientTaxId,
): Promise<Matches> {
  const [matches, references] = await Promise.all([
    api(launchContract.products, {
      cnpj_loja: storeTaxId ?? '',
      dadosFornecedor: supplierFromParty(note.issuer),
      produtos: lines.map(({ item, product }) => ({
        ...codesOf(item),
        produto_id: picked[item.line] ?? product?.produto_id,
      })),
    }),
    api(referenceContract.read, { cnpj: note.issuerTaxId ?? '' }),
  ]);
  return {
    products: matches.produtos,
    mayRegister: matches.cadastro_produto,
    reference: references.lista[0] ?? null,
    defaultReference: references.padrao,
  };
}
