import { fullName, isAboveZero, PRICE_FIELDS, someOf } from '@webgestor/catalog/contract';
import { guardPrices, lockCatalog, recordPriceChange } from '@webgestor/catalog/server';
import { type InputOf, pluralise, refusal } from '@webgestor/contract';
import { among, type Database } from '@webgestor/database';
import { audit, type Work } from '@webgestor/server';
import { type Repriced, repricingContract } from './repricing.contract.ts';

interface Repricing extends Pick<
  InputOf<typeof repricingContract.save>,
  'filial_id' | 'produtos' | 'justificativa' | 'avisos_aceitos'
> {
  filtro: string;
}

async function refuseNamed(tx: Database, faulty: readonly Repriced[], code: string, message: string): Promise<void> {
  if (faulty.length === 0) return;
  const ids = faulty.slice(0, 5).map(({ produto_id }) => produto_id);
  const products = await tx
    .selectFrom('produtos')
    .select(['produto', 'apresentacao'])
    .where(among('produto_id', ids))
    .orderBy('produto_id')
    .execute();
  throw refusal(code, `${message} ${someOf(products.map(fullName), faulty.length)}.`);
}

/** Stores new prices in one store, all or none, as one entry of the history that can be undone. */
export async function storeRepricing(
  work: Work,
  repricing: Repricing,
): Promise<{ msg: string; cab_precificacao_id: number; precos: number }> {
  const { tx, actor, now } = work;
  const { filial_id, produtos, filtro } = repricing;
  const negative = produtos.filter((product) => PRICE_FIELDS.some((name) => product[name]?.startsWith('-')));
  await refuseNamed(tx, negative, 'negative-price', 'Existem produtos com preço negativo, verifique!');
  const zero = produtos.filter(({ prod_prvenda }) => prod_prvenda !== undefined && !isAboveZero(prod_prvenda));
  await refuseNamed(tx, zero, 'zero-price', 'Existem Produtos com Preço de Venda Zero, Verifique!');

  await lockCatalog(tx);
  const alteracoes: number[] = [];
  let precos = 0;
  for (const name of PRICE_FIELDS) {
    const changes = produtos.flatMap(({ produto_id, anterior, [name]: price }) =>
      price === undefined ? [] : [{ produto_id, filial_id, price, seen: anterior?.[name] }],
    );
    if (changes.length === 0) continue;
    const excuse = await guardPrices(work, changes, repricing);
    const { alteracao_id, changed } = await recordPriceChange(
      work,
      { field: name, reason: `Precificação: ${filtro}${excuse}` },
      changes,
    );
    if (alteracao_id) alteracoes.push(alteracao_id);
    precos += changed;
  }
  if (precos === 0) throw refusal('no-change', 'Nenhum preço foi alterado.');

  const { cab_precificacao_id } = await tx
    .insertInto('precificacoes')
    .values({ filial_id, data_precificacao: now, usuario_id: actor.userId, filtro, alteracoes, precos })
    .returning('cab_precificacao_id')
    .executeTakeFirstOrThrow();
  await audit(work, {
    action: 'precificar',
    entity: 'precificacoes',
    record: cab_precificacao_id,
    storeId: filial_id,
    description: `${filtro}: ${pluralise(precos, 'preço')}`,
  });
  return { msg: 'Precificação efetuada com sucesso!', cab_precificacao_id, precos };
}
