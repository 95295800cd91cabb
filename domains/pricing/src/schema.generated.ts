// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface AdicionaisCategoria {
  categoria_id: number;
  desc_porc: string;
  filial_id: number;
  integra_promocao: boolean;
  regra_pmc: boolean;
  tipo_preco_id: number;
  valor: string;
}

interface AdicionaisProduto {
  desc_porc: string;
  filial_id: number;
  integra_promocao: boolean;
  produto_id: number;
  regra_pmc: boolean;
  tipo_preco_id: number;
  valor: string;
}

interface AliquotasCmed {
  alc: boolean;
  aliquota: string;
  aliquota_generico: string;
  filial_id: number;
}

interface CmedEdicao {
  publicada_em: string;
  vigente_em: Date;
}

interface CmedMedicamentos {
  apresentacao: string | null;
  chave: string;
  cnpj: string | null;
  generico: boolean;
  gtins: string[];
  isento_icms: boolean;
  laboratorio: string | null;
  pmc: object;
  prod_lista: "+" | "-" | "N" | null;
  produto: string;
  registro: string | null;
  substancia: string | null;
}

interface ColunasPrecificacao {
  datafield: string;
  posicao_id: number;
  usuario_id: number;
  visible: boolean;
}

interface Precificacoes {
  alteracoes: number[];
  cab_precificacao_id: Generated<number>;
  data_precificacao: Date;
  desfeita_em: Date | null;
  filial_id: number;
  filtro: string;
  precos: number;
  usuario_id: number | null;
}

interface TiposPreco {
  descricao: string;
  tipo_preco_id: Generated<number>;
  versao: Generated<number>;
}

export interface DB {
  adicionais_categoria: AdicionaisCategoria;
  adicionais_produto: AdicionaisProduto;
  aliquotas_cmed: AliquotasCmed;
  cmed_edicao: CmedEdicao;
  cmed_medicamentos: CmedMedicamentos;
  colunas_precificacao: ColunasPrecificacao;
  precificacoes: Precificacoes;
  tipos_preco: TiposPreco;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
