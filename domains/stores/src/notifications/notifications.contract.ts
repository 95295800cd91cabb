import { endpoint, field, register, REGISTER_ACTIONS, screen, SIGNED_IN } from '@webgestor/contract';
import { z } from 'zod';

export const MAX_INTERVAL = 86_400;

const notice = z.object({
  titulo: field.requiredText(80),
  mensagem: field.requiredText(1000),
  /** Seconds until it is shown again; zero is a minute. */
  intervalo_notificacao: field.whole(0, MAX_INTERVAL),
});

export type Notice = z.output<typeof notice>;

export const notices = register({
  screen: screen({
    name: 'Notificacoes',
    title: 'Notificações',
    path: 'notificacoes',
    group: 'Administração',
    actions: REGISTER_ACTIONS,
    editors: ['Gerente'],
    viewers: [],
  }),
  table: 'notificacoes',
  path: 'cadastros/notificacoes/',
  noun: 'a notificação',
  idField: 'notificacao_id',
  nameField: 'titulo',
  fields: { ...notice.shape, ativa: field.flag },
  confidential: true,
});

export const publishedNotices = endpoint({
  method: 'GET',
  path: 'notificacoes/',
  summary: 'The notifications that are published, newest first',
  kind: 'query',
  access: SIGNED_IN,
  input: field.nothing,
  output: field.listOf(notice),
});
