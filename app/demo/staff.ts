import { createUser, hashPassword } from '@webgestor/access/server';
import { completeTaxId } from '@webgestor/core';
import { insertRows, type Work } from '@webgestor/platform/server';
import { allStores } from '@webgestor/stores/server';
import { randomUUID } from 'node:crypto';

const SHIFTS = ['Balcão manhã', 'Balcão tarde', 'Farmacêutico'];
const COUNTER_ACCESS = ['acesso_venda', 'acesso_consulta_vendas', 'acesso_cli', 'acesso_caixa'];

/** Users and sellers go by their roles. No one knows their passwords: the administrator can issue a link for each. */
export async function addStaff(work: Work): Promise<void> {
  const { tx, now } = work;
  const stores = await allStores(tx);
  const passwordHash = await hashPassword(randomUUID(), 1);
  const profiles = await tx
    .selectFrom('perfis')
    .selectAll()
    .where('administrador', '=', false)
    .orderBy('perfil_id')
    .execute();
  for (const { perfil_id, nome_perfil } of profiles) {
    const own = nome_perfil === 'Gerente' ? stores.slice(0, 1) : stores;
    const user = {
      usuario: nome_perfil === 'Gerente' ? `Gerência ${own[0]!.fantasia}` : `Equipe de ${nome_perfil}`,
      cpf: completeTaxId(String(990_000_100 + perfil_id)),
      email: `${nome_perfil.toLowerCase()}@example.com`,
      perfil_id,
    };
    await createUser(work, user, { passwordHash, storeIds: own.map(({ filial_id }) => filial_id) });
  }

  const sellers = stores.flatMap(({ filial_id, fantasia }) =>
    SHIFTS.map((shift, index) => ({
      vendedor: `${shift} · ${fantasia}`,
      cpf: completeTaxId(String(990_100_000 + 10 * filial_id + index)),
      filial_id,
      senha_hash: passwordHash,
      adm: shift === 'Farmacêutico',
      acessos: shift === 'Farmacêutico' ? [...COUNTER_ACCESS, 'acesso_controlados', 'acesso_desconto'] : COUNTER_ACCESS,
    })),
  );
  await insertRows(tx, 'vendedores', sellers).execute();
  await tx
    .insertInto('solicitacoes_acesso')
    .values({
      filial_id: stores.at(-1)!.filial_id,
      usuario: 'Auxiliar de Estoque',
      cpf: completeTaxId('990000200'),
      email: 'estoque@example.com',
      senha_hash: passwordHash,
      criada_em: now,
    })
    .execute();
  await tx
    .insertInto('notificacoes')
    .values({
      titulo: 'Balanço no sábado',
      mensagem: 'As lojas fecham às 18 h para a contagem do estoque.',
      intervalo_notificacao: 3600,
      ativa: false,
    })
    .execute();
}
