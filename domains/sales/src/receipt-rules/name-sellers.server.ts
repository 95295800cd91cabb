import { registerSellers } from '@webgestor/access/server';
import { indexBy, pluck } from '@webgestor/contract';
import { plainText, type ReceiptReading } from '@webgestor/core';
import { among, insertRows } from '@webgestor/database';
import type { Stored, Work } from '@webgestor/server';
import { uniqBy } from 'es-toolkit';
import { sellerText } from './receipt-rules.contract.ts';

interface Named {
  filial_id: number;
  seller: NonNullable<ReceiptReading['seller']>;
}

const keyOf = ({ filial_id, texto }: { filial_id: number; texto: string }): string => `${filial_id}/${texto}`;

function isSameSeller(...pair: Parameters<typeof keyOf>[0][]): boolean {
  const [[code, name], [otherCode, otherName]] = pair.map(({ texto }) => texto.split(' ')) as [string[], string[]];
  return (
    pair[0]!.filial_id === pair[1]!.filial_id &&
    /^\d/.test(code!) &&
    code === otherCode &&
    (!name || !otherName || name === otherName)
  );
}

const wordsOf = (name: string): string => `${(plainText(name).match(/[A-Z\d']+/g) ?? []).join(' ')} `;

type Seller = Pick<Stored<'vendedores'>, 'vendedor_id' | 'vendedor' | 'filial_id'>;

/** A till prints a first name, or cuts a long one. It names a registered seller when it can be only one of them. */
function registeredAs({ filial_id, seller: { name } }: Named, sellers: readonly Seller[]): number | undefined {
  if (!name) return undefined;
  const ofStore = sellers.filter((seller) => (seller.filial_id ?? filial_id) === filial_id);
  const exact = ofStore.filter(({ vendedor }) => wordsOf(vendedor) === wordsOf(name));
  const alike =
    exact.length > 0 ? exact : ofStore.filter(({ vendedor }) => wordsOf(vendedor).startsWith(wordsOf(name)));
  return alike.length === 1 ? alike[0]!.vendedor_id : undefined;
}

/** Gives a function from a seller as a store's receipts name them to ours. One that is unknown is registered, with no CPF. */
export async function loadSellers(work: Work, named: readonly Named[]): Promise<(named: Named) => number> {
  const { tx } = work;
  const withText = (each: Named) => ({ ...each, texto: sellerText(each.seller) });
  const stored =
    named.length > 0
      ? await tx
          .selectFrom('vendedores_cupom')
          .selectAll()
          .where(among('filial_id', pluck(named, 'filial_id')))
          .execute()
      : [];
  const known = indexBy(stored, keyOf);
  const unknown = uniqBy(named.map(withText), keyOf).filter((each) => !known.has(keyOf(each)));

  if (unknown.length > 0) {
    const sellers = await tx.selectFrom('vendedores').select(['vendedor_id', 'vendedor', 'filial_id']).execute();
    // What follows a name in free text varies, so one code with one first name, or with none, is one seller.
    const firsts = unknown.map((each) =>
      [...stored, ...unknown.filter(({ seller }) => seller.name), each].find(
        (other) => other === each || isSameSeller(other, each),
      )!,
    );
    const fresh = unknown.filter((each) => firsts.includes(each));
    const missing = fresh.filter((each) => !registeredAs(each, sellers));
    const ids = await registerSellers(
      work,
      missing.map(({ filial_id, seller }) => ({ filial_id, vendedor: seller.name ?? `Vendedor ${seller.code}` })),
    );
    const rows = unknown.map(({ filial_id, texto }, index) => {
      const first = firsts[index]!;
      const vendedor_id =
        'seller' in first ? (registeredAs(first, sellers) ?? ids[missing.indexOf(first)]!) : first.vendedor_id;
      return { filial_id, texto, vendedor_id };
    });
    await insertRows(tx, 'vendedores_cupom', rows).execute();
    for (const row of rows) known.set(keyOf(row), row);
  }
  return (each) => known.get(keyOf(withText(each)))!.vendedor_id;
}
