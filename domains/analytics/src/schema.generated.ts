// Generated from this package's migrations by `npm run schema`.
interface ClassesAbc {
  classe: string;
  posicao: number;
  valor: string;
}

interface Metas {
  faixas: object;
  filial_id: number;
  mes: string;
  valor: string | null;
  versao: number;
}

interface MetasVendedor {
  filial_id: number;
  mes: string;
  valor: string;
  vendedor_id: number;
}

export interface DB {
  classes_abc: ClassesAbc;
  metas: Metas;
  metas_vendedor: MetasVendedor;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
