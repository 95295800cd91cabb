// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface FaltasJustificadas {
  ate: number;
  de: number;
  filial_id: number;
  justificativa: string;
  modelo: string;
  serie: number;
}

interface LinksDoMes {
  criado_em: Date;
  email: string | null;
  expira_em: Date;
  mes: string;
  raiz: string;
  token_hash: string;
}

interface MesesFechados {
  fechado_em: Date;
  fechado_por: string;
  filial_id: number;
  mes: string;
  ultima_devolucao: number;
  ultima_nota: number;
  ultima_venda: number;
}

interface NaturezasDeContas {
  favorecido_id: number;
  natureza: "expense" | "salesTax" | "cardFee" | "goods";
  plano_contas_id: number;
}

interface ReceitasInformadas {
  mes: string;
  raiz: string;
  receita: string;
}

interface RegimesTributarios {
  aliquota_efetiva: string | null;
  descricao: string;
  inicio_atividade: boolean;
  raiz: string;
  regime: "simples" | "presumido" | "real";
  regime_id: Generated<number>;
  versao: Generated<number>;
  vigente_desde: string;
}

interface RegistrosFechados {
  chave: string;
  descricao: string;
  filial_id: number;
  linha: string;
  mes: string;
  valor: string | null;
}

export interface DB {
  faltas_justificadas: FaltasJustificadas;
  links_do_mes: LinksDoMes;
  meses_fechados: MesesFechados;
  naturezas_de_contas: NaturezasDeContas;
  receitas_informadas: ReceitasInformadas;
  regimes_tributarios: RegimesTributarios;
  registros_fechados: RegistrosFechados;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
