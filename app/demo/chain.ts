import { findByBarcodes } from '@webgestor/catalog/server';
import { pluck } from '@webgestor/contract';
import type { IsoDate } from '@webgestor/core';
import type { Database } from '@webgestor/database';
import { allStores } from '@webgestor/stores/server';
import { sampleCatalogue, type SampleProduct } from './catalogue.ts';
import { sampleStore } from './companies.ts';
import type { Company } from './fiscal-xml.ts';

export interface ChainSize {
  stores: number;
  /** By default, the sample's own catalogue. */
  products?: number;
  months: number;
  /** In an average store on an average day. A sale has about two lines. */
  salesPerDay: number;
}

export const SAMPLE_SIZE: ChainSize = { stores: 3, months: 14, salesPerDay: 25 };

export type ChainProduct = SampleProduct & { produto_id: number };
export type ChainStore = Company & { index: number; filial_id: number };

/** The generator's stores and products, with the ids that the database gave them. */
export interface Chain {
  size: ChainSize;
  stores: ChainStore[];
  products: ChainProduct[];
}

/** What someone removed from the sample simply stops trading. */
export async function loadChain(tx: Database, size: ChainSize): Promise<Chain> {
  const stored = await allStores(tx);
  const catalogue = sampleCatalogue(size.products);
  const productOf = await findByBarcodes(tx, pluck(catalogue, 'barcode'));
  return {
    size,
    stores: Array.from({ length: size.stores }, (_, index) => ({ ...sampleStore(index), index })).flatMap((store) => {
      const filial_id = stored.find(({ cnpj }) => cnpj === store.cnpj)?.filial_id;
      return filial_id ? [{ ...store, filial_id }] : [];
    }),
    products: catalogue.flatMap((product) => {
      const produto_id = productOf(product.barcode);
      return produto_id ? [{ ...product, produto_id }] : [];
    }),
  };
}

/** One store has no system that speaks to the API. It sends its tills' XML, and so has no registers and no credit. */
export const sendsOnlyXml = ({ index }: ChainStore): boolean => index === 2;

export const CHAIN_ZONE = 'America/Sao_Paulo';

/** A moment on the chain's clock, as a fiscal document writes it. */
export function stampOf(day: IsoDate, secondOfDay: number): string {
  return `${day}T${new Date(secondOfDay * 1000).toISOString().slice(11, 19)}-03:00`;
}

/** A number for a day, which keeps document numbers from repeating. */
export function dayNumber(day: IsoDate): number {
  return Date.parse(day) / 86_400_000 - 18_000;
}
