import { categories, subcategories, substances } from '@webgestor/catalog/contract';
import {
  changePrices,
  createProducts,
  linkSubstances,
  type NewProduct,
  relateProducts,
} from '@webgestor/catalog/server';
import { groupBy } from '@webgestor/contract';
import type { Database } from '@webgestor/database';
import type { Work } from '@webgestor/server';
import { headOffice } from '@webgestor/stores/server';
import { uniqBy } from 'es-toolkit';
import { sql } from 'kysely';
import { addRecord, call } from './call.ts';
import { sampleCatalogue, type SampleProduct } from './catalogue.ts';
import { promotionPrice } from './offer-plan.ts';
import { recordedNcm } from './tax-codes.ts';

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

/** Own brands and generics pay the counter more, and whatever is not a medicine earns points. */
async function setCategoryTerms(work: Work): Promise<void> {
  const patterns = await idsByName(work.tx, 'padroes_comissao');
  const { filial_id } = await headOffice(work.tx);
  for (const { categoria_id, categoria, tipo } of await work.tx.selectFrom('categorias').selectAll().execute()) {
    const isCopy = ['Genéricos', 'Similares'].includes(categoria);
    await call(work, categories.update, {
      categoria_id,
      filial_id,
      categoria,
      tipo,
      fidelidade: tipo !== 'M',
      desconto: isCopy ? '30' : tipo === 'M' ? '15' : '10',
      comissao_id: patterns[isCopy || categoria === 'Vitaminas e suplementos' ? 'Incentivo' : 'Padrão'],
    });
  }
}

function subcategoryOf({ range }: SampleProduct): string | undefined {
  if (range.control) return range.control === 'psicotropico' ? 'Controlados' : 'Antibióticos';
  return range.popularPharmacy ? 'Uso contínuo' : undefined;
}

async function addRegisters(work: Work, catalogue: readonly SampleProduct[], categoryIds: Ids): Promise<void> {
  for (const product of uniqBy(catalogue.filter(subcategoryOf), subcategoryOf))
    await addRecord(work, subcategories, {
      subcategoria: subcategoryOf(product)!,
      categoria_id: categoryIds[product.range.category]!,
    });
  for (const { family, range } of uniqBy(catalogue.filter(hasSubstance), ({ family }) => family))
    await addRecord(work, substances, { substancia: family, lista: range.control === 'psicotropico' ? 'C1' : null });
}

const hasSubstance = ({ range }: SampleProduct): boolean => range.category === 'Genéricos';

async function linkProducts({ tx }: Work, catalogue: readonly SampleProduct[], ids: readonly number[]): Promise<void> {
  const substanceIds = await idsByName(tx, 'substancias');
  const medicines = catalogue.filter(hasSubstance);
  await linkSubstances(
    tx,
    medicines.map(({ index, family }) => ({ produto_id: ids[index]!, substancia_id: substanceIds[family]! })),
  );

  // The same medicine from other makers.
  const twins = groupBy(
    medicines,
    ({ name, size, range }) => `${range.brands.reduce((rest, brand) => rest.replace(brand, ''), name)}/${size}`,
  );
  const pairs = [...twins.values()].flatMap((group) =>
    group.flatMap((first) =>
      group.filter(({ index }) => index > first.index).map(({ index }) => [ids[first.index]!, ids[index]!] as const),
    ),
  );
  await relateProducts(tx, pairs);
}

export async function stockCatalogue(
  work: Work,
  count: number | undefined,
  supplierIds: Map<string, number>,
): Promise<void> {
  const { tx } = work;
  const catalogue = sampleCatalogue(count);
  const categoryIds = await idsByName(tx, 'categorias');
  await setCategoryTerms(work);
  await addRegisters(work, catalogue, categoryIds);
  const [subcategoryIds, taxations, groups] = [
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
      categoria_id: categoryIds[range.category],
      subcategoria_id: subcategoryIds[subcategoryOf(product) ?? ''],
      fornecedor_id: supplierIds.get(range.supplier),
      cod_tributacao: taxations[range.monitored ? 'Substituição tributária' : 'Tributado'],
      grupo_compra_id:
        groups[range.monitored ? 'Medicamentos' : range.supplier === 'beauty' ? 'Perfumaria' : 'Conveniência'],
      tipo_preco: range.monitored ? 'M' : 'L',
      margem_lucro: range.monitored ? null : String(range.markup),
      prod_estminimo: popularity > 3 ? '3' : '0',
      ncm: recordedNcm(product),
      registro_ms: range.monitored ? `19999${String(index + 1).padStart(8, '0')}` : null,
      psicotropico: range.control === 'psicotropico',
      antimicrobiano: range.control === 'antimicrobiano',
      lista: range.control === 'psicotropico' ? 'C1' : null,
      sngpc_unidade: range.control ? 1 : null,
      uso_continuo: range.popularPharmacy ?? false,
      // One tablet a day.
      duracao: range.popularPharmacy ? Number.parseInt(size) : null,
      prod_prvenda: price.toFixed(2),
    };
  });
  const ids = await createProducts(work, products, 'Cadastro inicial');
  await linkProducts(work, catalogue, ids);

  const { filial_id } = await headOffice(tx);
  const promotions = catalogue.flatMap((product) => {
    const price = promotionPrice(product)?.toFixed(2);
    return price ? { produto_id: ids[product.index]!, filial_id, price } : [];
  });
  await changePrices(work, { reason: 'Promoções iniciais', field: 'prod_prpromocao' }, promotions);
}
