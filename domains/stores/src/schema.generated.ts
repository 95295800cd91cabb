// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface Centrais {
  central: string;
  central_id: Generated<number>;
  filial_id: number;
  versao: Generated<number>;
}

interface ChamadasLoja {
  chamadas: number;
  filial_id: number;
  minuto: Date;
}

interface ChavesLoja {
  chave_hash: string;
  criada_em: Date;
  filial_id: number;
  final: string;
}

interface Filiais {
  bairro: string | null;
  central_id: number;
  cep: string | null;
  cidade: string | null;
  cnpj: string;
  confirma_notas_desde: Date | null;
  contador: Generated<object>;
  endereco: string | null;
  estado: string;
  fantasia: string;
  filial_id: Generated<number>;
  final_integracao: Date | null;
  final_paralela: Date | null;
  fuso: string;
  insc_municipal: string | null;
  inscricao: string | null;
  is_central: Generated<boolean>;
  numero: string | null;
  razao_social: string;
  versao: Generated<number>;
}

interface Herancas {
  filial_id: number;
  nivel: number;
  origem_id: number;
}

interface Notificacoes {
  ativa: Generated<boolean>;
  intervalo_notificacao: Generated<number>;
  mensagem: string;
  notificacao_id: Generated<number>;
  titulo: string;
  versao: Generated<number>;
}

interface Rede {
  demonstracao: Generated<boolean>;
  rede: string;
  rede_id: Generated<number>;
}

interface RegrasCampos {
  campo: string;
  filial_id: number;
  regra: boolean;
}

export interface DB {
  centrais: Centrais;
  chamadas_loja: ChamadasLoja;
  chaves_loja: ChavesLoja;
  filiais: Filiais;
  herancas: Herancas;
  notificacoes: Notificacoes;
  rede: Rede;
  regras_campos: RegrasCampos;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
