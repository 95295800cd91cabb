import type { AuditFields } from '@webgestor/server';

export const auditFields: AuditFields = {
  labels: {
    ANALISE_CURVA_ABC: 'Calcular a curva ABC',
    ANALISE_INIBIR_VENDAS_CONVENIO: 'Ignorar vendas de convênio',
    ANALISE_LIMITE_DIAS: 'Limite de dias de venda',
    ANALISE_METODO: 'Método da análise',
    ANALISE_MULTIPLICA_EST_MINIMO: 'Somar o estoque mínimo',
    ANALISE_MULTIPLOS_PEDIDOS: 'Várias sessões de pedido',
    ANALISE_NFE_LISTA_CFOP: 'CFOPs de saída',
    ANALISE_NIVEL_SERVICO: 'Nível de serviço da primeira curva (%)',
    ANALISE_NIVEL_SERVICO_B: 'Nível de serviço da segunda curva (%)',
    ANALISE_NIVEL_SERVICO_C: 'Nível de serviço da terceira curva (%)',
    ANALISE_PESAR_MARGEM: 'Ajustar o nível de serviço pela margem',
    ANALISE_PRAZO_ENTREGA: 'Prazo de entrega (dias)',
    ANALISE_PRODUTOS_EQUIVALENTES: 'Descontar produtos equivalentes',
    ANALISE_ULTIMO_FORNECEDOR: 'Calcular o último fornecedor',
    ANALISE_VERIFICAR_NFE: 'Somar as NF-e de saída',
    cabecalho: 'Cabeçalho',
    codificacao: 'Codificação',
    COTACAO_VALIDADE_DIAS: 'Validade da cotação (dias)',
    extensao: 'Extensão',
    pedido_minimo: 'Pedido mínimo',
    PEDIDO_VALIDADE_DIAS: 'Validade do pedido (dias)',
    prazo_entrega: 'Prazo de entrega (dias)',
    rodape: 'Rodapé',
  },
  choices: {
    ANALISE_METODO: { E: 'Estatístico', M: 'Média simples' },
  },
};
