// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

type Timestamp = ColumnType<Date, Date | string, Date | string>;

interface AlteracoesPreco {
  alteracao_id: Generated<number>;
  desfeita: Generated<boolean>;
  documento: string | null;
  instante: Date;
  motivo: string;
  usuario_id: number | null;
}

interface Beneficios {
  beneficio: string;
  beneficio_id: Generated<number>;
  versao: Generated<number>;
}

interface Categorias {
  categoria: string;
  categoria_id: Generated<number>;
  fidelidade: Generated<boolean>;
  tipo: "M" | "P" | "O";
  versao: Generated<number>;
}

interface ClassesMedicamento {
  class_med: Generated<number>;
  classe: string;
  versao: Generated<number>;
}

interface CodigosBarras {
  documento: string | null;
  documento_fator: string | null;
  fator: Generated<string>;
  gtin: string;
  produto_id: number;
}

interface CodigosFornecedor {
  codigo: string;
  descricao: string | null;
  documento: string | null;
  fornecedor_id: number;
  produto_id: number;
}

interface CodigosLoja {
  codigo: string;
  filial_id: number;
  produto_id: number;
}

interface CondicoesCategoria {
  categoria_id: number;
  desconto_maximo: string;
  filial_id: number;
  padrao_comissao_id: number | null;
}

interface CondicoesFornecedor {
  desconto_maximo: string;
  filial_id: number;
  fornecedor_id: number;
  padrao_comissao_id: number | null;
}

interface DescontosEscalonados {
  desconto_escalonado_id: Generated<number>;
  filial_id: number;
  produto_id: number;
  quantidade: number;
  valor_pacote: string;
}

interface EmbalagensFornecedor {
  documento: string | null;
  fator: string;
  fornecedor_id: number;
  gtin: string;
  produto_id: number;
  razao: string;
  unidade: string;
}

interface Fornecedores {
  forn_bairro: string | null;
  forn_celular: string | null;
  forn_cep: string | null;
  forn_cidade: string | null;
  forn_cnpj: string;
  forn_contato: string | null;
  forn_distribuidora: Generated<boolean>;
  forn_email: string | null;
  forn_ender_num: string | null;
  forn_endereco: string | null;
  forn_fax: string | null;
  forn_inscrestadual: string | null;
  forn_laboratorio: Generated<boolean>;
  forn_telefone: string | null;
  forn_uf: string | null;
  fornecedor: string;
  fornecedor_id: Generated<number>;
  versao: Generated<number>;
}

interface FusoesProdutos {
  antigo_id: number;
  instante: Generated<Date>;
  produto_id: number;
}

interface GruposCompra {
  grupo: string;
  grupo_id: Generated<number>;
  versao: Generated<number>;
}

interface HistoricoPrecos {
  alteracao_id: number;
  anterior: string;
  anterior_herdado: boolean;
  campo: string;
  filial_id: number;
  novo: string;
  novo_herdado: boolean;
  produto_id: number;
}

interface HistoricoPrecosUnificados {
  alteracao_id: number;
  anterior: string;
  antigo_id: number;
  campo: string;
  filial_id: number;
  novo: string;
  produto_id: number;
}

interface OfertasAlteradas {
  filial_id: number;
  instante: Date;
  produto_id: number;
}

interface PadroesComissao {
  padrao_comissao: string;
  padrao_comissao_id: Generated<number>;
  percentual: string;
  versao: Generated<number>;
}

interface Precos {
  desconto_maximo: string | null;
  filial_id: number;
  padrao_comissao_id: number | null;
  prod_prcrediario: string | null;
  prod_prfidelidade: string | null;
  prod_prpromocao: string | null;
  prod_prvenda: string | null;
  produto_id: number;
}

interface PrecosVigentes {
  central_filial_id: number;
  desconto_maximo: string;
  filial_id: number;
  herdado: boolean;
  limitado: boolean;
  padrao_comissao_id: number | null;
  pmc: string | null;
  preco_matriz: string;
  prod_prcrediario: string;
  prod_prfidelidade: string;
  prod_prpromocao: string;
  prod_prvenda: string;
  produto_id: number;
}

interface Produtos {
  aliq_icms_deson: string | null;
  antimicrobiano: Generated<boolean>;
  apresentacao: string | null;
  atualizar_preco: Generated<boolean>;
  autorizado_fpbf: Generated<boolean>;
  beneficio_id: number | null;
  c_class_trib: Generated<string | null>;
  c_class_trib_informado: string | null;
  c_class_trib_notas: string | null;
  categoria_id: number | null;
  cest: string | null;
  class_med: number | null;
  cod_barras: string | null;
  cod_barras_hospitalar: string | null;
  cod_tributacao: number | null;
  cst_cofins: string | null;
  cst_pis: string | null;
  custo_informado: string | null;
  duracao: number | null;
  fornecedor_id: number | null;
  gerar_comissao_fp: Generated<boolean>;
  grupo_compra_id: number | null;
  hospitalar: Generated<string>;
  imposto_aliq: string | null;
  lista: string | null;
  margem_lucro: string | null;
  natureza_receita_pis_cofins: string | null;
  ncm: string | null;
  pmc: string | null;
  pmc_em: Date | null;
  pmc_estado: string | null;
  prod_ativo: Generated<boolean>;
  prod_estminimo: Generated<string>;
  prod_lista: "+" | "-" | "N" | null;
  prod_prfarmapop: string | null;
  prod_prfarmapop_bf: string | null;
  prod_unidade: Generated<string>;
  produto: string;
  produto_id: Generated<number>;
  psicotropico: Generated<boolean>;
  quant_comp_ml: string | null;
  registro_ms: string | null;
  revisar: Generated<boolean>;
  sngpc_unidade: number | null;
  subcategoria_id: number | null;
  texto_busca: Generated<string>;
  tipo_preco: Generated<"M" | "L">;
  tributacao_monofasica: Generated<boolean>;
  uso_continuo: Generated<boolean>;
  versao: Generated<number>;
}

interface ProdutosRelacionados {
  produto_id: number;
  produto_id_relacionado: number;
}

interface ProdutoSubstancias {
  produto_id: number;
  substancia_id: number;
}

interface Promocoes {
  filial_id: number;
  inicio_promocao: string | null;
  produto_id: number;
  promocao_convenio: boolean;
  promocao_leve: number;
  promocao_pague: number;
  promocao_permanente: boolean;
  promocao_vista: boolean;
  termino_promocao: string | null;
  tipo_preco_promocao_pl: "V" | "P";
}

interface PromocoesVigentes {
  filial_id: number;
  inicio_promocao: string | null;
  origem_id: number | null;
  produto_id: number;
  promocao_convenio: boolean;
  promocao_leve: number;
  promocao_pague: number;
  promocao_permanente: boolean;
  promocao_vista: boolean;
  termino_promocao: string | null;
  tipo_preco_promocao_pl: string;
}

interface RelogiosOfertas {
  filial_id: number;
  minuto: Timestamp;
  tipo: string;
}

interface Subcategorias {
  categoria_id: number | null;
  desconto: Generated<string>;
  subcategoria: string;
  subcategoria_id: Generated<number>;
  versao: Generated<number>;
}

interface Substancias {
  lista: string | null;
  substancia: string;
  substancia_id: Generated<number>;
  versao: Generated<number>;
}

interface TetosCmed {
  ambiguo: boolean;
  anterior: string | null;
  filial_id: number;
  maior_anterior: string | null;
  pmc: string | null;
  pmc_em: Date | null;
  preco_anterior: string;
  produto_id: number;
  retido: string | null;
}

interface TetosInformados {
  documento: string | null;
  estado: string | null;
  pmc: string | null;
  pmc_em: Date | null;
  produto_id: number;
}

interface Tributacoes {
  cod_tributacao: Generated<number>;
  tributacao: string;
  versao: Generated<number>;
}

interface Unidades {
  descricao: string;
  unidade: string;
  unidade_id: Generated<number>;
  versao: Generated<number>;
}

export interface DB {
  alteracoes_preco: AlteracoesPreco;
  beneficios: Beneficios;
  categorias: Categorias;
  classes_medicamento: ClassesMedicamento;
  codigos_barras: CodigosBarras;
  codigos_fornecedor: CodigosFornecedor;
  codigos_loja: CodigosLoja;
  condicoes_categoria: CondicoesCategoria;
  condicoes_fornecedor: CondicoesFornecedor;
  descontos_escalonados: DescontosEscalonados;
  embalagens_fornecedor: EmbalagensFornecedor;
  fornecedores: Fornecedores;
  fusoes_produtos: FusoesProdutos;
  grupos_compra: GruposCompra;
  historico_precos: HistoricoPrecos;
  historico_precos_unificados: HistoricoPrecosUnificados;
  ofertas_alteradas: OfertasAlteradas;
  padroes_comissao: PadroesComissao;
  precos: Precos;
  precos_vigentes: PrecosVigentes;
  produto_substancias: ProdutoSubstancias;
  produtos: Produtos;
  produtos_relacionados: ProdutosRelacionados;
  promocoes: Promocoes;
  promocoes_vigentes: PromocoesVigentes;
  relogios_ofertas: RelogiosOfertas;
  subcategorias: Subcategorias;
  substancias: Substancias;
  tetos_cmed: TetosCmed;
  tetos_informados: TetosInformados;
  tributacoes: Tributacoes;
  unidades: Unidades;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
