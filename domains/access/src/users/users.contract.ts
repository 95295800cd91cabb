import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { z } from 'zod';

export const usersScreen = screen({
  name: 'Usuarios',
  title: 'Usuários',
  path: 'usuarios',
  group: 'Administração',
  actions: { gravar: 'Cadastrar e alterar' },
  editors: ['Gerente'],
  viewers: [],
  records: ['usuarios', 'solicitacoes_acesso'],
});

export const NO_PROFILE = 'Informe as permissões do usuário';

export const person = { usuario: field.requiredText(60), cpf: field.cpf, email: field.email };

export const userForm = z.object({
  ...person,
  perfil_id: field.id,
  ativo: field.flag.optional(),
  /** Blank keeps the password. A new user with none needs a reset link to sign in. */
  senha: field.password.optional(),
  confirma_senha: field.password.optional(),
  /** By store id. */
  lojas: z.record(z.string().regex(/^[1-9]\d{0,8}$/), field.flag).optional(),
  /** The reports that are switched off. */
  relatorios: z.array(field.id).max(1000).optional(),
  /** The access request that this user answers, whose password they keep. */
  solicitacao_id: field.optionalId,
});

export type UserForm = z.output<typeof userForm>;

const listedUser = z.object({ usuario_id: field.id, usuario: z.string(), nome_perfil: z.string(), ativo: field.flag });

export type ListedUser = z.output<typeof listedUser>;

const report = z.object({ relatorio_id: field.id, nome_relatorio: z.string(), descricao: z.string() });
const reportGroup = z.object({ id: field.id, tipo: z.string(), relatorios: z.array(report) });

export type ReportGroup = z.output<typeof reportGroup>;

export const viewingUsers = {
  method: 'GET',
  kind: 'query',
  access: { permission: usersScreen.name, scope: 'network' },
} as const;
export const managingUsers = {
  kind: 'command',
  access: { permission: permissionFor(usersScreen, 'gravar'), scope: 'network' },
} as const;
const saving = {
  ...managingUsers,
  path: 'cadastros/usuarios/gravar.php',
  output: field.message.extend({ usuario_id: field.id }),
};

export const usersContract = {
  list: endpoint({
    ...viewingUsers,
    path: 'cadastros/usuarios/',
    summary: "The panel's users",
    input: field.nothing,
    output: field.listOf(listedUser),
  }),
  read: endpoint({
    ...viewingUsers,
    path: 'cadastros/usuarios/:usuario_id',
    summary: 'A user and their stores',
    input: z.object({ usuario_id: field.id }),
    output: field
      .listOf(
        listedUser.extend({
          cpf: z.string(),
          email: z.string(),
          perfil_id: field.id,
          relatorios: z.array(field.id),
          versao: field.id,
        }),
      )
      .extend({
        lojas: z.record(z.string(), field.flag),
        /** N when the user holds more than the caller. */
        alteravel: field.flag,
      }),
  }),
  stores: endpoint({
    ...viewingUsers,
    path: 'cadastros/lojas/controle.php',
    summary: 'Every store, and whether the caller may grant it',
    input: field.nothing,
    output: field.listOf(z.object({ filial_id: field.id, fantasia: z.string(), permitida: field.flag })),
  }),
  reports: endpoint({
    ...viewingUsers,
    path: 'cadastros/usuarios/relatorios.php',
    summary: 'Every report, and whether a user has it; with no user, the caller',
    input: z.object({ usuario_id: field.optionalId }),
    output: field.listOf(reportGroup.extend({ relatorios: z.array(report.extend({ status: z.boolean() })) })),
  }),
  create: endpoint({ ...saving, method: 'PUT', summary: 'Adds a user', input: userForm }),
  update: endpoint({
    ...saving,
    method: 'POST',
    summary: 'Changes a user',
    input: userForm.extend({ usuario_id: field.id, versao: field.id.optional() }),
  }),
};
