import { alphabetical, handle, insertRows, type Work } from '@webgestor/platform/server';
import { categoriesContract } from './categories.contract.ts';

const USUAL_CATEGORIES = [
  ['Medicamentos de referência', 'M'],
  ['Genéricos', 'M'],
  ['Similares', 'M'],
  ['Isentos de prescrição', 'M'],
  ['Higiene pessoal', 'P'],
  ['Dermocosméticos', 'P'],
  ['Infantil', 'P'],
  ['Vitaminas e suplementos', 'O'],
  ['Saúde e primeiros socorros', 'O'],
  ['Conveniência', 'O'],
] as const;

export async function seedCategories({ tx }: Work): Promise<void> {
  await insertRows(
    tx,
    'categorias',
    USUAL_CATEGORIES.map(([categoria, tipo]) => ({ categoria, tipo })),
  ).execute();
}

export const categoryRoutes = [
  handle(categoriesContract.options, async (_input, { tx }) => ({
    lista: await tx
      .selectFrom('categorias')
      .select(['categoria_id', 'categoria'])
      .orderBy(alphabetical('categoria'))
      .execute(),
  })),
];
