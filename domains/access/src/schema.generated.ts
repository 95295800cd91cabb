// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface LinksSenha {
  expira_em: Date;
  token_hash: string;
  usuario_id: number;
}

interface Perfis {
  administrador: Generated<boolean>;
  nome_perfil: string;
  perfil_id: Generated<number>;
  permissoes: Generated<string[]>;
  versao: Generated<number>;
}

interface Sessoes {
  token_hash: string;
  ultimo_uso: Date;
  usuario_id: number;
}

interface SolicitacoesAcesso {
  cpf: string;
  criada_em: Date;
  email: string;
  filial_id: number;
  senha_hash: string;
  solicitacao_id: Generated<number>;
  usuario: string;
}

interface TentativasLogin {
  alvo: string;
  desde: Date;
  tentativas: number;
}

interface UsuarioFiliais {
  filial_id: number;
  usuario_id: number;
}

interface Usuarios {
  ativo: Generated<boolean>;
  cpf: string;
  email: string;
  linhas_por_pagina: Generated<number>;
  perfil_id: number;
  relatorios_liberados: Generated<number[]>;
  senha_hash: string;
  usuario: string;
  usuario_id: Generated<number>;
  versao: Generated<number>;
}

interface Vendedores {
  acessos: Generated<string[]>;
  adm: Generated<boolean>;
  ativo: Generated<boolean>;
  cpf: string;
  fator_comissao: Generated<string>;
  filial_id: number | null;
  senha_fp_cifrada: string | null;
  senha_hash: string;
  vendedor: string;
  vendedor_id: Generated<number>;
  versao: Generated<number>;
}

export interface DB {
  links_senha: LinksSenha;
  perfis: Perfis;
  sessoes: Sessoes;
  solicitacoes_acesso: SolicitacoesAcesso;
  tentativas_login: TentativasLogin;
  usuario_filiais: UsuarioFiliais;
  usuarios: Usuarios;
  vendedores: Vendedores;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
