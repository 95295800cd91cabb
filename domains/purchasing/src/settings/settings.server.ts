import { notFound, refusal, SAVED } from '@webgestor/contract';
import { checkAbcClasses } from '@webgestor/core';
import { alphabetical, among, type Database, excluded, insertRows } from '@webgestor/database';
import { audit, handle, isPublic } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { smartPedSettings } from '../smartped/smartped-settings.server.ts';
import {
  curveOf,
  type OrderSettings,
  orderSettings,
  settingsContract,
  settingsFrom,
  type SupplierTerms,
} from './settings.contract.ts';

/** Any number will do, as long as every server takes the same one. */
const SETTINGS_LOCK = 7_301_018;

export async function lockSettings(tx: Database): Promise<void> {
  await sql`select pg_advisory_xact_lock(${SETTINGS_LOCK})`.execute(tx);
}

/** The SmartPed token comes sealed. */
export async function readSettings(tx: Database): Promise<OrderSettings> {
  const stored = await tx.selectFrom('config_pedidos').selectAll().execute();
  return { ...orderSettings.parse({}), ...Object.fromEntries(stored.map(({ nome, parametro }) => [nome, parametro])) };
}

const listOf = (settings: OrderSettings): { nome: string; parametro: string }[] =>
  Object.entries(settings).map(([nome, parametro]) => ({ nome, parametro }));

const read = handle(settingsContract.read, async (_input, { tx, surroundings }) => {
  const settings = await readSettings(tx);
  return {
    lista: listOf({ ...settings, SMARTPED_TOKEN: '' }),
    tem_token: settings.SMARTPED_TOKEN !== '',
    enderecos_smartped: smartPedSettings.of({ surroundings }).urls,
    envia_email: surroundings.mailer !== null && isPublic(surroundings),
  };
});

const save = handle(settingsContract.save, async (input, work) => {
  const { tx, surroundings } = work;
  const given = Object.values(input);
  const unknown = given.find(({ nome }) => !Object.hasOwn(orderSettings.shape, nome));
  if (unknown) throw refusal('invalid-input', `A configuração ${unknown.nome} não existe.`);
  await lockSettings(tx);
  const { SMARTPED_TOKEN: sealed, ...before } = await readSettings(tx);
  const { SMARTPED_TOKEN: token, ...after } = settingsFrom([...listOf({ ...before, SMARTPED_TOKEN: '' }), ...given]);
  const settings = { ...after, SMARTPED_TOKEN: token ? surroundings.vault.seal(token) : sealed };
  checkAbcClasses(curveOf(settings));
  if (![before.SMARTPED_URL, '', ...smartPedSettings.of({ surroundings }).urls].includes(after.SMARTPED_URL))
    throw refusal('invalid-input', 'Escolha um dos endereços do SmartPed com que o servidor foi iniciado.', {
      field: 'SMARTPED_URL',
    });

  await insertRows(tx, 'config_pedidos', listOf(settings))
    .onConflict((conflict) => conflict.column('nome').doUpdateSet(excluded('parametro')))
    .execute();
  await audit(work, {
    action: 'alterar',
    entity: 'config_pedidos',
    description: `Configurações do assistente${token ? ' e token do SmartPed' : ''}`,
    before,
    after,
  });
  return { msg: 'Registro Gravado com Sucesso!' };
});

export function supplierTerms(tx: Database, which: RawBuilder<boolean> = sql`true`): Promise<SupplierTerms[]> {
  return tx
    .selectFrom('fornecedores as f')
    .leftJoin('condicoes_compra as c', 'c.fornecedor_id', 'f.fornecedor_id')
    .select(['f.fornecedor_id', 'fornecedor', 'forn_cnpj', 'forn_email', 'prazo_entrega'])
    .select([
      sql<number>`coalesce(embalagem, 1)`.as('embalagem'),
      sql<string>`coalesce(pedido_minimo, 0.00)`.as('pedido_minimo'),
    ])
    .where(which)
    .orderBy(alphabetical('fornecedor'))
    .execute();
}

/** Some suppliers by name. It refuses an id that is none's. */
export async function requireSuppliers(tx: Database, ids: readonly number[]): Promise<SupplierTerms[]> {
  const found = await supplierTerms(tx, among('f.fornecedor_id', ids));
  if (found.length < new Set(ids).size) throw notFound('Fornecedor não encontrado.');
  return found;
}

const saveSupplier = handle(settingsContract.saveSupplier, async (terms, work) => {
  const [before] = await requireSuppliers(work.tx, [terms.fornecedor_id]);
  await work.tx
    .insertInto('condicoes_compra')
    .values(terms)
    .onConflict((conflict) => conflict.column('fornecedor_id').doUpdateSet(terms))
    .execute();
  await audit(work, {
    action: 'alterar',
    entity: 'condicoes_compra',
    record: terms.fornecedor_id,
    description: before!.fornecedor,
    before,
    after: { ...before, ...terms },
  });
  return { msg: SAVED };
});

export const settingsRoutes = [
  read,
  save,
  handle(settingsContract.suppliers, async (_input, { tx }) => ({ lista: await supplierTerms(tx) })),
  saveSupplier,
];
