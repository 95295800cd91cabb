import { createHash, randomBytes } from 'node:crypto';
import { type InputOf, PANEL_PREFIX, pluck } from '@webgestor/contract';
import { formatInstant } from '@webgestor/core';
import { among, insertRows } from '@webgestor/database';
import { audit, handleInSteps, isPublic, type Mail, type Surroundings, transact, type Work } from '@webgestor/server';
import { lockSession } from '../assistant/drafts.server.ts';
import { orderedItems } from '../assistant/list-draft.server.ts';
import { buyingStores, withBarcode } from '../files/file-rows.server.ts';
import { requireSuppliers } from '../settings/settings.server.ts';
import { createQuotation } from './find-quotation.server.ts';
import { quotationsContract } from './quotations.contract.ts';
import { REPLY_PAGE } from './reply.contract.ts';

export const tokenHash = (token: string): string => createHash('sha256').update(token).digest('hex');

export const replyLink = ({ origin }: Surroundings, token: string): string =>
  `${origin}${PANEL_PREFIX}/${REPLY_PAGE}#${token}`;

type Request = InputOf<typeof quotationsContract.send>;

interface Invitations {
  cotacao_id: number;
  invited: { convite_id: number; mail: Mail | null }[];
}

export async function inviteSuppliers(work: Work, { filial_id, form, dadosCotacao }: Request): Promise<Invitations> {
  const { tx, surroundings } = work;
  const { nomeCotacao: nome, nomeResponsavel: responsavel, fornecedores } = dadosCotacao;
  await lockSession(tx, form.sessao_id);
  const suppliers = await requireSuppliers(tx, pluck(fornecedores, 'fornecedor_id'));
  const items = withBarcode(await orderedItems(work, filial_id, form));
  const { cotacao_id, expira_em } = await createQuotation(
    work,
    { sessao_id: form.sessao_id, nome, responsavel },
    items,
  );
  const tokens = suppliers.map(() => randomBytes(24).toString('base64url'));
  const rows = suppliers.map(({ fornecedor_id, fornecedor, pedido_minimo }, index) => ({
    cotacao_id,
    fornecedor_id,
    nome: fornecedor,
    pedido_minimo,
    token_hash: tokenHash(tokens[index]!),
    token_selado: surroundings.vault.seal(tokens[index]!),
  }));
  const written = await insertRows(tx, 'convites_cotacao', rows).returning('convite_id').execute();
  await audit(work, { action: 'criar', entity: 'cotacoes', record: cotacao_id, description: nome });

  const [{ razao_social, fuso }] = await buyingStores(work, filial_id);
  const mailTo = (to: string, token: string): Mail => ({
    to,
    subject: `Cotação ${nome} · ${razao_social}`,
    text: `${responsavel}, de ${razao_social}, pede os seus preços até ${formatInstant(expira_em, fuso)}:\n\n${replyLink(surroundings, token)}\n\nEste link é só seu.`,
  });
  const invited = suppliers.map(({ forn_email }, index) => ({
    ...written[index]!,
    mail: forn_email ? mailTo(forn_email, tokens[index]!) : null,
  }));
  return { cotacao_id, invited };
}

/** The mails go once the quotation is stored, and the answer counts only those that the mail server took. */
export const sendQuotation = handleInSteps(quotationsContract.send, async (request, { runtime, actor, report }) => {
  const { cotacao_id, invited } = await transact(runtime, actor, (work) => inviteSuppliers(work, request));
  const { mailer } = runtime.surroundings;
  if (!mailer || !isPublic(runtime.surroundings))
    return { cotacao_id, msg: 'Cotação criada, sem e-mail. Envie a cada fornecedor o link dele ou a planilha.' };

  const attempts = invited.map(({ convite_id, mail }) =>
    Promise.resolve(
      mail &&
        mailer(mail).then(
          () => convite_id,
          (error: unknown) => void report(error),
        ),
    ),
  );
  const sent = (await Promise.all(attempts)).flatMap((id) => id ?? []);
  await runtime.database
    .updateTable('convites_cotacao')
    .set({ enviado_em: runtime.clock() })
    .where(among('convite_id', sent))
    .execute();
  const partly = `Cotação criada. O e-mail foi para ${sent.length} de ${invited.length} fornecedores: envie aos outros o link ou a planilha.`;
  return { cotacao_id, msg: sent.length === invited.length ? 'Cotação Enviada com Sucesso!' : partly };
});
