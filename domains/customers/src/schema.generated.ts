// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface Clientes {
  anonimizado_em: Date | null;
  avisos_email: Generated<boolean>;
  avisos_sms: Generated<boolean>;
  cli_bairro: string | null;
  cli_bloqueado: Generated<boolean>;
  cli_cartao: string | null;
  cli_cdi: Generated<boolean>;
  cli_celular: string | null;
  cli_cep: string | null;
  cli_chapa: string | null;
  cli_cidade: string | null;
  cli_complemento: string | null;
  cli_conjuge: string | null;
  cli_cpf: string | null;
  cli_data_cadastro: string;
  cli_dia_pagamento: Generated<number>;
  cli_email: string | null;
  cli_empresa: string | null;
  cli_endereco: string | null;
  cli_especial: Generated<boolean>;
  cli_estado_civil: "S" | "C" | "D" | "V" | "U" | null;
  cli_inativo: Generated<boolean>;
  cli_limite: Generated<string>;
  cli_mae: string | null;
  cli_nascimento: string | null;
  cli_numero: string | null;
  cli_observacao: string | null;
  cli_observacao_limpo: string | null;
  cli_pai: string | null;
  cli_prazo: Generated<number>;
  cli_referencia: string | null;
  cli_rg: string | null;
  cli_salario: Generated<string>;
  cli_senha_hash: string | null;
  cli_sexo: "M" | "F" | null;
  cli_telefone: string | null;
  cli_uf: string | null;
  cliente: string;
  cliente_id: Generated<number>;
  convenio_id: number | null;
  ddd_celular: string | null;
  dias_aviso: Generated<number>;
  email_clientapp: string | null;
  filial_id: number | null;
  integracao_id: string | null;
  permitir_crediario: Generated<boolean>;
  pessoa: Generated<"F" | "J">;
  responsavel: string | null;
  senha_clientapp_hash: string | null;
  status_transf: string | null;
  versao: Generated<number>;
}

interface Convenios {
  conv_bairro: string | null;
  conv_bloqueio: Generated<boolean>;
  conv_cep: string | null;
  conv_cidade: string | null;
  conv_cnpj: string | null;
  conv_dia_fechamento: Generated<number>;
  conv_email: string | null;
  conv_endereco: string | null;
  conv_fax: string | null;
  conv_inscrestadual: string | null;
  conv_observacao: string | null;
  conv_razao: string | null;
  conv_telefone: string | null;
  conv_uf: string | null;
  convenio: string;
  convenio_especial: Generated<boolean>;
  convenio_id: Generated<number>;
  desconto_parc: Generated<boolean>;
  filial_id: number | null;
  versao: Generated<number>;
}

interface Dependentes {
  cliente_id: number;
  dependente: string;
  dependente_id: Generated<number>;
}

interface DescontosConvenio {
  categoria_id: number;
  convenio_id: number;
  desconto: string;
  mark_up: string;
  permitir_venda: boolean;
}

interface Fidelidade {
  fidelidade_id: Generated<number>;
  pontos_por_real: string;
}

interface FotosClientes {
  cli_foto: string;
  cliente_id: number;
}

interface ItensModeloDesconto {
  cab_mod_desconto_id: number;
  categoria_id: number;
  desconto: string;
  item_mod_desconto_id: Generated<number>;
  mark_up: string;
  permitir_venda: boolean;
}

interface ModelosDesconto {
  cab_mod_desconto_id: Generated<number>;
  comentario: string | null;
  descricao: string;
}

interface Pontos {
  base: string | null;
  cliente_id: number;
  filial_id: number | null;
  instante: Date;
  linhas: number[] | null;
  motivo: string | null;
  ponto_id: Generated<number>;
  pontos: number;
  premio_id: number | null;
  taxa: string | null;
  tipo: "compra" | "devolucao" | "cancelamento" | "ajuste" | "resgate" | "planilha";
  usuario: string | null;
  venda_id: number | null;
}

interface Premios {
  num_pontos: number;
  premio: string;
  premio_id: Generated<number>;
  saldo: number;
  versao: Generated<number>;
}

export interface DB {
  clientes: Clientes;
  convenios: Convenios;
  dependentes: Dependentes;
  descontos_convenio: DescontosConvenio;
  fidelidade: Fidelidade;
  fotos_clientes: FotosClientes;
  itens_modelo_desconto: ItensModeloDesconto;
  modelos_desconto: ModelosDesconto;
  pontos: Pontos;
  premios: Premios;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
