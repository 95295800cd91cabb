// Generated from the migrations by `npm run schema`.
import type { Generated } from 'kysely';

export interface Schema {
  alteracoes_preco: { alteracao_id: Generated<number>; instante: Date; usuario_id: number | null; motivo: string; documento: string | null };
  auditoria: { auditoria_id: Generated<number>; instante: Date; usuario_id: number | null; usuario: string; acao: string; entidade: string; registro: string | null; filial_id: number | null; descricao: string; antes: object | null; depois: object | null };
  categorias: { categoria_id: Generated<number>; categoria: string; tipo: 'M' | 'P' | 'O'; fidelidade: Generated<boolean>; versao: Generated<number> };
  centrais: { central_id: Generated<number>; filial_id: number; central: string; versao: Generated<number> };
  centros_custo: { centro_custo_id: Generated<number>; centro_custo: string; versao: Generated<number> };
  codigos_barras: { gtin: string; produto_id: number };
  codigos_fornecedor: { fornecedor_id: number; codigo: string; produto_id: number; fator: string };
  codigos_loja: { filial_id: number; codigo: string; produto_id: number };
  contas_pagar: { contas_pagar_id: Generated<number>; filial_id: number; fornecedor_id: number | null; estabelecimento_id: number; plano_contas_id: number; centro_custo_id: number | null; cab_nota_id: number | null; contpag_num_doc: string; contpag_referencia: string | null; contpag_emissao: string; contpag_vencimento: string; contpag_valor: string; contpag_datapag: string | null; contpag_valorpago: string | null; mes_refer: number; ano_refer: number; excluida_em: Date | null; versao: Generated<number> };
  estabelecimentos: { estabelecimento_id: Generated<number>; estabelecimento: string; versao: Generated<number> };
  filiais: { filial_id: Generated<number>; fantasia: string; razao_social: string; cnpj: string; inscricao: string | null; insc_municipal: string | null; cep: string | null; endereco: string | null; numero: string | null; bairro: string | null; cidade: string | null; estado: string; fuso: string; is_central: Generated<boolean>; central_id: number; final_integracao: Date | null; final_paralela: Date | null; contador: Generated<object>; versao: Generated<number> };
  fornecedores: { fornecedor_id: Generated<number>; fornecedor: string; forn_cnpj: string; forn_laboratorio: Generated<boolean>; forn_distribuidora: Generated<boolean>; forn_inscrestadual: string | null; forn_cep: string | null; forn_endereco: string | null; forn_ender_num: string | null; forn_bairro: string | null; forn_cidade: string | null; forn_uf: string | null; forn_telefone: string | null; versao: Generated<number> };
  historico_precos: { alteracao_id: number; produto_id: number; filial_id: number; campo: string; anterior: string; novo: string; anterior_herdado: boolean; novo_herdado: boolean };
  idempotencia: { autor: string; rota: string; chave: string; pedido_hash: string; resposta: object | null; criado_em: Date };
  itens_nota: { cab_nota_id: number; linha: number; produto_id: number; cfop: string; cst: string; fator: string; item_notas_quant: string; item_notas_desconto: string; total_item: string; total_custo: string; prod_prvenda: string; lotes: object | null };
  itens_venda: { venda_id: number; linha: number; produto_id: number; cfop: string | null; itemvend_quant: string; total_tabela: string; itemvend_total: string; custo_medio: string | null; custo_ultima_compra: string | null };
  links_senha: { token_hash: string; usuario_id: number; expira_em: Date };
  migracoes: { nome: string };
  movimentos: { filial_id: number; produto_id: number; instante: Date; ordem: number; documento: string; linha: number; tipo: 'purchase' | 'free' | 'transferIn' | 'sale' | 'supplierReturn' | 'writeOff' | 'transferOut' | 'customerReturn' | 'count'; quantidade: string; valor_informado: string | null; custo_informado: string | null; origem_documento: string | null; origem_linha: number | null; lotes: object | null; variacao: string; valor: string | null; saldo: string; saldo_valor: string; custo_medio: string | null; ultimo_custo: string | null; saldo_lotes: object | null };
  movimentos_estornados: { estorno_id: Generated<number>; estornado_em: Date; usuario_id: number | null; movimento: object };
  notas: { cab_nota_id: Generated<number>; chave: string; filial_id: number; fornecedor_id: number; entrada: Date; data_recebimento: string; valor_compra: string; data_lancamento: Date; usuario_id: number | null; excluida_em: Date | null };
  notas_canceladas: { chave: string; recebida_em: Date };
  notas_recebidas: { chave: string; filial_id: number; nota_fiscal: string; emitente_cnpj: string; emitente: string; emissao: Date; valor_total: string; autorizada: boolean; xml: Uint8Array; recebida_em: Date };
  notificacoes: { notificacao_id: Generated<number>; titulo: string; mensagem: string; intervalo_notificacao: Generated<number>; ativa: Generated<boolean>; versao: Generated<number> };
  pagamentos_venda: { venda_id: number; forma: string; valor: string };
  perfis: { perfil_id: Generated<number>; nome_perfil: string; administrador: Generated<boolean>; permissoes: Generated<string[]>; versao: Generated<number> };
  plano_contas: { plano_contas_id: Generated<number>; plano_contas: string; versao: Generated<number> };
  precos: { produto_id: number; filial_id: number; prod_prvenda: string | null; prod_prpromocao: string | null };
  precos_vigentes: { produto_id: number; filial_id: number; central_filial_id: number; prod_prvenda: string; prod_prpromocao: string; preco_matriz: string };
  produtos: { produto_id: Generated<number>; produto: string; apresentacao: string | null; cod_barras: string | null; cod_barras_hospitalar: string | null; categoria_id: number | null; fornecedor_id: number | null; prod_unidade: Generated<string>; hospitalar: Generated<string>; tipo_preco: Generated<'M' | 'L'>; atualizar_preco: Generated<boolean>; margem_lucro: string | null; custo_informado: string | null; pmc: string | null; pmc_em: Date | null; ncm: string | null; cest: string | null; registro_ms: string | null; psicotropico: Generated<boolean>; antimicrobiano: Generated<boolean>; prod_ativo: Generated<boolean>; revisar: Generated<boolean>; versao: Generated<number> };
  rede: { rede_id: Generated<number>; rede: string; demonstracao: Generated<boolean> };
  referencias_fornecedor: { fornecedor_id: number; referencia: string; estabelecimento_id: number; plano_contas_id: number; centro_custo_id: number | null };
  regras_campos: { filial_id: number; campo: string; regra: boolean };
  resumo_vendas_dia: { dia: string; filial_id: number; vendas: number; receita: string; farmacia_popular: string };
  saldos: { produto_id: number; filial_id: number; saldo: string; saldo_valor: string; custo_medio: string | null; ultimo_custo: string | null; saldo_lotes: object | null };
  sessoes: { token_hash: string; usuario_id: number; ultimo_uso: Date };
  solicitacoes_acesso: { solicitacao_id: Generated<number>; filial_id: number; usuario: string; cpf: string; email: string; senha_hash: string; criada_em: Date };
  tentativas_login: { alvo: string; tentativas: number; desde: Date };
  usuario_filiais: { usuario_id: number; filial_id: number };
  usuarios: { usuario_id: Generated<number>; usuario: string; cpf: string; email: string; senha_hash: string; perfil_id: number; ativo: Generated<boolean>; relatorios: Generated<number[]>; linhas_por_pagina: Generated<number>; versao: Generated<number> };
  vendas: { venda_id: Generated<number>; documento: string; filial_id: number; nf_id: string | null; serie_id: string | null; contingencia: Generated<boolean>; venda_data_hora: Date; dia: string; hora: number; cpf_cupom: string | null; farmacia_popular: Generated<boolean>; receita: string; frete: string; cancelado: Generated<boolean>; conteudo_hash: string };
  vendas_canceladas: { documento: string; recebida_em: Date };
  vendedores: { vendedor_id: Generated<number>; vendedor: string; cpf: string; filial_id: number | null; ativo: Generated<boolean>; adm: Generated<boolean>; fator_comissao: Generated<string>; senha_hash: string; senha_fp_cifrada: string | null; acessos: Generated<string[]>; versao: Generated<number> };
}
