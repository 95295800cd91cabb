// The routes that other programs may rely on. The rest serve the panel alone, and change with it.

/** A route is promised when its path starts with one of these. */
const PROMISED = `
  arquivos/{token} loja/ login/ saude
  menu notificacoes/ perfil lojas configLojas/ buscaCadastro filtros/
  cadastros/ fornecedor/ customers/ convenios/ convModeloDesconto/ gravarConvenios
  caixa vendas/ nfe/ relatorios/ precificacao/ ecommerce/ graficos/ estatistica/
  contasPagar/ fechaConvenio/ kit/ tabloide/ campanha/ pedidoConfig pedidos/`;

/** Except for these. */
const PANEL_ONLY = `
  login/instalacao cadastros/solicitacoes/ cadastros/clientes/lgpd/ cadastros/lojas/chave/ cadastros/usuarios/linkSenha
  cadastros/produtos/atribuir cadastros/produtos/unificar cadastros/produtos/historicoPrecos
  nfe/canceladas nfe/recebidas precificacao/desfazer precificacao/volumes ecommerce/produtos/limpar
  relatorios/{relatorio}/ contasPagar/vencimentos fechaConvenio/estornarRecebimento
  pedidos/confirmar pedidos/cotacoes pedidos/embalagem pedidos/layout pedidos/sobras
  pedidos/economia pedidos/emFalta pedidos/orcamento`;

const startsWithAny = (path, prefixes) =>
  prefixes
    .trim()
    .split(/\s+/)
    .some((prefix) => path.startsWith(`/webgestor/api/${prefix}`));

export const isPromised = (path) =>
  startsWithAny(path, PROMISED) && !startsWithAny(path, PANEL_ONLY) && !path.includes('/planilha');
