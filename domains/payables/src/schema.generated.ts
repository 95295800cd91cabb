// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface Abatimentos {
  cab_nota_id: number;
  contas_pagar_id: number;
  integral: boolean;
  valor: string;
}

interface CentrosCusto {
  centro_custo: string;
  centro_custo_id: Generated<number>;
  versao: Generated<number>;
}

interface ContasAbertas {
  ano_refer: number;
  banco_id: number | null;
  cab_nota_id: number | null;
  centro_custo_id: number | null;
  conta_financeira_id: number | null;
  conta_origem_id: number | null;
  contas_pagar_id: number;
  contpag_datapag: string | null;
  contpag_emissao: string;
  contpag_num_doc: string;
  contpag_observ: string | null;
  contpag_referencia: string | null;
  contpag_transferido: string;
  contpag_valor: string;
  contpag_valor_antecipado: string | null;
  contpag_valorpago: string | null;
  contpag_vencimento: string;
  despesa_operacional: boolean;
  estabelecimento_id: number;
  excluida_em: Date | null;
  favorecido_id: number | null;
  filial_id: number;
  fornecedor_id: number | null;
  linha_digitavel: string | null;
  mes_refer: number;
  paga_com_credito: boolean;
  paga_no_historico: boolean;
  plano_contas_id: number;
  versao: number;
}

interface ContasPagar {
  ano_refer: number;
  banco_id: number | null;
  cab_nota_id: number | null;
  centro_custo_id: number | null;
  conta_financeira_id: number | null;
  conta_origem_id: number | null;
  contas_pagar_id: Generated<number>;
  contpag_datapag: string | null;
  contpag_emissao: string;
  contpag_num_doc: string;
  contpag_observ: string | null;
  contpag_referencia: string | null;
  contpag_transferido: Generated<string>;
  contpag_valor: string;
  contpag_valor_antecipado: string | null;
  contpag_valorpago: string | null;
  contpag_vencimento: string;
  despesa_operacional: Generated<boolean>;
  estabelecimento_id: number;
  excluida_em: Date | null;
  favorecido_id: number | null;
  filial_id: number;
  fornecedor_id: number | null;
  linha_digitavel: string | null;
  mes_refer: number;
  paga_com_credito: Generated<boolean>;
  paga_no_historico: Generated<boolean>;
  plano_contas_id: number;
  versao: Generated<number>;
}

interface ContasVigentes {
  ano_refer: number;
  banco_id: number | null;
  cab_nota_id: number | null;
  centro_custo_id: number | null;
  conta_financeira_id: number | null;
  conta_origem_id: number | null;
  contas_pagar_id: number;
  contpag_datapag: string | null;
  contpag_emissao: string;
  contpag_num_doc: string;
  contpag_observ: string | null;
  contpag_referencia: string | null;
  contpag_transferido: string;
  contpag_valor: string;
  contpag_valor_antecipado: string | null;
  contpag_valorpago: string | null;
  contpag_vencimento: string;
  despesa_operacional: boolean;
  estabelecimento_id: number;
  excluida_em: Date | null;
  favorecido_id: number | null;
  filial_id: number;
  fornecedor_id: number | null;
  linha_digitavel: string | null;
  mes_refer: number;
  paga_com_credito: boolean;
  paga_no_historico: boolean;
  plano_contas_id: number;
  versao: number;
}

interface Estabelecimentos {
  estabelecimento: string;
  estabelecimento_id: Generated<number>;
  versao: Generated<number>;
}

interface Favorecidos {
  favorecido: string;
  favorecido_documento: string | null;
  favorecido_id: Generated<number>;
  versao: Generated<number>;
}

interface PlanoContas {
  plano_contas: string;
  plano_contas_id: Generated<number>;
  versao: Generated<number>;
}

interface ReferenciasFornecedor {
  centro_custo_id: number | null;
  estabelecimento_id: number;
  fornecedor_id: number;
  plano_contas_id: number;
  referencia: string;
}

export interface DB {
  abatimentos: Abatimentos;
  centros_custo: CentrosCusto;
  contas_abertas: ContasAbertas;
  contas_pagar: ContasPagar;
  contas_vigentes: ContasVigentes;
  estabelecimentos: Estabelecimentos;
  favorecidos: Favorecidos;
  plano_contas: PlanoContas;
  referencias_fornecedor: ReferenciasFornecedor;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
