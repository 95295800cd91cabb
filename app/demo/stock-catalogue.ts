import { changePrices, createProducts, type NewProduct } from '@webgestor/catalog/server';
import { addPercent } from '@webgestor/core';
import { groupBy, uniqueBy } from '@webgestor/platform/contract';
import { type Database, insertRows, type Work } from '@webgestor/platform/server';
import { headOffice } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { sampleCatalogue, type SampleProduct } from './catalogue.ts';

type Ids = Record<string, number>;

async function idsByName(
  tx: Database,
  table: 'categorias' | 'padroes_comissao' | 'tributacoes' | 'grupos_compra' | 'subcategorias' | 'substancias',
): Promise<Ids> {
  // In each of these tables, the id is the first column and the name the second.
  const { rows } = await sql<{
    id: number;
    name: string;
  }>`select id, name from ${sql.table(table)} t (id, name)`.execute(tx);
  return Object.fromEntries(rows.map(({ id, name }) => [name, id]));
}

/** Own brands and generics pay the counter more. */
async function setCategoryTerms({ tx }: Work): Promise<void> {
  await sql`
    update condicoes_categoria t
    set desconto_maximo = case when categoria in ('Genéricos', 'Similares') then 30 when tipo = 'M' then 15 else 10 end,
      padrao_comissao_id = (
        select padrao_comissao_id from padroes_comissao
        where padrao_comissao = case when categoria in ('Genéricos', 'Similares', 'Vitaminas e suplementos') then 'Incentivo' else 'Padrão' end)
    from categorias c where c.categoria_id = t.categoria_id`.execute(tx);
}

function subcategoryOf({ range }: SampleProduct): string | undefined {
  if (range.control) return range.control === 'psicotropico' ? 'Controlados' : 'Antibióticos';
  return range.popularPharmacy ? 'Uso contínuo' : undefined;
}

async function addRegisters({ tx }: Work, catalogue: readonly SampleProduct[], categories: Ids): Promise<void> {
  const grouped = uniqueBy(catalogue.filter(subcategoryOf), subcategoryOf);
  await insertRows(
    tx,
    'subcategorias',
    grouped.map((product) => ({
      subcategoria: subcategoryOf(product)!,
      categoria_id: categories[product.range.category]!,
    })),
  ).execute();
  const medicines = uniqueBy(catalogue.filter(hasSubstance), ({ family }) => family);
  await insertRows(
    tx,
    'substancias',
    medicines.map(({ family, range }) => ({
      substancia: family,
      lista: range.control === 'psicotropico' ? 'C1' : null,
    })),
  ).execute();
}

const hasSubstance = ({ range }: SampleProduct): boolean => range.category === 'Genéricos';

async function linkProducts({ tx }: Work, catalogue: readonly SampleProduct[], ids: readonly number[]): Promise<void> {
  const substances = await idsByName(tx, 'substancias');
  const medicines = catalogue.filter(hasSubstance);
  await insertRows(
    tx,
    'produto_substancias',
    medicines.map(({ index, family }) => ({ produto_id: ids[index]!, substancia_id: substances[family]! })),
  ).execute();

  // The same medicine from other makers.
  const twins = groupBy(
    medicines,
    ({ name, size, range }) => `${range.brands.reduce((rest, brand) => rest.replace(brand, ''), name)}/${size}`,
  );
  const pairs = [...twins.values()].flatMap((group) =>
    group.flatMap((first) =>
      group
        .filter((second) => second !== first)
        .map((second) => ({ produto_id: ids[first.index]!, produto_id_relacionado: ids[second.index]! })),
    ),
  );
  await insertRows(tx, 'produtos_relacionados', pairs).execute();
}

export async function stockCatalogue(
  work: Work,
  count: number | undefined,
  supplierIds: Map<string, number>,
): Promise<void> {
  const { tx } = work;
  const catalogue = sampleCatalogue(count);
  const categories = await idsByName(tx, 'categorias');
  await setCategoryTerms(work);
  await addRegisters(work, catalogue, categories);
  const [subcategories, taxations, groups] = [
    await idsByName(tx, 'subcategorias'),
    await idsByName(tx, 'tributacoes'),
    await idsByName(tx, 'grupos_compra'),
  ];

  const products = catalogue.map((product): NewProduct => {
    const { index, range, name, size, barcode, price, popularity } = product;
    return {
      produto: name,
      apresentacao: size,
      cod_barras: barcode,
      categoria_id: categories[range.category],
      subcategoria_id: subcategories[subcategoryOf(product) ?? ''],
      fornecedor_id: supplierIds.get(range.supplier),
      cod_tributacao: taxations[range.monitored ? 'Substituição tributária' : 'Tributado'],
      grupo_compra_id:
        groups[range.monitored ? 'Medicamentos' : range.supplier === 'beauty' ? 'Perfumaria' : 'Conveniência'],
      tipo_preco: range.monitored ? 'M' : 'L',
      margem_lucro: range.monitored ? null : String(range.markup),
      prod_estminimo: popularity > 3 ? '3' : '0',
      ncm: range.ncm,
      registro_ms: range.monitored ? `19999${String(index + 1).padStart(8, '0')}` : null,
      psicotropico: range.control === 'psicotropico',
      antimicrobiano: range.control === 'antimicrobiano',
      lista: range.control === 'psicotropico' ? 'C1' : null,
      sngpc_unidade: range.control ? 1 : null,
      prod_prvenda: price.toFixed(2),
    };
  });
  const ids = await createProducts(work, products, 'Cadastro inicial');
  await linkProducts(work, catalogue, ids);

  const { filial_id } = await headOffice(tx);
  const promoted = catalogue.filter(({ index }) => index % 9 === 0);
  const promotions = promoted.map(({ index, price }) => ({
    produto_id: ids[index]!,
    filial_id,
    price: addPercent(price, '-15').toFixed(2),
  }));
  await changePrices(work, { reason: 'Promoções iniciais', field: 'prod_prpromocao' }, promotions);
}
