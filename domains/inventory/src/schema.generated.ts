// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface Ajustes {
  ajuste_id: Generated<number>;
  chave: string | null;
  estornado_em: Date | null;
  filial_id: number;
  fornecedor_id: number | null;
  instante: Date;
  motivo: "vencimento" | "avaria" | "perda" | "recolhimento" | "consumo" | "devolucao";
  num_lote: string | null;
  observacao: string | null;
  produto_id: number;
  quantidade: string;
  usuario_id: number | null;
  valor_credito: string | null;
}

interface Contagens {
  aberta_em: Date;
  categoria_id: number | null;
  contagem_id: Generated<number>;
  encerrada_em: Date | null;
  filial_id: number;
  situacao: Generated<"aberta" | "lancada" | "cancelada">;
  usuario_id: number | null;
}

interface DevolucoesSemNota {
  ajuste_id: number;
  chave: string | null;
  estornado_em: Date | null;
  filial_id: number;
  fornecedor_id: number | null;
  instante: Date;
  motivo: "vencimento" | "avaria" | "perda" | "recolhimento" | "consumo" | "devolucao";
  num_lote: string | null;
  observacao: string | null;
  produto_id: number;
  quantidade: string;
  usuario_id: number | null;
  valor_credito: string | null;
}

interface ItensContagem {
  contado_em: Date;
  contagem_id: number;
  lido_em: Date;
  linha: number;
  produto_id: number;
  quantidade: string;
}

interface ItensTransferencia {
  linha: number;
  lotes: object;
  lotes_recebidos: object | null;
  produto_id: number;
  quantidade: string;
  recebido: string | null;
  transferencia_id: number;
  valor: string | null;
}

interface Movimentos {
  custo_informado: string | null;
  custo_medio: string | null;
  documento: string;
  filial_id: number;
  instante: Date;
  linha: number;
  lotes: object | null;
  ordem: number;
  origem_documento: string | null;
  origem_linha: number | null;
  produto_id: number;
  quantidade: string;
  quantidade_enviada: string | null;
  saldo: string;
  saldo_valor: string;
  tipo: "purchase" | "free" | "transferIn" | "sale" | "supplierReturn" | "writeOff" | "transferOut" | "customerReturn" | "count";
  ultimo_custo: string | null;
  valor: string | null;
  valor_enviado: string | null;
  valor_informado: string | null;
  variacao: string;
  variacao_lotes: object | null;
}

interface MovimentosEstornados {
  estornado_em: Date;
  estorno_id: Generated<number>;
  movimento: object;
  usuario_id: number | null;
}

interface PerdasEGanhosEstoque {
  documento: string;
  filial_id: number;
  instante: Date;
  linha: number;
  produto_id: number;
  tipo: string;
  valor: string | null;
  variacao: string;
}

interface Saldos {
  custo_medio: string | null;
  filial_id: number;
  produto_id: number;
  saldo: string;
  saldo_lotes: object | null;
  saldo_valor: string;
  ultimo_custo: string | null;
}

interface Transferencias {
  cancelada_em: Date | null;
  chave: string | null;
  destino_id: number;
  enviada_em: Date;
  observacao: string | null;
  origem_id: number;
  recebida_em: Date | null;
  recebida_pela_nota: Generated<boolean>;
  transferencia_id: Generated<number>;
  usuario_id: number | null;
}

export interface DB {
  ajustes: Ajustes;
  contagens: Contagens;
  devolucoes_sem_nota: DevolucoesSemNota;
  itens_contagem: ItensContagem;
  itens_transferencia: ItensTransferencia;
  movimentos: Movimentos;
  movimentos_estornados: MovimentosEstornados;
  perdas_e_ganhos_estoque: PerdasEGanhosEstoque;
  saldos: Saldos;
  transferencias: Transferencias;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
