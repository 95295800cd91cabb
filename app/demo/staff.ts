import { randomUUID } from 'node:crypto';
import { sellers, signUpContract } from '@webgestor/access/contract';
import { createUser, hashPassword } from '@webgestor/access/server';
import { completeTaxId } from '@webgestor/core';
import type { Work } from '@webgestor/server';
import { notices } from '@webgestor/stores/contract';
import { allStores } from '@webgestor/stores/server';
import { addRecord, call } from './call.ts';

const SHIFTS = ['Balcão manhã', 'Balcão tarde', 'Farmacêutico'];
const COUNTER_ACCESS = { acesso_venda: true, acesso_consulta_vendas: true, acesso_cli: true, acesso_caixa: true };

/** Users and sellers go by their roles. No one knows their passwords: the administrator can issue a link for each. */
export async function addStaff(work: Work): Promise<void> {
  const { tx } = work;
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

  const counterStaff = stores.flatMap(({ filial_id, fantasia }) =>
    SHIFTS.map((shift, index) => ({
      vendedor: `${shift} · ${fantasia}`,
      cpf: completeTaxId(String(990_100_000 + 10 * filial_id + index)),
      filial_id,
      senha: randomUUID(),
      fator_comissao: '100',
      adm: shift === 'Farmacêutico',
      ...COUNTER_ACCESS,
      ...(shift === 'Farmacêutico' && { acesso_controlados: true, acesso_desconto: true }),
    })),
  );
  for (const seller of counterStaff) await addRecord(work, sellers, seller);
  const senha = randomUUID();
  await call(work, signUpContract.request, {
    cnpj: stores.at(-1)!.cnpj,
    usuario: 'Auxiliar de Estoque',
    cpf: completeTaxId('990000200'),
    email: 'estoque@example.com',
    senha,
    confirma_senha: senha,
  });
  await addRecord(work, notices, {
    titulo: 'Balanço no sábado',
    mensagem: 'As lojas fecham às 18 h para a contagem do estoque.',
    intervalo_notificacao: 3600,
    ativa: false,
  });
}
