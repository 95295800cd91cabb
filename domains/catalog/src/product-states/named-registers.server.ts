import { folded } from '@webgestor/platform/contract';
import { type Database, insertRows } from '@webgestor/platform/server';
import { someOf } from '../prices/prices.contract.ts';

/** The categories, subcategories and suppliers that a row of products names. */
export interface Names {
  categoria?: string;
  subcategoria?: string;
  fornecedor?: string;
  forn_cnpj?: string;
}

type Ids = Record<'categoria_id' | 'subcategoria_id' | 'fornecedor_id', number | undefined>;

/** The id of a record that has yet to be created. */
const PENDING = -1;

function keysOf({
  categoria,
  subcategoria,
  fornecedor,
  forn_cnpj,
}: Names): Record<'categorias' | 'subcategorias' | 'fornecedores', string | undefined> {
  return {
    categorias: categoria && `c/${folded(categoria)}`,
    subcategorias: subcategoria && `s/${folded(`${categoria ?? ''}/${subcategoria}`)}`,
    fornecedores: forn_cnpj ? `t/${forn_cnpj}` : fornecedor && `f/${folded(fornecedor)}`,
  };
}

/** Finds registers by name, and keeps note of those that are missing until they can be created together. */
export class NamedRegisters {
  private readonly ids = new Map<string, number>();
  private readonly missing = {
    categorias: new Map<string, Names>(),
    subcategorias: new Map<string, Names>(),
    fornecedores: new Map<string, Names>(),
  };

  constructor(private readonly tx: Database) {}

  async load(): Promise<this> {
    const { tx, ids } = this;
    for (const { categoria, categoria_id } of await tx.selectFrom('categorias').selectAll().execute())
      ids.set(`c/${folded(categoria)}`, categoria_id);
    const subcategories = await tx
      .selectFrom('subcategorias as s')
      .leftJoin('categorias as c', 'c.categoria_id', 's.categoria_id')
      .select(['subcategoria_id', 'subcategoria', 'categoria'])
      .execute();
    for (const row of subcategories)
      ids.set(`s/${folded(`${row.categoria ?? ''}/${row.subcategoria}`)}`, row.subcategoria_id);
    for (const { fornecedor_id, fornecedor, forn_cnpj } of await tx
      .selectFrom('fornecedores')
      .selectAll()
      .orderBy('fornecedor_id', 'desc')
      .execute())
      ids.set(`f/${folded(fornecedor)}`, fornecedor_id).set(`t/${forn_cnpj}`, fornecedor_id);
    return this;
  }

  idsOf(names: Names): Ids {
    const keys = keysOf(names);
    const find = (key: string | undefined): number | undefined => (key ? (this.ids.get(key) ?? PENDING) : undefined);
    return {
      categoria_id: find(keys.categorias),
      subcategoria_id: find(keys.subcategorias),
      fornecedor_id: find(keys.fornecedores),
    };
  }

  /** These will be stored, so those that are missing must be created. */
  require(names: Names): void {
    const keys = keysOf(names);
    for (const table of ['categorias', 'subcategorias', 'fornecedores'] as const) {
      const key = keys[table];
      if (key && !this.ids.has(key) && !this.missing[table].has(key)) this.missing[table].set(key, names);
    }
  }

  /** Tells the user what an import will also register. */
  notes(): string[] {
    const { categorias, subcategorias, fornecedores } = this.missing;
    const lists = {
      'Categorias novas': [...categorias.values()].map(({ categoria }) => categoria!),
      'Subcategorias novas': [...subcategorias.values()].map(({ subcategoria }) => subcategoria!),
      'Fornecedores novos': [...fornecedores.values()].map(({ fornecedor, forn_cnpj }) => fornecedor ?? forn_cnpj!),
    };
    return Object.entries(lists).flatMap(([label, names]) => (names.length > 0 ? [`${label}: ${someOf(names)}.`] : []));
  }

  async createMissing(): Promise<void> {
    const { tx, missing } = this;
    const categories = [...missing.categorias.values()].map(({ categoria }) => ({
      categoria: categoria!,
      tipo: 'O' as const,
    }));
    await insertRows(tx, 'categorias', categories).execute();
    const suppliers = [...missing.fornecedores.values()].map(({ fornecedor, forn_cnpj = '' }) => ({
      fornecedor: fornecedor ?? `Fornecedor ${forn_cnpj}`,
      forn_cnpj,
    }));
    await insertRows(tx, 'fornecedores', suppliers).execute();
    await this.load();
    const subcategories = [...missing.subcategorias.values()].map(({ categoria, subcategoria }) => ({
      subcategoria: subcategoria!,
      categoria_id: this.idsOf({ categoria }).categoria_id ?? null,
    }));
    await insertRows(tx, 'subcategorias', subcategories).execute();
    await this.load();
  }
}
