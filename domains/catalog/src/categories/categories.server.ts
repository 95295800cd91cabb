import { refuseErrors } from '@webgestor/contract';
import { insertRows } from '@webgestor/database';
import { handle, joinAreas, serveRegister, type Stored, type Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { saveTerms, withTerms } from '../terms/terms.server.ts';
import { categories, categoriesContract, categoryErrors } from './categories.contract.ts';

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

async function seed({ tx }: Work): Promise<void> {
  await insertRows(
    tx,
    'categorias',
    USUAL_CATEGORIES.map(([categoria, tipo]) => ({ categoria, tipo })),
  ).execute();
  await sql`
    insert into condicoes_categoria
    select categoria_id, filial_id, (select min(padrao_comissao_id) from padroes_comissao where percentual = 0), 0
    from categorias, filiais where is_central`.execute(tx);
}

type Category = Stored<'categorias'> & { comissao_id: number | null; desconto: string };

function categoriesAt(storeId: number | undefined): RawBuilder<Category> {
  return sql`
    select *, padrao_comissao_id as comissao_id, padrao_comissao as comissao, desconto_maximo as desconto
    from (${withTerms('categorias', storeId)}) c`;
}

export const categoriesArea = joinAreas(
  serveRegister(categories, {
    rows: (_work, storeId) => categoriesAt(storeId),
    prepare(_work, input, before: Stored<'categorias'> | undefined) {
      refuseErrors(categoryErrors(input));
      return { categoria: input.categoria, tipo: input.tipo ?? before?.tipo ?? 'O', fidelidade: input.fidelidade };
    },
    afterSave: (work, { categoria_id, categoria }, before, input) =>
      saveTerms(work, 'categorias', {
        ...input,
        id: categoria_id,
        name: categoria,
        isNew: !before,
        padrao_comissao_id: input.comissao_id ?? null,
        desconto_maximo: input.desconto || '0',
      }),
  }),
  {
    routes: [
      handle(categoriesContract.options, async (_input, { tx }) => ({
        lista: (await sql<Category>`${categoriesAt(undefined)} order by categoria collate "und-x-icu"`.execute(tx))
          .rows,
      })),
    ],
    seeds: [seed],
  },
);
