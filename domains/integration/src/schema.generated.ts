// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface ArquivosRecusados {
  arquivo_id: Generated<number>;
  conteudo: Uint8Array | null;
  dispensado_em: Date | null;
  filial_id: number;
  motivo: string;
  nome: string;
  recebido_em: Date;
  resumo: string;
}

interface ContagensLoja {
  conteudo_hash: string;
  documento: string;
  filial_id: number;
}

export interface DB {
  arquivos_recusados: ArquivosRecusados;
  contagens_loja: ContagensLoja;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
