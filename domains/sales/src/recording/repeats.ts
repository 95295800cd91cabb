import { type Refusal, refusal } from '@webgestor/contract';

/** What became of a document that may be sent any number of times. */
export type LoadOutcome = 'loaded' | 'repeat' | Refusal;

interface Digested {
  documento: string;
  conteudo_hash: string;
}

export function conflict(message: string): Refusal {
  return refusal('conflict', message, { status: 409 });
}

/** Tells new documents from repeats and conflicts, within the batch too. `check` may refuse a new one. */
export function sortRepeats<Document extends Digested>(
  documents: readonly Document[],
  stored: readonly Digested[],
  noun: string,
  check?: (document: Document) => Refusal | undefined,
): { outcomes: LoadOutcome[]; fresh: Document[] } {
  const known = new Map(stored.map(({ documento, conteudo_hash }) => [documento, conteudo_hash]));
  const outcomes = documents.map((document): LoadOutcome => {
    const digest = known.get(document.documento);
    if (digest === document.conteudo_hash) return 'repeat';
    if (digest) return conflict(`Já existe ${noun} com este número, com outros itens ou outros valores.`);
    const refused = check?.(document);
    if (!refused) known.set(document.documento, document.conteudo_hash);
    return refused ?? 'loaded';
  });
  return { outcomes, fresh: documents.filter((_document, index) => outcomes[index] === 'loaded') };
}
