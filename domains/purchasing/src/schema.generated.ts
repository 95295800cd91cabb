// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface CondicoesCompra {
  codigo_smartped: string | null;
  embalagem: Generated<number>;
  fornecedor_id: number;
  pedido_minimo: Generated<string>;
  prazo_entrega: number | null;
}

interface ConfigPedidos {
  nome: string;
  parametro: string;
}

interface ConvitesCotacao {
  codigo_smartped: string | null;
  convite_id: Generated<number>;
  cotacao_id: number;
  enviado_em: Date | null;
  fornecedor_id: number | null;
  nome: string;
  pedido_minimo: Generated<string>;
  respondido_em: Date | null;
  token_hash: string | null;
  token_selado: string | null;
}

interface Cotacoes {
  cotacao_id: Generated<number>;
  criada_em: Date;
  expira_em: Date;
  lojas: number[];
  nome: string;
  numero_smartped: string | null;
  pendente: Generated<boolean>;
  responsavel: string;
  resultado: object | null;
  sessao_id: number;
}

interface EmbalagensCompra {
  embalagem: number;
  fornecedor_id: number;
  produto_id: number;
}

interface EntregasOrdem {
  cab_nota_id: number;
  custo_unitario: string;
  ordem_id: number;
  produto_id: number;
  quantidade: string;
}

interface FaltasAtendidas {
  descartada: Generated<boolean>;
  falta_id: number;
  pedido_id: number | null;
}

interface ItensCotacao {
  convite_id: number | null;
  cotacao_id: number;
  produto_id: number;
  quantidade: number;
}

interface ItensOrdem {
  ordem_id: number;
  preco: string | null;
  produto_id: number;
  quantidade: number;
}

interface ItensPedido {
  a_caminho: string | null;
  curva_classe: string | null;
  demanda: string | null;
  dias_antes: Generated<number>;
  dias_sem_estoque: number | null;
  digitado: Generated<boolean>;
  em_aberto: string | null;
  em_falta: Generated<boolean>;
  embalagem: number | null;
  equivalentes: string | null;
  limite: number | null;
  lucro: string | null;
  minimo: string | null;
  nivel_classe: number | null;
  nivel_servico: number | null;
  orcado: Generated<boolean>;
  pedido_id: number;
  pedido_qtpedido: number;
  prazo_entrega: number | null;
  preco_venda: string | null;
  previsao: number | null;
  produto_id: number;
  saldo: string | null;
  tipo_inclusao: "C" | "I" | null;
  ultimo_fornecedor_id: number | null;
  variancia: number | null;
  vendido: string | null;
  vendido_antes: Generated<string>;
}

interface LayoutsPedido {
  formato: string;
  fornecedor_id: number | null;
  layout: object;
}

interface OrdensCompra {
  cancelada_em: Date | null;
  confirmada_em: Date;
  expira_em: Date;
  filial_id: number;
  fornecedor_id: number;
  ordem_id: Generated<number>;
  sessao_id: number | null;
  usuario: string;
}

interface Pedidos {
  data_final: string | null;
  data_inicio: string | null;
  dias: number | null;
  filial_id: number;
  limite_dias: number | null;
  pedido_id: Generated<number>;
  sessao_id: number;
  soma_minimo: Generated<boolean>;
}

interface PrecosCotacao {
  convite_id: number;
  em_estoque: Generated<boolean>;
  embalagem: Generated<number>;
  prazo: Generated<number>;
  preco: string;
  produto_id: number;
  qtd_minima: Generated<number>;
}

interface Remessas {
  filial_id: number;
  filtros: object;
  fornecedor_id: number;
}

interface SessoesPedido {
  dt_inicio: Date;
  pedidos_sessao_id: Generated<number>;
  usuario: string;
}

export interface DB {
  condicoes_compra: CondicoesCompra;
  config_pedidos: ConfigPedidos;
  convites_cotacao: ConvitesCotacao;
  cotacoes: Cotacoes;
  embalagens_compra: EmbalagensCompra;
  entregas_ordem: EntregasOrdem;
  faltas_atendidas: FaltasAtendidas;
  itens_cotacao: ItensCotacao;
  itens_ordem: ItensOrdem;
  itens_pedido: ItensPedido;
  layouts_pedido: LayoutsPedido;
  ordens_compra: OrdensCompra;
  pedidos: Pedidos;
  precos_cotacao: PrecosCotacao;
  remessas: Remessas;
  sessoes_pedido: SessoesPedido;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
