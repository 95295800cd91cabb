// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface Baixas {
  baixa_id: Generated<number>;
  debito_id: number;
  estorno_id: number | null;
  recebimento_id: number | null;
  valor: string;
}

interface Debitos {
  chave_planilha: string | null;
  cliente_id: number;
  convenio_id: number | null;
  data_compra: string;
  debito_id: Generated<number>;
  descricao: string | null;
  faturavel_em: string;
  fechamento_conv_id: number | null;
  filial_id: number;
  linha: number | null;
  parcela: number | null;
  parcelas: number | null;
  produto_id: number | null;
  quantidade: string | null;
  saldo: string;
  tipo: "fichario" | "crediario" | "estorno";
  valor: string;
  valor_faturado: string | null;
  vencimento: string;
  venda_id: number | null;
}

interface FechamentosAbertos {
  cancelado_em: Date | null;
  convenio_id: number;
  data_fechamento: string;
  data_pagamento: string | null;
  fechamento_conv_id: number;
  valor_fechamento: string;
  vencimento: string;
}

interface FechamentosConvenio {
  cancelado_em: Date | null;
  convenio_id: number;
  data_fechamento: string;
  data_pagamento: string | null;
  fechamento_conv_id: Generated<number>;
  valor_fechamento: string;
  vencimento: string;
}

interface Recebimentos {
  caixa_id: number | null;
  cliente_id: number;
  conta_financeira_id: number | null;
  desconto: string;
  dia: string;
  documento: string | null;
  estornado_em: Date | null;
  fechamento_conv_id: number | null;
  filial_id: number;
  forma: string;
  instante: Date;
  juros: Generated<string>;
  outras_lojas: string;
  recebimento_id: Generated<number>;
  valor: string;
}

interface RecebimentosVigentes {
  caixa_id: number | null;
  cliente_id: number;
  conta_financeira_id: number | null;
  desconto: string;
  dia: string;
  documento: string | null;
  estornado_em: Date | null;
  fechamento_conv_id: number | null;
  filial_id: number;
  forma: string;
  instante: Date;
  juros: string;
  outras_lojas: string;
  recebimento_id: number;
  valor: string;
}

export interface DB {
  baixas: Baixas;
  debitos: Debitos;
  fechamentos_abertos: FechamentosAbertos;
  fechamentos_convenio: FechamentosConvenio;
  recebimentos: Recebimentos;
  recebimentos_vigentes: RecebimentosVigentes;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
