// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface AvisosRecompra {
  cliente_id: number;
  dia: string;
  filial_id: number;
  usuario: string;
}

interface Caixas {
  abertura: Date;
  caixa_id: number;
  conteudo_hash: string | null;
  dia_abertura: string;
  dia_fechamento: string | null;
  fechamento: Date | null;
  filial_id: number;
  operador_abertura: string | null;
  operador_fechamento: string | null;
  origem: "enviado" | "citado" | "diario";
  recargas: Generated<string>;
  sangria: Generated<string>;
  suprimento: Generated<string>;
  valor_abertura: Generated<string>;
  versao: Generated<number>;
}

interface CaixasSemFator {
  chave: string;
  filial_id: number;
  gtin: string;
}

interface CartoesVenda {
  autorizacao: string | null;
  bandeira: string | null;
  forma: string;
  ordem: number;
  parcelas: number;
  valor: string;
  venda_id: number;
}

interface CobrancasAcima {
  acima_pmc: string;
  acima_preco: string;
  cobrado: string;
  devido: string | null;
  linha: number;
  quantidade: string;
  regra: string | null;
  teto: string | null;
  venda_id: number;
}

interface Cupons {
  chave: string;
  crt: string | null;
  cupom_id: Generated<number>;
  emissao: Date;
  filial_id: number;
  inf_cpl: string | null;
  obs_cont: object | null;
  troco: string;
}

interface Devolucoes {
  caixa_id: number;
  cancelado: boolean;
  chave: string | null;
  conteudo_hash: string;
  devolucao_id: Generated<number>;
  dia: string;
  documento: string;
  filial_id: number;
  hora: number;
  instante: Date;
  valor: string;
  valor_vista: string;
  venda_citada: string | null;
  venda_id: number | null;
  vendas_esperadas: string[] | null;
}

interface DevolucoesVigentes {
  caixa_id: number;
  cancelado: boolean;
  chave: string | null;
  conteudo_hash: string;
  devolucao_id: number;
  dia: string;
  documento: string;
  filial_id: number;
  hora: number;
  instante: Date;
  valor: string;
  valor_vista: string;
  venda_citada: string | null;
  venda_id: number | null;
  vendas_esperadas: string[] | null;
}

interface EstornosVenda {
  caixa_id: number;
  devolucao_id: number;
  dia: string;
  documento: string;
  filial_id: number;
  instante: Date;
  resto: string;
  subsidio: string;
  venda_id: number;
}

interface Faltas {
  anotada_em: Date;
  descricao: string | null;
  falta_id: Generated<number>;
  filial_id: number;
  numero: number | null;
  produto_id: number | null;
  quantidade: string;
  vendedor_id: number | null;
}

interface Inutilizacoes {
  ate: number;
  de: number;
  dia: string;
  filial_id: number;
  modelo: string;
  resumo: string;
  serie: number;
  xml: Uint8Array;
}

interface ItensCancelados {
  itemvend_quant: string;
  itemvend_total: string;
  linha: number;
  produto_id: number;
  total_tabela: string;
  venda_id: number;
}

interface ItensCupom {
  c_class_trib: string | null;
  cest: string | null;
  cfop: string;
  codigo: string;
  cst_ibs_cbs: string | null;
  cst_icms: string;
  cst_pis: string | null;
  cupom_id: number;
  linha: number;
  ncm: string | null;
  valor: string;
  valor_cbs: string;
  valor_ibs: string;
  valor_icms: string;
  valor_item: string | null;
}

interface ItensDevolucao {
  comissao: Generated<string>;
  devolucao_id: number;
  linha: number;
  linha_venda: number | null;
  produto_id: number;
  quantidade: string;
  valor: string;
}

interface ItensNotaSaida {
  cfop: string;
  chave: string;
  linha: number;
  produto_id: number;
  quantidade: string;
  tipo: "supplierReturn" | "transferOut" | "writeOff" | null;
  valor: string;
}

interface ItensVenda {
  cfop: string | null;
  comissao: Generated<string>;
  custo_medio: string | null;
  custo_ultima_compra: string | null;
  itemvend_quant: string;
  itemvend_total: string;
  kit_id: number | null;
  linha: number;
  produto_id: number;
  subsidio: Generated<string>;
  total_tabela: string;
  venda_id: number;
}

interface LinhasDevolvidas {
  cfop: string | null;
  chave_venda: string | null;
  cliente_id: number | null;
  comissao: string;
  convenio_id: number | null;
  custo_medio: string | null;
  custo_ultima_compra: string | null;
  delivery: boolean;
  devolucao_id: number;
  dia: string;
  farmacia_popular: boolean;
  filial_id: number;
  hora: number;
  instante: Date;
  linha_venda: number | null;
  produto_id: number;
  quantidade: string;
  receita: string;
  subsidio: string;
  total_tabela: string;
  valor_enviado: string | null;
  venda_id: number | null;
  vendedor_id: number | null;
}

interface LinhasVendidas {
  cfop: string | null;
  chave_venda: string | null;
  cliente_id: number | null;
  comissao: string;
  convenio_id: number | null;
  custo_medio: string | null;
  custo_ultima_compra: string | null;
  delivery: boolean;
  devolucao_id: number | null;
  dia: string;
  farmacia_popular: boolean;
  filial_id: number;
  hora: number;
  instante: Date;
  linha_venda: number;
  produto_id: number;
  quantidade: string;
  receita: string;
  subsidio: string;
  total_tabela: string;
  valor_enviado: string | null;
  venda_id: number;
  vendedor_id: number | null;
}

interface NotasSaida {
  autorizada: Generated<boolean>;
  cancelado: boolean;
  chave: string;
  destinatario_cnpj: string | null;
  dia: string;
  emissao: Date;
  filial_id: number;
  nota_fiscal: string;
  valor_devolvido: Generated<string>;
  valor_total: string;
}

interface NotasSaidaVigentes {
  autorizada: boolean;
  cancelado: boolean;
  chave: string;
  destinatario_cnpj: string | null;
  dia: string;
  emissao: Date;
  filial_id: number;
  nota_fiscal: string;
  valor_devolvido: string;
  valor_total: string;
}

interface NumerosUsados {
  cnpj: string;
  mes: string;
  modelo: string;
  numeros: string;
  serie: number;
}

interface PagamentosCupom {
  autorizacao: string | null;
  bandeira: string | null;
  credenciadora_cnpj: string | null;
  cupom_id: number;
  descricao: string | null;
  forma: string;
  ordem: number;
  valor: string;
}

interface PagamentosVenda {
  forma: string;
  valor: string;
  venda_id: number;
}

interface PagamentosVigentes {
  autorizacao: string | null;
  bandeira: string | null;
  caixa_id: number;
  chave: string;
  dia: string;
  filial_id: number;
  forma: string;
  instante: Date;
  parcelas: number;
  valor: string;
  venda_id: number | null;
}

interface RegrasCupom {
  farmacia_popular: string[];
  filial_id: number;
  ignorar: string[];
  pbm: string[];
  vendedor: string[];
  versao: Generated<number>;
}

interface ResumoVendasDia {
  canceladas: Generated<number>;
  convenio: Generated<string>;
  devolucoes: Generated<string>;
  dia: string;
  farmacia_popular: string;
  filial_id: number;
  marca: Generated<string>;
  receita: string;
  vendas: number;
}

interface SubsidiosVigentes {
  dia: string;
  filial_id: number;
  pagador: string;
  valor: string;
}

interface ValoresContados {
  caixa_id: number;
  filial_id: number;
  forma: string;
  valor: string;
}

interface Vendas {
  assefaz: object | null;
  caixa_id: number;
  cancelado: Generated<boolean>;
  chave: string | null;
  chave_deduzida: Generated<boolean>;
  cliente_cupom: string | null;
  cliente_id: number | null;
  conteudo_hash: string;
  contingencia: Generated<boolean>;
  convenio_id: number | null;
  cpf_cupom: string | null;
  cupom: string | null;
  data_nfce_envio: Date | null;
  delivery: Generated<boolean>;
  dia: string;
  documento: string;
  farmacia_popular: Generated<boolean>;
  filial_id: number;
  frete: string;
  hora: number;
  nf_id: string | null;
  origem: Generated<"api" | "cupom" | "nfe">;
  pbm: object | null;
  receita: string;
  serie_id: string | null;
  subsidio: Generated<string>;
  total_tabela: string;
  venda_data_hora: Date;
  venda_id: Generated<number>;
  venda_nota_id: number;
  vendedor_id: number | null;
}

interface VendasCanceladas {
  documento: string;
  recebida_em: Date;
}

interface VendasDesfeitas {
  cancelada_em: Date;
  dia: string;
  filial_id: number;
  nf_id: string | null;
  venda_id: number;
  venda_nota_id: number;
}

interface VendasEmDuvida {
  cupom_venda_id: number;
  distintas: Generated<boolean>;
  venda_id: number;
}

interface VendasVigentes {
  assefaz: object | null;
  caixa_id: number;
  cancelado: boolean;
  chave: string | null;
  chave_deduzida: boolean;
  cliente_cupom: string | null;
  cliente_id: number | null;
  conteudo_hash: string;
  contingencia: boolean;
  convenio_id: number | null;
  cpf_cupom: string | null;
  cupom: string | null;
  data_nfce_envio: Date | null;
  delivery: boolean;
  dia: string;
  documento: string;
  farmacia_popular: boolean;
  filial_id: number;
  frete: string;
  hora: number;
  nf_id: string | null;
  origem: "api" | "cupom" | "nfe";
  pbm: object | null;
  receita: string;
  serie_id: string | null;
  subsidio: string;
  total_tabela: string;
  venda_data_hora: Date;
  venda_id: number;
  venda_nota_id: number;
  vendedor_id: number | null;
}

interface VendedoresCupom {
  filial_id: number;
  texto: string;
  vendedor_id: number;
}

export interface DB {
  avisos_recompra: AvisosRecompra;
  caixas: Caixas;
  caixas_sem_fator: CaixasSemFator;
  cartoes_venda: CartoesVenda;
  cobrancas_acima: CobrancasAcima;
  cupons: Cupons;
  devolucoes: Devolucoes;
  devolucoes_vigentes: DevolucoesVigentes;
  estornos_venda: EstornosVenda;
  faltas: Faltas;
  inutilizacoes: Inutilizacoes;
  itens_cancelados: ItensCancelados;
  itens_cupom: ItensCupom;
  itens_devolucao: ItensDevolucao;
  itens_nota_saida: ItensNotaSaida;
  itens_venda: ItensVenda;
  linhas_devolvidas: LinhasDevolvidas;
  linhas_vendidas: LinhasVendidas;
  notas_saida: NotasSaida;
  notas_saida_vigentes: NotasSaidaVigentes;
  numeros_usados: NumerosUsados;
  pagamentos_cupom: PagamentosCupom;
  pagamentos_venda: PagamentosVenda;
  pagamentos_vigentes: PagamentosVigentes;
  regras_cupom: RegrasCupom;
  resumo_vendas_dia: ResumoVendasDia;
  subsidios_vigentes: SubsidiosVigentes;
  valores_contados: ValoresContados;
  vendas: Vendas;
  vendas_canceladas: VendasCanceladas;
  vendas_desfeitas: VendasDesfeitas;
  vendas_em_duvida: VendasEmDuvida;
  vendas_vigentes: VendasVigentes;
  vendedores_cupom: VendedoresCupom;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
