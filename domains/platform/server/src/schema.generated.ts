// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface Alteracoes {
  loja: number;
  posicao: number;
  registro: number;
  tipo: string;
}

interface AlteracoesPendentes {
  loja: number;
  registros: number[];
  tipo: string;
}

interface Auditoria {
  acao: string;
  antes: object | null;
  auditoria_id: Generated<number>;
  depois: object | null;
  descricao: string;
  entidade: string;
  filial_id: number | null;
  instante: Date;
  parcial: Generated<boolean>;
  permissao: string | null;
  registro: string | null;
  usuario: string;
  usuario_id: number | null;
}

interface Idempotencia {
  autor: string;
  chave: string;
  criado_em: Date;
  pedido_hash: string;
  resposta: object | null;
  rota: string;
}

interface Tarefas {
  erro: string | null;
  nome: string;
  proxima_em: Date;
  ultima_em: Date | null;
}

export interface DB {
  alteracoes: Alteracoes;
  alteracoes_pendentes: AlteracoesPendentes;
  auditoria: Auditoria;
  idempotencia: Idempotencia;
  tarefas: Tarefas;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
