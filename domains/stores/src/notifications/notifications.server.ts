import { handle, joinAreas, serveRegister } from '@webgestor/server';
import { notices, publishedNotices } from './notifications.contract.ts';

const published = handle(publishedNotices, async (_input, { tx }) => ({
  lista: await tx
    .selectFrom('notificacoes')
    .selectAll()
    .where('ativa', '=', true)
    .orderBy('notificacao_id', 'desc')
    .execute(),
}));

export const notificationsArea = joinAreas(serveRegister(notices), { routes: [published] });
