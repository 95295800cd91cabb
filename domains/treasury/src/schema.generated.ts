// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface Conciliacoes {
  conta_financeira_id: number;
  dia: string;
  efeito: "criou" | "quitou" | "nomeou" | "ligou";
  linha_id: number;
  origem: "conta_pagar" | "recebimento" | "fechamento" | "lancamento";
  origem_id: number;
  presumida_em: string | null;
}

interface ContasFinanceiras {
  chave_ofx: string | null;
  codigo_banco: string | null;
  conta_financeira: string;
  conta_financeira_id: Generated<number>;
  data_abertura: string;
  filial_id: number | null;
  numero_conta: string | null;
  recolhe_caixas: Generated<boolean>;
  saldo_inicial: string;
  tipo_conta: "banco" | "cofre" | "cartao";
  versao: Generated<number>;
}

interface CreditosFornecedor {
  contas_pagar_id: number | null;
  descricao: string;
  dia: string;
  filial_id: number;
  fornecedor_id: number;
  lancamento_id: number | null;
  tipo: string;
  valor: string;
}

interface DepositosCartao {
  baixado: Generated<string>;
  bruto: string;
  deposito_id: Generated<number>;
  filial_id: number;
  modalidade: "credito" | "debito" | "pix" | "voucher" | "bancario";
  pagamentos: number;
  sem_taxa: string;
  taxa: string;
  vencimento: string;
}

interface DiasAApurar {
  dia: string;
  filial_id: number;
}

interface DiasApurados {
  dia: string;
  filial_id: number;
  marca: string | null;
}

interface DinheiroDia {
  caixa_id: number;
  de_clientes: string;
  dia: string;
  filial_id: number;
  valor: string;
}

interface DivergenciasCartao {
  autorizacao: string | null;
  bandeira: string | null;
  bruto: string;
  codigo: string;
  dia: string;
  filial_id: number;
  minuto: number | null;
  modalidade: "credito" | "debito" | "pix" | "voucher" | "bancario";
  taxa_cobrada: string | null;
  taxa_tabela: string | null;
  tipo: "sem_adquirente" | "sem_cupom" | "taxa_maior";
  valor: string;
  venda_id: number | null;
}

interface DivergenciasResolvidas {
  codigo: string;
  dia: string;
  filial_id: number;
  observacao: string | null;
  tipo: "sem_adquirente" | "sem_cupom" | "taxa_maior";
}

interface Extratos {
  conta_financeira_id: number;
  extrato_id: Generated<number>;
  primeiro_dia: string;
  saldo: string | null;
  saldo_em: string | null;
  ultimo_dia: string;
}

interface Lancamentos {
  conta_financeira_id: number | null;
  conta_saida_id: number | null;
  deposito_id: number | null;
  descricao: string | null;
  dia: string;
  estornado_em: Date | null;
  filial_id: number | null;
  fornecedor_id: number | null;
  lancamento_id: Generated<number>;
  repasse_id: number | null;
  tipo: "transferencia" | "avulso" | "cartao" | "perda_cartao" | "repasse" | "glosa" | "falta" | "avaria" | "reembolso" | "reposicao" | "perda_credito";
  valor: string;
}

interface LancamentosVigentes {
  conta_financeira_id: number | null;
  conta_saida_id: number | null;
  deposito_id: number | null;
  descricao: string | null;
  dia: string;
  estornado_em: Date | null;
  filial_id: number | null;
  fornecedor_id: number | null;
  lancamento_id: number;
  repasse_id: number | null;
  tipo: "transferencia" | "avulso" | "cartao" | "perda_cartao" | "repasse" | "glosa" | "falta" | "avaria" | "reembolso" | "reposicao" | "perda_credito";
  valor: string;
}

interface LinhasAdquirente {
  antecipacao: string;
  autorizacao: string | null;
  bandeira: string | null;
  bruto: string;
  cancelada: boolean;
  codigo: string;
  dia: string;
  filial_id: number;
  minuto: number | null;
  modalidade: "credito" | "debito" | "pix" | "voucher" | "bancario" | null;
  pago_em: string | null;
  parcela: number;
  parcelas: number;
  planilha_id: number;
  taxa: string | null;
  vencimento: string | null;
}

interface LinhasExtrato {
  conta_financeira_id: number;
  desfeita: Generated<boolean>;
  dia: string;
  extrato_id: number;
  fitid: string | null;
  historico: string;
  linha_id: Generated<number>;
  situacao: Generated<"pendente" | "automatica" | "manual" | "ignorada">;
  valor: string;
}

interface Pagadores {
  dias_contestacao: number | null;
  dias_pagamento: number | null;
  pagador: string;
  pagador_id: Generated<number>;
}

interface PlanilhasAdquirente {
  cobertura: object;
  filial_id: number;
  importada_em: Date;
  planilha_id: Generated<number>;
  primeiro_dia: string;
  ultimo_dia: string;
}

interface RecebiveisDia {
  bandeira: string | null;
  bruto: string;
  de_cliente: boolean;
  dia: string;
  filial_id: number;
  modalidade: "credito" | "debito" | "pix" | "voucher" | "bancario";
  pagamentos: number;
  sem_taxa: string;
  taxa: string;
  vencimento: string;
}

interface RegrasExtrato {
  conta_financeira_id: number;
  de_credito: boolean;
  despesa_operacional: boolean;
  destino: "despesa" | "transferencia" | "avulso";
  favorecido_id: number | null;
  filial_id: number | null;
  outra_conta_id: number | null;
  plano_contas_id: number | null;
  regra_id: Generated<number>;
  texto: string;
}

interface Repasses {
  contestado_em: string | null;
  esperado: string;
  filial_id: number;
  mes: string;
  pagador_id: number;
  repasse_id: Generated<number>;
}

interface SubsidiosDia {
  dia: string;
  filial_id: number;
  pagador_id: number;
  valor: string;
}

interface TaxasCartao {
  bandeira: string | null;
  descricao: string;
  desde_parcelas: number;
  filial_id: number | null;
  modalidade: "credito" | "debito" | "pix" | "voucher" | "bancario";
  prazo_dias: number;
  tarifa: string;
  taxa_id: Generated<number>;
  taxa_percentual: string;
  versao: Generated<number>;
  vigente_desde: string;
}

export interface DB {
  conciliacoes: Conciliacoes;
  contas_financeiras: ContasFinanceiras;
  creditos_fornecedor: CreditosFornecedor;
  depositos_cartao: DepositosCartao;
  dias_a_apurar: DiasAApurar;
  dias_apurados: DiasApurados;
  dinheiro_dia: DinheiroDia;
  divergencias_cartao: DivergenciasCartao;
  divergencias_resolvidas: DivergenciasResolvidas;
  extratos: Extratos;
  lancamentos: Lancamentos;
  lancamentos_vigentes: LancamentosVigentes;
  linhas_adquirente: LinhasAdquirente;
  linhas_extrato: LinhasExtrato;
  pagadores: Pagadores;
  planilhas_adquirente: PlanilhasAdquirente;
  recebiveis_dia: RecebiveisDia;
  regras_extrato: RegrasExtrato;
  repasses: Repasses;
  subsidios_dia: SubsidiosDia;
  taxas_cartao: TaxasCartao;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
