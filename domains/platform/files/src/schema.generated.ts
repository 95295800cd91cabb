// Generated from this package's migrations by `npm run schema`.
interface ArquivosGerados {
  conteudo: Uint8Array;
  expira_em: Date;
  nome: string;
  token_hash: string;
}

export interface DB {
  arquivos_gerados: ArquivosGerados;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
