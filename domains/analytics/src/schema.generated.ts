// Generated from this package's migrations by `npm run schema`.
interface ClassesAbc {
  classe: string;
  posicao: number;
  valor: string;
}

export interface DB {
  classes_abc: ClassesAbc;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
