import { refuseErrors } from '@webgestor/contract';
import { among, insertRows } from '@webgestor/database';
import { serveRegister, type Stored, type Work } from '@webgestor/server';
import { requireEveryStore } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { hashPassword } from '../passwords/hashing.server.ts';
import { ACCESS_FLAGS, sellerPasswordErrors, sellers } from './sellers.contract.ts';

/** A seller of every store belongs to whoever has them all. */
async function requireStoresOf(work: Work, storeId: number | null): Promise<void> {
  if (!storeId) await requireEveryStore(work, 'alterar um vendedor de todas as lojas');
}

export const sellersArea = serveRegister(sellers, {
  rows: ({ actor }) => sql`
    select v.*, coalesce(f.fantasia, 'Todas') as loja from vendedores v left join filiais f using (filial_id)
    where filial_id is null or ${among('filial_id', actor.storeIds)}`,
  duplicate: { field: 'cpf', message: 'Já existe um vendedor com este CPF.' },

  present: ({ filial_id, senha_fp_cifrada, acessos }: Stored<'vendedores'>) => ({
    filial_id: filial_id ?? 0,
    fp: senha_fp_cifrada !== null,
    ...Object.fromEntries(ACCESS_FLAGS.map((name) => [name, acessos.includes(name)])),
  }),

  async prepare(work, input, before) {
    const { vendedor, cpf, filial_id, fator_comissao, ativo, adm, senha, fp, senha_fp } = input;
    await requireStoresOf(work, filial_id);
    if (before) await requireStoresOf(work, before.filial_id);
    refuseErrors(sellerPasswordErrors(input, before?.senha_hash ? { fp: before.senha_fp_cifrada !== null } : null));
    return {
      vendedor,
      cpf,
      filial_id: filial_id || null,
      fator_comissao,
      ativo,
      adm,
      acessos: ACCESS_FLAGS.filter((name) => input[name] ?? before?.acessos.includes(name)),
      // It is typed at a till many times a day, so it may be a short PIN.
      senha_hash: senha ? await hashPassword(senha, 1) : undefined,
      senha_fp_cifrada: fp === false ? null : fp && senha_fp ? work.surroundings.vault.seal(senha_fp) : undefined,
    };
  },

  beforeRemove: (work, { filial_id }) => requireStoresOf(work, filial_id),
});

/** Registers sellers of whom only a name is known. With no CPF or password, they are not sent to the tills. */
export async function registerSellers(
  { tx }: Work,
  named: readonly { filial_id: number; vendedor: string }[],
): Promise<number[]> {
  if (named.length === 0) return [];
  const rows = named.map((seller) => ({ ...seller, cpf: '', senha_hash: '' }));
  const written = await insertRows(tx, 'vendedores', rows).returning('vendedor_id').execute();
  return written.map(({ vendedor_id }) => vendedor_id).sort((a, b) => a - b);
}
