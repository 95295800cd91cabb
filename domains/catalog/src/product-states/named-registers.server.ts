import { folded } from '@webgestor/contract';
import { decimal, formatQuantity, parseDecimal } from '@webgestor/core';
import { type Database, rowsOf } from '@webgestor/database';
import { type Actor, can } from '@webgestor/server';
import { sql } from 'kysely';
import { someOf } from '../prices/prices.contract.ts';
import type { NameOf, ProductEdit, ProductState } from './product-state.ts';

/** The registers that a product points to. `detail` tells apart two records of one name. A category comes before its subcategories. */
const REGISTERS = {
  categoria_id: {
    table: 'categorias',
    name: 'categoria',
    detail: 'tipo',
    news: 'Categorias novas',
    screen: 'Categorias',
  },
  subcategoria_id: {
    table: 'subcategorias',
    name: 'subcategoria',
    detail: 'categoria_id',
    news: 'Subcategorias novas',
    screen: 'Subcategorias',
  },
  fornecedor_id: {
    table: 'fornecedores',
    name: 'fornecedor',
    detail: 'forn_cnpj',
    news: 'Fornecedores novos',
    screen: 'Fornecedores',
  },
  padrao_comissao_id: {
    table: 'padroes_comissao',
    name: 'padrao_comissao',
    detail: 'percentual',
    news: 'Padrões de comissão novos',
    screen: 'Comissoes',
  },
  cod_tributacao: { table: 'tributacoes', name: 'tributacao', news: 'Tributações novas', screen: 'Tributacoes' },
  grupo_compra_id: {
    table: 'grupos_compra',
    id: 'grupo_id',
    name: 'grupo',
    news: 'Grupos de compras novos',
    screen: 'GruposCompra',
  },
  beneficio_id: { table: 'beneficios', name: 'beneficio', news: 'Benefícios novos', screen: 'Beneficios' },
  class_med: {
    table: 'classes_medicamento',
    name: 'classe',
    news: 'Classes de medicamento novas',
    screen: 'ClassesMedicamento',
  },
  substancias: {
    table: 'substancias',
    id: 'substancia_id',
    name: 'substancia',
    news: 'Substâncias novas',
    screen: 'Substancias',
  },
} as const;

type RegisterField = keyof typeof REGISTERS;

const FIELDS = Object.keys(REGISTERS) as RegisterField[];

const POPULAR_PHARMACY = 'Farmácia Popular';

interface Entry {
  /** Negative until the record has been created. */
  id: number;
  name: string;
  detail?: string | number | null;
}

function columnsOf(field: RegisterField): { id: string; name: string; detail?: string } {
  return { id: field, ...REGISTERS[field] };
}

/** Finds registers by name, and keeps note of those that are missing until they can be created together. */
export class NamedRegisters {
  private readonly byKey = new Map<string, Entry>();
  private readonly byId = new Map<string, Entry>();
  private lastPending = 0;

  constructor(private readonly tx: Database) {}

  async load(): Promise<this> {
    for (const field of FIELDS) {
      const { id, name, detail } = columnsOf(field);
      const { rows } = await sql<Entry>`
        select ${sql.id(id)} as id, ${sql.id(name)} as name, ${detail ? sql.id(detail) : null} as detail
        from ${sql.table(REGISTERS[field].table)} order by 1 desc`.execute(this.tx);
      for (const entry of rows) this.add(field, entry);
    }
    return this;
  }

  private add(field: RegisterField, entry: Entry): Entry {
    const { id, name, detail } = entry;
    this.byId.set(`${field}/${id}`, entry);
    this.byKey.set(`${field}/${folded(name)}`, entry);
    this.byKey.set(`${field}/${folded(name)}/${detail}`, entry);
    this.byKey.set(`${field}=${detail}`, entry);
    return entry;
  }

  private entry(field: RegisterField, key: string, name: string, detail?: Entry['detail']): Entry {
    return this.byKey.get(field + key) ?? this.add(field, { id: (this.lastPending -= 1), name, detail });
  }

  readonly nameOf: NameOf = (field, id) => this.byId.get(`${field}/${id}`)?.name;

  idOf(field: RegisterField, name: string | undefined): number | undefined {
    return name ? this.entry(field, `/${folded(name)}`, name, field === 'categoria_id' ? 'O' : '').id : undefined;
  }

  supplierId(name: string | undefined, taxId: string | undefined): number | undefined {
    return taxId
      ? this.entry('fornecedor_id', `=${taxId}`, name ?? `Fornecedor ${taxId}`, taxId).id
      : this.idOf('fornecedor_id', name);
  }

  subcategoryId(name: string | undefined, categoryId: number | null): number | undefined {
    if (!name) return undefined;
    const [own, general] = [categoryId, null].map((owner) =>
      this.byKey.get(`subcategoria_id/${folded(name)}/${owner}`),
    );
    return (own ?? general ?? this.entry('subcategoria_id', '?', name, categoryId)).id;
  }

  /** A subcategory of another category no longer fits. */
  subcategoryUnder(categoryId: number | null, id: number | null): number | null {
    return (this.byId.get(`subcategoria_id/${id}`)?.detail ?? categoryId) === categoryId ? id : null;
  }

  /** By a pattern's name, or by a percentage, which the product's `current` pattern may already be. Null is neither. */
  commissionId(text: string, current: number | null): number | null {
    const named = this.byKey.get(`padrao_comissao_id/${folded(text)}`);
    const percent = parseDecimal(text)?.toFixed(2);
    if (named || !percent || decimal(percent).isNegative() || decimal(percent).gt(100)) return named?.id ?? null;
    if (this.byId.get(`padrao_comissao_id/${current}`)?.detail === percent) return current;
    return this.entry('padrao_comissao_id', `=${percent}`, `Comissão de ${formatQuantity(percent)}%`, percent).id;
  }

  /** Farmácia Popular is one of the benefits, so leaving it takes no other away. */
  popularPharmacy(isIn: boolean | undefined, { beneficio_id }: ProductState): number | null | undefined {
    if (isIn === undefined) return undefined;
    const id = this.idOf('beneficio_id', POPULAR_PHARMACY);
    return isIn ? id : beneficio_id === id ? null : undefined;
  }

  /** A product's substances with some more, each spelled as its register has it. */
  withSubstances({ substancias }: ProductState, more: readonly string[]): string[] {
    const names = more.map((name) => this.entry('substancias', `/${folded(name)}`, name).name);
    return [...new Set([...substancias, ...names])];
  }

  /** Those that the edits point to, and that do not exist yet. */
  private missing(field: RegisterField, edits: readonly ProductEdit[]): Entry[] {
    const entries = edits.flatMap(({ after }) =>
      field === 'substancias'
        ? after.substancias.map((name) => this.byKey.get(`${field}/${folded(name)}`))
        : this.byId.get(`${field}/${after[field]}`),
    );
    return [...new Set(entries)].filter((entry): entry is Entry => entry !== undefined && entry.id < 0);
  }

  /** Tells the user what a command will also register. */
  notes(edits: readonly ProductEdit[]): string[] {
    return FIELDS.flatMap((field) => {
      const names = this.missing(field, edits).map(({ name }) => name);
      return names.length > 0 ? [`${REGISTERS[field].news}: ${someOf(names)}.`] : [];
    });
  }

  /** What a command would also register, and the actor may not. */
  denied(actor: Actor, edits: readonly ProductEdit[]): string[] {
    return FIELDS.flatMap((field) => {
      const { news, screen } = REGISTERS[field];
      const names = can(actor, `${screen}.gravar`) ? [] : this.missing(field, edits).map(({ name }) => name);
      return names.length > 0 ? [`cadastrar ${news.toLowerCase()} (${someOf(names)})`] : [];
    });
  }

  /** The database folds a few more letters than `folded` does, so it says which record each name came to be. */
  private async create(field: RegisterField, entries: readonly Entry[]): Promise<Map<number, number>> {
    const [{ id, name, detail }, { table }] = [columnsOf(field), REGISTERS[field]];
    const detailOf = (entry: Entry): Entry['detail'] =>
      field === 'subcategoria_id' ? (this.byId.get(`categoria_id/${entry.detail}`)?.id ?? null) : entry.detail;
    const given = rowsOf(
      table,
      entries.map((entry) => ({ [id]: entry.id, [name]: entry.name, ...(detail && { [detail]: detailOf(entry) }) })),
    );
    const columns = sql.join([name, detail ?? []].flat().map((column) => sql.id(column)));
    await sql`
      insert into ${sql.table(table)} (${columns}) select ${columns} from ${given} on conflict do nothing`.execute(
      this.tx,
    );
    const isScoped = field === 'subcategoria_id' || field === 'fornecedor_id';
    const { rows } = await sql<{ pending: number; id: number }>`
      select given.${sql.id(id)} as pending, stored.${sql.id(id)} as id
      from ${given} given
      join ${sql.table(table)} stored on busca(stored.${sql.id(name)}) = busca(given.${sql.id(name)})
      where ${isScoped ? sql`stored.${sql.id(detail!)} is not distinct from given.${sql.id(detail!)}` : sql`true`}`.execute(
      this.tx,
    );
    return new Map(rows.map((row) => [row.pending, row.id]));
  }

  /** Registers what the edits lack, and gives them the new ids. */
  async createMissing(edits: readonly ProductEdit[]): Promise<void> {
    for (const field of FIELDS) {
      const entries = this.missing(field, edits);
      if (entries.length === 0) continue;
      const ids = await this.create(field, entries);
      for (const entry of entries) entry.id = ids.get(entry.id)!;
      if (field !== 'substancias')
        for (const { after } of edits) after[field] = ids.get(after[field] ?? 0) ?? after[field];
    }
  }
}
