// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface ArquivosXml {
  autorizado: boolean;
  chave: string;
  evento: string;
  recebido_em: Date;
  xml: Uint8Array;
}

interface Certificados {
  raiz: string;
  segredo: string;
  titular: string;
  valido_ate: Date;
}

interface ClassesFornecedor {
  c_class_trib: string;
  chave: string;
  emissao: Date;
  fornecedor_id: number;
  produto_id: number;
}

interface Conferencias {
  aberta_em: Date;
  chave: string | null;
  conferencia_id: Generated<number>;
  devolve_sobras: Generated<boolean>;
  encerrada_em: Date | null;
  filial_id: number;
  recebeu: Generated<boolean>;
  situacao: Generated<"aberta" | "contada" | "concluida" | "cancelada">;
  transferencia_id: number | null;
  transferencia_sobras_id: number | null;
  usuario_id: number | null;
}

interface ConfirmacoesNota {
  cab_nota_id: number;
  confirmada_em: Date | null;
  motivo: string | null;
  operacao: "lancamento" | "exclusao";
}

interface ConsultasAvulsasSefaz {
  consulta_id: Generated<number>;
  filial_id: number;
  instante: Date;
}

interface ConsultasSefaz {
  bloqueada_ate: Date | null;
  consultada_em: Date | null;
  falha: string | null;
  filial_id: number;
  proxima_em: Date;
  ultimo_nsu: Generated<number>;
}

interface DocumentosSefazRecusados {
  conteudo: string;
  filial_id: number;
  motivo: string;
  nsu: number;
}

interface ItensNota {
  c_class_trib: string | null;
  cab_nota_id: number;
  cfop: string;
  codigo: string | null;
  cst: string;
  divida: string;
  fator: string;
  item_notas_desconto: string;
  item_notas_quant: string;
  licao: object | null;
  linha: number;
  lotes: object | null;
  lotes_conferidos: object | null;
  lotes_nota: object | null;
  natureza: "purchase" | "free" | "transfer" | "remittance" | "consignment" | "consignmentBilling" | "billing" | "delivery" | "complement" | "transferComplement" | "takeBack" | "customerReturn" | "expense" | "loan" | "nothing";
  prod_prvenda: string;
  produto_id: number | null;
  total_custo: string;
  total_item: string;
  unidades: string;
  unidades_conferidas: string | null;
  valor: string;
}

interface LacunasSefaz {
  filial_id: number;
  notada_em: Date;
  primeiro: number;
  ultimo: number;
}

interface LeiturasConferencia {
  avariada: boolean;
  cod_barras: string | null;
  conferencia_id: number;
  desfeita: Generated<boolean>;
  leitura: string;
  linha: number | null;
  num_lote: string | null;
  ordem: number;
  quantidade: string;
  serie: string | null;
  validade: string | null;
}

interface Manifestacoes {
  chave: string;
  evento: "210210" | "210200" | "210220" | "210240";
  instante: Date | null;
  ordem: Generated<number>;
  protocolo: string | null;
  sequencia: Generated<number>;
}

interface Notas {
  cab_nota_id: Generated<number>;
  chave: string;
  data_lancamento: Date;
  data_recebimento: string;
  desconto_falta: Generated<string>;
  desconto_fatura: Generated<string>;
  diferencas: string[] | null;
  duvidas: Generated<string[]>;
  efeito: string | null;
  entrada: Date;
  excluida_em: Date | null;
  filial_id: number;
  fornecedor_id: number;
  regras_antigas: Generated<boolean>;
  usuario_id: number | null;
  valor_a_receber: Generated<string>;
  valor_compra: string;
  valor_falta: Generated<string>;
}

interface NotasCanceladas {
  chave: string;
  ciente_em: Date | null;
  recebida_em: Date;
}

interface NotasNoResultado {
  cab_nota_id: number;
  dia: string;
  filial_id: number;
  tipo: string;
  valor: string;
}

interface NotasPendentes {
  cab_nota_id: number;
  motivo: string;
  operacao: string;
}

interface NotasPorClassificar {
  cab_nota_id: number;
}

interface NotasRecebidas {
  adulterada: boolean | null;
  autorizada: boolean;
  autorizada_em: Date | null;
  chave: string;
  descartada_em: Date | null;
  emissao: Date;
  emitente: string;
  emitente_cnpj: string;
  filial_id: number;
  nota_fiscal: string;
  recebida_em: Date;
  valor_total: string;
  xml: Uint8Array;
}

interface NotasReferidas {
  chave: string;
  referida: string;
  retorno: boolean;
}

interface NotasVigentes {
  cab_nota_id: number;
  chave: string;
  data_lancamento: Date;
  data_recebimento: string;
  desconto_falta: string;
  desconto_fatura: string;
  diferencas: string[] | null;
  duvidas: string[];
  efeito: string | null;
  entrada: Date;
  excluida_em: Date | null;
  filial_id: number;
  fornecedor_id: number;
  regras_antigas: boolean;
  usuario_id: number | null;
  valor_a_receber: string;
  valor_compra: string;
  valor_falta: string;
}

interface ResumosNfe {
  autorizada_em: Date | null;
  chave: string;
  emissao: Date;
  emitente: string;
  filial_id: number;
  valor_total: string;
}

interface SobrasConferencia {
  cobrada_em: Date | null;
  cobrada_por: number | null;
  conferencia_id: number;
  instante: Date;
  linha: number;
  lotes: Generated<object>;
  produto_id: number;
  quantidade: string;
}

export interface DB {
  arquivos_xml: ArquivosXml;
  certificados: Certificados;
  classes_fornecedor: ClassesFornecedor;
  conferencias: Conferencias;
  confirmacoes_nota: ConfirmacoesNota;
  consultas_avulsas_sefaz: ConsultasAvulsasSefaz;
  consultas_sefaz: ConsultasSefaz;
  documentos_sefaz_recusados: DocumentosSefazRecusados;
  itens_nota: ItensNota;
  lacunas_sefaz: LacunasSefaz;
  leituras_conferencia: LeiturasConferencia;
  manifestacoes: Manifestacoes;
  notas: Notas;
  notas_canceladas: NotasCanceladas;
  notas_no_resultado: NotasNoResultado;
  notas_pendentes: NotasPendentes;
  notas_por_classificar: NotasPorClassificar;
  notas_recebidas: NotasRecebidas;
  notas_referidas: NotasReferidas;
  notas_vigentes: NotasVigentes;
  resumos_nfe: ResumosNfe;
  sobras_conferencia: SobrasConferencia;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
