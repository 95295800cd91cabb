-- The schema of a database that the release of schema 021 made, from pg_dump.
set local check_function_bodies = false;
CREATE EXTENSION IF NOT EXISTS pg_trgm WITH SCHEMA public;
CREATE EXTENSION IF NOT EXISTS unaccent WITH SCHEMA public;
CREATE FUNCTION public.anotar_alteracao() RETURNS trigger
    LANGUAGE plpgsql
    AS $_$
begin
  execute format(
    'insert into alteracoes_pendentes select %L, coalesce(%s, 0), array_agg(%s) from %s linhas where %3$s is not null group by 2',
    tg_argv[0], tg_argv[2], tg_argv[1],
    case tg_op
      when 'INSERT' then 'novas'
      when 'DELETE' then 'antigas'
      else format('(select %1$s, %2$s from novas union select %1$s, %2$s from antigas)', tg_argv[1], tg_argv[2])
    end);
  return null;
end $_$;
CREATE FUNCTION public.busca(texto text) RETURNS text
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN lower(public.unaccent('public.unaccent'::regdictionary, texto));
CREATE FUNCTION public.caixa_do_dia(dia date) RETURNS integer
    LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ((((EXTRACT(year FROM dia) * (10000)::numeric) + (EXTRACT(month FROM dia) * (100)::numeric)) + EXTRACT(day FROM dia)))::integer;
CREATE PROCEDURE public.publicar(IN tabela regclass, IN tipo text, IN registro text, IN loja text DEFAULT 'null::integer'::text)
    LANGUAGE plpgsql
    AS $_$
declare
  evento text[];
begin
  foreach evento slice 1 in array array[
    ['insert', 'new table as novas'], ['update', 'old table as antigas new table as novas'], ['delete', 'old table as antigas']
  ] loop
    execute format(
      'create trigger %I after %s on %s referencing %s for each statement execute function anotar_alteracao(%L, %L, %L)',
      concat_ws('_', tipo, registro, evento[1]), evento[1], tabela, evento[2], tipo, registro, loja);
  end loop;
  execute format(
    'insert into alteracoes_pendentes select %L, coalesce(%s, 0), array_agg(%s) from %s where %3$s is not null group by 2',
    tipo, loja, registro, tabela);
end $_$;
CREATE TABLE public.beneficios (
    beneficio_id integer NOT NULL,
    beneficio text NOT NULL,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.beneficios IS 'benefícios';
CREATE TABLE public.classes_medicamento (
    class_med integer NOT NULL,
    classe text NOT NULL,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.classes_medicamento IS 'classes de medicamento';
CREATE TABLE public.grupos_compra (
    grupo_id integer NOT NULL,
    grupo text NOT NULL,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.grupos_compra IS 'grupos de compras';
CREATE TABLE public.padroes_comissao (
    padrao_comissao_id integer NOT NULL,
    padrao_comissao text NOT NULL,
    percentual numeric(5,2) NOT NULL,
    versao integer DEFAULT 1 NOT NULL,
    CONSTRAINT padroes_comissao_percentual_check CHECK (((percentual >= (0)::numeric) AND (percentual <= (100)::numeric)))
);
COMMENT ON TABLE public.padroes_comissao IS 'padrões de comissão';
CREATE TABLE public.tributacoes (
    cod_tributacao integer NOT NULL,
    tributacao text NOT NULL,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.tributacoes IS 'tributações';
CREATE TABLE public.unidades (
    unidade_id integer NOT NULL,
    unidade text NOT NULL,
    descricao text NOT NULL,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.unidades IS 'unidades de medida';
CREATE FUNCTION public.semear_catalogo() RETURNS void
    LANGUAGE sql
    BEGIN ATOMIC
 INSERT INTO public.padroes_comissao (padrao_comissao, percentual) VALUES ('Sem comissão'::text,0), ('Padrão'::text,1), ('Incentivo'::text,3), ('Campanha'::text,5);
 INSERT INTO public.grupos_compra (grupo) VALUES ('Medicamentos'::text), ('Perfumaria'::text), ('Conveniência'::text);
 INSERT INTO public.tributacoes (tributacao) VALUES ('Substituição tributária'::text), ('Tributado'::text), ('Isento'::text), ('Não tributado'::text);
 INSERT INTO public.beneficios (beneficio) VALUES ('Farmácia Popular'::text), ('Programa de laboratório (PBM)'::text);
 INSERT INTO public.unidades (unidade, descricao) VALUES ('UN'::text,'Unidade'::text), ('CX'::text,'Caixa'::text), ('FR'::text,'Frasco'::text), ('CT'::text,'Cartela'::text), ('AMP'::text,'Ampola'::text), ('BG'::text,'Bisnaga'::text), ('PCT'::text,'Pacote'::text), ('LT'::text,'Lata'::text);
 INSERT INTO public.classes_medicamento (classe) VALUES ('Referência'::text), ('Genérico'::text), ('Similar'::text), ('Biológico'::text), ('Fitoterápico'::text), ('Específico'::text);
END;
CREATE TABLE public.adicionais_categoria (
    tipo_preco_id integer NOT NULL,
    filial_id integer NOT NULL,
    categoria_id integer NOT NULL,
    desc_porc numeric(8,2) NOT NULL,
    valor numeric(14,2) NOT NULL,
    integra_promocao boolean NOT NULL,
    regra_pmc boolean NOT NULL
);
COMMENT ON TABLE public.adicionais_categoria IS 'adicionais de e-commerce por categoria';
CREATE TABLE public.adicionais_produto (
    produto_id integer NOT NULL,
    tipo_preco_id integer NOT NULL,
    filial_id integer NOT NULL,
    integra_promocao boolean NOT NULL,
    desc_porc numeric(8,2) NOT NULL,
    valor numeric(14,2) NOT NULL,
    regra_pmc boolean NOT NULL
);
COMMENT ON TABLE public.adicionais_produto IS 'adicionais de e-commerce por produto';
CREATE TABLE public.ajustes (
    ajuste_id integer NOT NULL,
    filial_id integer NOT NULL,
    produto_id integer NOT NULL,
    motivo text NOT NULL,
    quantidade numeric(18,4) NOT NULL,
    num_lote text,
    observacao text,
    usuario_id integer,
    instante timestamp with time zone NOT NULL,
    estornado_em timestamp with time zone,
    chave text COLLATE pg_catalog."C",
    CONSTRAINT ajustes_motivo_check CHECK ((motivo = ANY (ARRAY['vencimento'::text, 'avaria'::text, 'perda'::text, 'recolhimento'::text, 'consumo'::text, 'devolucao'::text]))),
    CONSTRAINT ajustes_quantidade_check CHECK ((quantidade > (0)::numeric))
);
COMMENT ON TABLE public.ajustes IS 'baixas de estoque';
ALTER TABLE public.ajustes ALTER COLUMN ajuste_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.ajustes_ajuste_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.aliquotas_cmed (
    filial_id integer NOT NULL,
    aliquota text NOT NULL,
    aliquota_generico text NOT NULL,
    alc boolean NOT NULL
);
COMMENT ON TABLE public.aliquotas_cmed IS 'alíquotas de lojas';
CREATE TABLE public.alteracoes (
    tipo text NOT NULL,
    loja integer NOT NULL,
    registro integer NOT NULL,
    posicao bigint NOT NULL
);
CREATE TABLE public.alteracoes_pendentes (
    tipo text NOT NULL,
    loja integer NOT NULL,
    registros integer[] NOT NULL
);
CREATE TABLE public.alteracoes_preco (
    alteracao_id integer NOT NULL,
    instante timestamp with time zone NOT NULL,
    usuario_id integer,
    motivo text NOT NULL,
    documento text
);
COMMENT ON TABLE public.alteracoes_preco IS 'alterações de preço';
ALTER TABLE public.alteracoes_preco ALTER COLUMN alteracao_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.alteracoes_preco_alteracao_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.arquivos_gerados (
    token_hash text NOT NULL,
    nome text NOT NULL,
    conteudo bytea NOT NULL,
    expira_em timestamp with time zone NOT NULL
);
CREATE TABLE public.auditoria (
    auditoria_id bigint NOT NULL,
    instante timestamp with time zone NOT NULL,
    usuario_id integer,
    usuario text NOT NULL,
    acao text NOT NULL,
    entidade text NOT NULL,
    registro text,
    filial_id integer,
    descricao text NOT NULL,
    antes jsonb,
    depois jsonb
);
ALTER TABLE public.auditoria ALTER COLUMN auditoria_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.auditoria_auditoria_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.baixas (
    baixa_id bigint NOT NULL,
    debito_id bigint NOT NULL,
    valor numeric(14,2) NOT NULL,
    recebimento_id bigint,
    estorno_id bigint,
    CONSTRAINT baixas_check CHECK (((recebimento_id IS NULL) <> (estorno_id IS NULL)))
);
ALTER TABLE public.baixas ALTER COLUMN baixa_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.baixas_baixa_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.beneficios ALTER COLUMN beneficio_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.beneficios_beneficio_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.caixas (
    filial_id integer NOT NULL,
    caixa_id integer NOT NULL,
    origem text NOT NULL,
    abertura timestamp with time zone NOT NULL,
    fechamento timestamp with time zone,
    dia_abertura date NOT NULL,
    dia_fechamento date,
    operador_abertura text,
    operador_fechamento text,
    valor_abertura numeric(14,2) DEFAULT 0 NOT NULL,
    recargas numeric(14,2) DEFAULT 0 NOT NULL,
    suprimento numeric(14,2) DEFAULT 0 NOT NULL,
    sangria numeric(14,2) DEFAULT 0 NOT NULL,
    conteudo_hash text,
    versao integer DEFAULT 1 NOT NULL,
    CONSTRAINT caixas_check CHECK ((fechamento >= abertura)),
    CONSTRAINT caixas_origem_check CHECK ((origem = ANY (ARRAY['enviado'::text, 'citado'::text, 'diario'::text]))),
    CONSTRAINT caixas_recargas_check CHECK ((recargas >= (0)::numeric)),
    CONSTRAINT caixas_sangria_check CHECK ((sangria >= (0)::numeric)),
    CONSTRAINT caixas_suprimento_check CHECK ((suprimento >= (0)::numeric)),
    CONSTRAINT caixas_valor_abertura_check CHECK ((valor_abertura >= (0)::numeric))
);
COMMENT ON TABLE public.caixas IS 'caixas';
CREATE TABLE public.campanhas (
    campanha_id integer NOT NULL,
    campanha text NOT NULL,
    ativo boolean NOT NULL,
    horario_inicio text NOT NULL,
    horario_fim text NOT NULL,
    data_encerramento date NOT NULL,
    domingo boolean NOT NULL,
    segunda boolean NOT NULL,
    terca boolean NOT NULL,
    quarta boolean NOT NULL,
    quinta boolean NOT NULL,
    sexta boolean NOT NULL,
    sabado boolean NOT NULL,
    versao integer DEFAULT 1 NOT NULL,
    CONSTRAINT campanhas_check CHECK ((horario_inicio < horario_fim))
);
COMMENT ON TABLE public.campanhas IS 'campanhas';
ALTER TABLE public.campanhas ALTER COLUMN campanha_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.campanhas_campanha_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.categorias (
    categoria_id integer NOT NULL,
    categoria text NOT NULL,
    tipo text NOT NULL,
    fidelidade boolean DEFAULT false NOT NULL,
    versao integer DEFAULT 1 NOT NULL,
    CONSTRAINT categorias_tipo_check CHECK ((tipo = ANY (ARRAY['M'::text, 'P'::text, 'O'::text])))
);
COMMENT ON TABLE public.categorias IS 'categorias';
ALTER TABLE public.categorias ALTER COLUMN categoria_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.categorias_categoria_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.centrais (
    central_id integer NOT NULL,
    filial_id integer NOT NULL,
    central text NOT NULL,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.centrais IS 'centrais de preços';
ALTER TABLE public.centrais ALTER COLUMN central_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.centrais_central_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.centros_custo (
    centro_custo_id integer NOT NULL,
    centro_custo text NOT NULL,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.centros_custo IS 'centros de custo';
ALTER TABLE public.centros_custo ALTER COLUMN centro_custo_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.centros_custo_centro_custo_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.certificados (
    raiz text NOT NULL,
    titular text NOT NULL,
    valido_ate timestamp with time zone NOT NULL,
    segredo text NOT NULL
);
COMMENT ON TABLE public.certificados IS 'certificados digitais';
CREATE TABLE public.chamadas_loja (
    filial_id integer NOT NULL,
    minuto timestamp with time zone NOT NULL,
    chamadas integer NOT NULL
);
CREATE TABLE public.chaves_loja (
    filial_id integer NOT NULL,
    chave_hash text NOT NULL,
    final text NOT NULL,
    criada_em timestamp with time zone NOT NULL
);
COMMENT ON TABLE public.chaves_loja IS 'chaves de lojas';
CREATE TABLE public.classes_abc (
    posicao smallint NOT NULL,
    classe text NOT NULL,
    valor numeric(5,2) NOT NULL,
    CONSTRAINT classes_abc_classe_check CHECK ((classe ~ '^[A-Z]$'::text)),
    CONSTRAINT classes_abc_posicao_check CHECK (((posicao >= 1) AND (posicao <= 3))),
    CONSTRAINT classes_abc_valor_check CHECK (((valor >= (0)::numeric) AND (valor <= (100)::numeric)))
);
COMMENT ON TABLE public.classes_abc IS 'classes da curva ABC';
ALTER TABLE public.classes_medicamento ALTER COLUMN class_med ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.classes_medicamento_class_med_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.clientes (
    cliente_id integer NOT NULL,
    cliente text NOT NULL,
    pessoa text DEFAULT 'F'::text NOT NULL,
    cli_cpf text,
    cli_rg text,
    cli_cartao text,
    cli_data_cadastro date NOT NULL,
    cli_nascimento date,
    cli_sexo text,
    cli_estado_civil text,
    cli_telefone text,
    ddd_celular text,
    cli_celular text,
    cli_email text,
    cli_cep text,
    cli_endereco text,
    cli_numero text,
    cli_complemento text,
    cli_referencia text,
    cli_bairro text,
    cli_cidade text,
    cli_uf text,
    convenio_id integer,
    cli_empresa text,
    cli_chapa text,
    cli_conjuge text,
    cli_pai text,
    cli_mae text,
    responsavel text,
    cli_salario numeric(14,2) DEFAULT 0 NOT NULL,
    cli_limite numeric(14,2) DEFAULT 0 NOT NULL,
    cli_dia_pagamento integer DEFAULT 0 NOT NULL,
    cli_prazo integer DEFAULT 30 NOT NULL,
    permitir_crediario boolean DEFAULT true NOT NULL,
    cli_bloqueado boolean DEFAULT false NOT NULL,
    cli_inativo boolean DEFAULT false NOT NULL,
    cli_especial boolean DEFAULT false NOT NULL,
    cli_cdi boolean DEFAULT false NOT NULL,
    avisos_sms boolean DEFAULT false NOT NULL,
    avisos_email boolean DEFAULT false NOT NULL,
    dias_aviso integer DEFAULT 0 NOT NULL,
    email_clientapp text,
    status_transf text,
    cli_senha_hash text,
    senha_clientapp_hash text,
    cli_observacao text,
    cli_observacao_limpo text,
    filial_id integer,
    integracao_id text,
    anonimizado_em timestamp with time zone,
    versao integer DEFAULT 1 NOT NULL,
    CONSTRAINT clientes_cli_cartao_check CHECK ((cli_cartao ~ '^[0-9]+$'::text)),
    CONSTRAINT clientes_cli_cpf_check CHECK ((cli_cpf ~ '^([0-9]{11}|[0-9A-Z]{12}[0-9]{2})$'::text)),
    CONSTRAINT clientes_cli_dia_pagamento_check CHECK (((cli_dia_pagamento >= 0) AND (cli_dia_pagamento <= 31))),
    CONSTRAINT clientes_cli_estado_civil_check CHECK ((cli_estado_civil = ANY (ARRAY['S'::text, 'C'::text, 'D'::text, 'V'::text, 'U'::text]))),
    CONSTRAINT clientes_cli_limite_check CHECK ((cli_limite >= (0)::numeric)),
    CONSTRAINT clientes_cli_prazo_check CHECK (((cli_prazo >= 0) AND (cli_prazo <= 365))),
    CONSTRAINT clientes_cli_salario_check CHECK ((cli_salario >= (0)::numeric)),
    CONSTRAINT clientes_cli_sexo_check CHECK ((cli_sexo = ANY (ARRAY['M'::text, 'F'::text]))),
    CONSTRAINT clientes_dias_aviso_check CHECK (((dias_aviso >= 0) AND (dias_aviso <= 31))),
    CONSTRAINT clientes_pessoa_check CHECK ((pessoa = ANY (ARRAY['F'::text, 'J'::text])))
);
COMMENT ON TABLE public.clientes IS 'clientes';
ALTER TABLE public.clientes ALTER COLUMN cliente_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.clientes_cliente_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.cmed_edicao (
    publicada_em date NOT NULL,
    vigente_em timestamp with time zone NOT NULL
);
CREATE TABLE public.cmed_medicamentos (
    chave text NOT NULL,
    produto text NOT NULL,
    apresentacao text,
    substancia text,
    laboratorio text,
    cnpj text,
    registro text,
    prod_lista text,
    generico boolean NOT NULL,
    isento_icms boolean NOT NULL,
    gtins text[] NOT NULL,
    pmc jsonb NOT NULL,
    CONSTRAINT cmed_medicamentos_prod_lista_check CHECK ((prod_lista = ANY (ARRAY['+'::text, '-'::text, 'N'::text])))
);
COMMENT ON TABLE public.cmed_medicamentos IS 'tabela CMED';
CREATE TABLE public.codigos_barras (
    gtin text NOT NULL,
    produto_id integer NOT NULL,
    CONSTRAINT codigos_barras_gtin_check CHECK ((gtin ~ '^[0-9]{14}$'::text))
);
CREATE TABLE public.codigos_fornecedor (
    fornecedor_id integer NOT NULL,
    codigo text NOT NULL,
    produto_id integer NOT NULL,
    fator numeric(14,4) NOT NULL,
    CONSTRAINT codigos_fornecedor_fator_check CHECK ((fator > (0)::numeric))
);
COMMENT ON TABLE public.codigos_fornecedor IS 'códigos de fornecedores';
CREATE TABLE public.codigos_loja (
    filial_id integer NOT NULL,
    codigo text NOT NULL,
    produto_id integer NOT NULL
);
COMMENT ON TABLE public.codigos_loja IS 'códigos de lojas';
CREATE TABLE public.colunas_precificacao (
    usuario_id integer NOT NULL,
    datafield text NOT NULL,
    visible boolean NOT NULL,
    posicao_id smallint NOT NULL
);
CREATE TABLE public.condicoes_categoria (
    categoria_id integer NOT NULL,
    filial_id integer NOT NULL,
    padrao_comissao_id integer,
    desconto_maximo numeric(5,2) NOT NULL,
    CONSTRAINT condicoes_categoria_desconto_maximo_check CHECK (((desconto_maximo >= (0)::numeric) AND (desconto_maximo <= (100)::numeric)))
);
COMMENT ON TABLE public.condicoes_categoria IS 'categorias';
CREATE TABLE public.condicoes_compra (
    fornecedor_id integer NOT NULL,
    prazo_entrega integer,
    embalagem integer DEFAULT 1 NOT NULL,
    pedido_minimo numeric(14,2) DEFAULT 0 NOT NULL,
    codigo_smartped text,
    CONSTRAINT condicoes_compra_embalagem_check CHECK (((embalagem >= 1) AND (embalagem <= 9999))),
    CONSTRAINT condicoes_compra_pedido_minimo_check CHECK ((pedido_minimo >= (0)::numeric)),
    CONSTRAINT condicoes_compra_prazo_entrega_check CHECK (((prazo_entrega >= 0) AND (prazo_entrega <= 365)))
);
COMMENT ON TABLE public.condicoes_compra IS 'condições de compra';
CREATE TABLE public.condicoes_fornecedor (
    fornecedor_id integer NOT NULL,
    filial_id integer NOT NULL,
    padrao_comissao_id integer,
    desconto_maximo numeric(5,2) NOT NULL,
    CONSTRAINT condicoes_fornecedor_desconto_maximo_check CHECK (((desconto_maximo >= (0)::numeric) AND (desconto_maximo <= (100)::numeric)))
);
COMMENT ON TABLE public.condicoes_fornecedor IS 'fornecedores';
CREATE TABLE public.config_pedidos (
    nome text NOT NULL,
    parametro text NOT NULL
);
COMMENT ON TABLE public.config_pedidos IS 'configurações de pedidos';
CREATE TABLE public.confirmacoes_nota (
    cab_nota_id integer NOT NULL,
    operacao text NOT NULL,
    confirmada_em timestamp with time zone,
    motivo text,
    CONSTRAINT confirmacoes_nota_operacao_check CHECK ((operacao = ANY (ARRAY['lancamento'::text, 'exclusao'::text])))
);
COMMENT ON TABLE public.confirmacoes_nota IS 'confirmações de notas';
CREATE TABLE public.consultas_sefaz (
    filial_id integer NOT NULL,
    ultimo_nsu bigint DEFAULT 0 NOT NULL,
    proxima_em timestamp with time zone NOT NULL,
    consultada_em timestamp with time zone,
    falha text
);
CREATE TABLE public.contagens (
    contagem_id integer NOT NULL,
    filial_id integer NOT NULL,
    categoria_id integer,
    situacao text DEFAULT 'aberta'::text NOT NULL,
    usuario_id integer,
    aberta_em timestamp with time zone NOT NULL,
    encerrada_em timestamp with time zone,
    CONSTRAINT contagens_situacao_check CHECK ((situacao = ANY (ARRAY['aberta'::text, 'lancada'::text, 'cancelada'::text])))
);
COMMENT ON TABLE public.contagens IS 'contagens de estoque';
ALTER TABLE public.contagens ALTER COLUMN contagem_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.contagens_contagem_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.contagens_loja (
    documento text NOT NULL COLLATE pg_catalog."C",
    filial_id integer NOT NULL,
    conteudo_hash text NOT NULL
);
CREATE TABLE public.contas_pagar (
    contas_pagar_id integer NOT NULL,
    filial_id integer NOT NULL,
    fornecedor_id integer,
    estabelecimento_id integer NOT NULL,
    plano_contas_id integer NOT NULL,
    centro_custo_id integer,
    cab_nota_id integer,
    contpag_num_doc text NOT NULL,
    contpag_referencia text,
    contpag_emissao date NOT NULL,
    contpag_vencimento date NOT NULL,
    contpag_valor numeric(14,2) NOT NULL,
    contpag_datapag date,
    contpag_valorpago numeric(14,2),
    mes_refer smallint NOT NULL,
    ano_refer smallint NOT NULL,
    excluida_em timestamp with time zone,
    versao integer DEFAULT 1 NOT NULL,
    favorecido_id integer,
    despesa_operacional boolean DEFAULT false NOT NULL,
    contpag_valor_antecipado numeric(14,2),
    contpag_observ text,
    linha_digitavel text,
    banco_id integer,
    contpag_transferido numeric(14,2) DEFAULT 0 NOT NULL,
    conta_origem_id integer,
    CONSTRAINT contas_pagar_check CHECK (((contpag_datapag IS NULL) = (contpag_valorpago IS NULL))),
    CONSTRAINT contas_pagar_check1 CHECK ((num_nonnulls(fornecedor_id, favorecido_id) = 1)),
    CONSTRAINT contas_pagar_check2 CHECK (((contpag_transferido = (0)::numeric) OR (contpag_datapag IS NOT NULL))),
    CONSTRAINT contas_pagar_contpag_transferido_check CHECK ((contpag_transferido >= (0)::numeric)),
    CONSTRAINT contas_pagar_contpag_valor_antecipado_check CHECK ((contpag_valor_antecipado > (0)::numeric)),
    CONSTRAINT contas_pagar_contpag_valor_check CHECK ((contpag_valor > (0)::numeric)),
    CONSTRAINT contas_pagar_contpag_valorpago_check CHECK ((contpag_valorpago >= (0)::numeric)),
    CONSTRAINT contas_pagar_mes_refer_check CHECK (((mes_refer >= 1) AND (mes_refer <= 12)))
);
COMMENT ON TABLE public.contas_pagar IS 'contas a pagar';
ALTER TABLE public.contas_pagar ALTER COLUMN contas_pagar_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.contas_pagar_contas_pagar_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.convenios (
    convenio_id integer NOT NULL,
    convenio text NOT NULL,
    conv_razao text,
    conv_cnpj text,
    conv_inscrestadual text,
    conv_cep text,
    conv_endereco text,
    conv_bairro text,
    conv_cidade text,
    conv_uf text,
    conv_email text,
    conv_telefone text,
    conv_fax text,
    conv_observacao text,
    conv_bloqueio boolean DEFAULT false NOT NULL,
    convenio_especial boolean DEFAULT false NOT NULL,
    desconto_parc boolean DEFAULT false NOT NULL,
    conv_dia_fechamento integer DEFAULT 0 NOT NULL,
    filial_id integer,
    versao integer DEFAULT 1 NOT NULL,
    CONSTRAINT convenios_conv_dia_fechamento_check CHECK (((conv_dia_fechamento >= 0) AND (conv_dia_fechamento <= 31)))
);
COMMENT ON TABLE public.convenios IS 'convênios';
ALTER TABLE public.convenios ALTER COLUMN convenio_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.convenios_convenio_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.convites_cotacao (
    convite_id integer NOT NULL,
    cotacao_id integer NOT NULL,
    fornecedor_id integer,
    nome text NOT NULL,
    codigo_smartped text,
    token_hash text,
    token_selado text,
    enviado_em timestamp with time zone,
    respondido_em timestamp with time zone,
    pedido_minimo numeric(14,2) DEFAULT 0 NOT NULL
);
COMMENT ON TABLE public.convites_cotacao IS 'cotações';
ALTER TABLE public.convites_cotacao ALTER COLUMN convite_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.convites_cotacao_convite_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.cotacoes (
    cotacao_id integer NOT NULL,
    sessao_id integer NOT NULL,
    lojas integer[] NOT NULL,
    nome text NOT NULL,
    responsavel text NOT NULL,
    criada_em timestamp with time zone NOT NULL,
    expira_em timestamp with time zone NOT NULL,
    numero_smartped text,
    pendente boolean DEFAULT false NOT NULL
);
COMMENT ON TABLE public.cotacoes IS 'cotações';
ALTER TABLE public.cotacoes ALTER COLUMN cotacao_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.cotacoes_cotacao_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.debitos (
    debito_id bigint NOT NULL,
    cliente_id integer NOT NULL,
    filial_id integer NOT NULL,
    convenio_id integer,
    tipo text NOT NULL,
    venda_id bigint,
    linha integer,
    produto_id integer,
    quantidade numeric(18,4),
    parcela integer,
    parcelas integer,
    descricao text,
    chave_planilha text,
    data_compra date NOT NULL,
    faturavel_em date NOT NULL,
    vencimento date NOT NULL,
    valor numeric(14,2) NOT NULL,
    saldo numeric(14,2) NOT NULL,
    fechamento_conv_id integer,
    valor_faturado numeric(14,2),
    CONSTRAINT debitos_check CHECK (
CASE
    WHEN (tipo = 'estorno'::text) THEN ((saldo >= valor) AND (saldo <= (0)::numeric))
    ELSE ((saldo >= (0)::numeric) AND (saldo <= valor))
END),
    CONSTRAINT debitos_check1 CHECK (((fechamento_conv_id IS NULL) = (valor_faturado IS NULL))),
    CONSTRAINT debitos_tipo_check CHECK ((tipo = ANY (ARRAY['fichario'::text, 'crediario'::text, 'estorno'::text])))
);
COMMENT ON TABLE public.debitos IS 'débitos de clientes';
ALTER TABLE public.debitos ALTER COLUMN debito_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.debitos_debito_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.dependentes (
    dependente_id integer NOT NULL,
    cliente_id integer NOT NULL,
    dependente text NOT NULL
);
ALTER TABLE public.dependentes ALTER COLUMN dependente_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.dependentes_dependente_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.descontos_convenio (
    convenio_id integer NOT NULL,
    categoria_id integer NOT NULL,
    permitir_venda boolean NOT NULL,
    desconto numeric(5,2) NOT NULL,
    mark_up numeric(8,2) NOT NULL,
    CONSTRAINT descontos_convenio_check CHECK (((desconto = (0)::numeric) OR (mark_up = (0)::numeric))),
    CONSTRAINT descontos_convenio_desconto_check CHECK (((desconto >= (0)::numeric) AND (desconto <= (100)::numeric))),
    CONSTRAINT descontos_convenio_mark_up_check CHECK ((mark_up >= (0)::numeric))
);
CREATE TABLE public.descontos_escalonados (
    desconto_escalonado_id integer NOT NULL,
    produto_id integer NOT NULL,
    quantidade integer NOT NULL,
    valor_pacote numeric(14,2) NOT NULL,
    CONSTRAINT descontos_escalonados_quantidade_check CHECK ((quantidade > 0)),
    CONSTRAINT descontos_escalonados_valor_pacote_check CHECK ((valor_pacote > (0)::numeric))
);
COMMENT ON TABLE public.descontos_escalonados IS 'descontos escalonados';
ALTER TABLE public.descontos_escalonados ALTER COLUMN desconto_escalonado_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.descontos_escalonados_desconto_escalonado_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.devolucoes (
    devolucao_id bigint NOT NULL,
    documento text NOT NULL COLLATE pg_catalog."C",
    filial_id integer NOT NULL,
    caixa_id integer NOT NULL,
    venda_citada text COLLATE pg_catalog."C",
    venda_id bigint,
    instante timestamp with time zone NOT NULL,
    dia date NOT NULL,
    hora smallint NOT NULL,
    valor numeric(14,2) NOT NULL,
    valor_vista numeric(14,2) NOT NULL,
    cancelado boolean NOT NULL,
    conteudo_hash text NOT NULL,
    CONSTRAINT devolucoes_check CHECK (((valor_vista >= (0)::numeric) AND (valor_vista <= valor))),
    CONSTRAINT devolucoes_hora_check CHECK (((hora >= 0) AND (hora <= 23)))
);
COMMENT ON TABLE public.devolucoes IS 'devoluções';
ALTER TABLE public.devolucoes ALTER COLUMN devolucao_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.devolucoes_devolucao_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.documentos_sefaz_recusados (
    filial_id integer NOT NULL,
    nsu bigint NOT NULL,
    motivo text NOT NULL,
    conteudo text NOT NULL
);
CREATE TABLE public.embalagens_compra (
    produto_id integer NOT NULL,
    fornecedor_id integer NOT NULL,
    embalagem integer NOT NULL,
    CONSTRAINT embalagens_compra_embalagem_check CHECK (((embalagem >= 1) AND (embalagem <= 9999)))
);
CREATE TABLE public.entregas_ordem (
    ordem_id integer NOT NULL,
    cab_nota_id integer NOT NULL,
    produto_id integer NOT NULL,
    quantidade numeric(18,4) NOT NULL,
    custo_unitario numeric(22,6) NOT NULL,
    CONSTRAINT entregas_ordem_quantidade_check CHECK ((quantidade > (0)::numeric))
);
COMMENT ON TABLE public.entregas_ordem IS 'pedidos de compra';
CREATE TABLE public.estabelecimentos (
    estabelecimento_id integer NOT NULL,
    estabelecimento text NOT NULL,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.estabelecimentos IS 'estabelecimentos';
ALTER TABLE public.estabelecimentos ALTER COLUMN estabelecimento_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.estabelecimentos_estabelecimento_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.faltas (
    falta_id integer NOT NULL,
    filial_id integer NOT NULL,
    numero bigint,
    produto_id integer,
    descricao text,
    quantidade numeric(18,4) NOT NULL,
    vendedor_id integer,
    anotada_em timestamp with time zone NOT NULL,
    CONSTRAINT faltas_check CHECK (((produto_id IS NOT NULL) OR (descricao IS NOT NULL))),
    CONSTRAINT faltas_quantidade_check CHECK ((quantidade > (0)::numeric))
);
COMMENT ON TABLE public.faltas IS 'caderno de faltas';
CREATE TABLE public.faltas_atendidas (
    falta_id integer NOT NULL,
    pedido_id integer,
    descartada boolean DEFAULT false NOT NULL
);
ALTER TABLE public.faltas ALTER COLUMN falta_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.faltas_falta_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.favorecidos (
    favorecido_id integer NOT NULL,
    favorecido text NOT NULL,
    favorecido_documento text,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.favorecidos IS 'favorecidos';
ALTER TABLE public.favorecidos ALTER COLUMN favorecido_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.favorecidos_favorecido_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.fechamentos_convenio (
    fechamento_conv_id integer NOT NULL,
    convenio_id integer NOT NULL,
    data_fechamento date NOT NULL,
    vencimento date NOT NULL,
    valor_fechamento numeric(14,2) NOT NULL,
    data_pagamento date,
    cancelado_em timestamp with time zone,
    CONSTRAINT fechamentos_convenio_check CHECK (((data_pagamento IS NULL) OR (cancelado_em IS NULL))),
    CONSTRAINT fechamentos_convenio_valor_fechamento_check CHECK ((valor_fechamento >= (0)::numeric))
);
COMMENT ON TABLE public.fechamentos_convenio IS 'fechamentos de convênio';
ALTER TABLE public.fechamentos_convenio ALTER COLUMN fechamento_conv_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.fechamentos_convenio_fechamento_conv_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.fidelidade (
    fidelidade_id integer DEFAULT 1 NOT NULL,
    pontos_por_real numeric(8,4) NOT NULL,
    CONSTRAINT fidelidade_fidelidade_id_check CHECK ((fidelidade_id = 1)),
    CONSTRAINT fidelidade_pontos_por_real_check CHECK ((pontos_por_real >= (0)::numeric))
);
COMMENT ON TABLE public.fidelidade IS 'cartão fidelidade';
CREATE TABLE public.filiais (
    filial_id integer NOT NULL,
    fantasia text NOT NULL,
    razao_social text NOT NULL,
    cnpj text NOT NULL,
    inscricao text,
    insc_municipal text,
    cep text,
    endereco text,
    numero text,
    bairro text,
    cidade text,
    estado text NOT NULL,
    fuso text NOT NULL,
    is_central boolean DEFAULT false NOT NULL,
    central_id integer NOT NULL,
    final_integracao timestamp with time zone,
    final_paralela timestamp with time zone,
    contador jsonb DEFAULT '{}'::jsonb NOT NULL,
    versao integer DEFAULT 1 NOT NULL,
    confirma_notas_desde timestamp with time zone,
    CONSTRAINT filiais_cnpj_check CHECK ((cnpj ~ '^[0-9A-Z]{12}[0-9]{2}$'::text)),
    CONSTRAINT filiais_estado_check CHECK ((estado ~ '^[A-Z]{2}$'::text))
);
COMMENT ON TABLE public.filiais IS 'lojas';
ALTER TABLE public.filiais ALTER COLUMN filial_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.filiais_filial_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.fornecedores (
    fornecedor_id integer NOT NULL,
    fornecedor text NOT NULL,
    forn_cnpj text NOT NULL,
    forn_laboratorio boolean DEFAULT false NOT NULL,
    forn_distribuidora boolean DEFAULT false NOT NULL,
    forn_inscrestadual text,
    forn_cep text,
    forn_endereco text,
    forn_ender_num text,
    forn_bairro text,
    forn_cidade text,
    forn_uf text,
    forn_telefone text,
    versao integer DEFAULT 1 NOT NULL,
    forn_contato text,
    forn_fax text,
    forn_celular text,
    forn_email text,
    CONSTRAINT fornecedores_check CHECK ((NOT (forn_laboratorio AND forn_distribuidora)))
);
COMMENT ON TABLE public.fornecedores IS 'fornecedores';
ALTER TABLE public.fornecedores ALTER COLUMN fornecedor_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.fornecedores_fornecedor_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.fotos_clientes (
    cliente_id integer NOT NULL,
    cli_foto text NOT NULL
);
CREATE TABLE public.fusoes_produtos (
    antigo_id integer NOT NULL,
    produto_id integer NOT NULL
);
COMMENT ON TABLE public.fusoes_produtos IS 'produtos unificados';
ALTER TABLE public.grupos_compra ALTER COLUMN grupo_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.grupos_compra_grupo_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE VIEW public.herancas AS
 SELECT f.filial_id,
    origem.filial_id AS origem_id,
    origem.nivel
   FROM ((public.filiais f
     JOIN public.centrais c USING (central_id))
     CROSS JOIN LATERAL ( VALUES (f.filial_id,1), (c.filial_id,2), (( SELECT filiais.filial_id
                   FROM public.filiais
                  WHERE filiais.is_central),3)) origem(filial_id, nivel));
CREATE TABLE public.historico_precos (
    alteracao_id integer NOT NULL,
    produto_id integer NOT NULL,
    filial_id integer NOT NULL,
    campo text NOT NULL,
    anterior numeric(14,2) NOT NULL,
    novo numeric(14,2) NOT NULL,
    anterior_herdado boolean NOT NULL,
    novo_herdado boolean NOT NULL
);
COMMENT ON TABLE public.historico_precos IS 'histórico de preços';
CREATE TABLE public.idempotencia (
    autor text NOT NULL,
    rota text NOT NULL,
    chave text NOT NULL,
    pedido_hash text NOT NULL,
    resposta jsonb,
    criado_em timestamp with time zone NOT NULL
);
CREATE TABLE public.itens_campanha (
    campanha_itens_id integer NOT NULL,
    campanha_id integer NOT NULL,
    filial_id integer NOT NULL,
    produto_id integer NOT NULL,
    valor numeric(14,2) NOT NULL,
    ativo boolean DEFAULT true NOT NULL,
    CONSTRAINT itens_campanha_valor_check CHECK ((valor > (0)::numeric))
);
COMMENT ON TABLE public.itens_campanha IS 'produtos de campanhas';
ALTER TABLE public.itens_campanha ALTER COLUMN campanha_itens_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.itens_campanha_campanha_itens_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.itens_cancelados (
    venda_id bigint NOT NULL,
    linha integer NOT NULL,
    produto_id integer NOT NULL,
    itemvend_quant numeric(18,4) NOT NULL,
    total_tabela numeric(14,2) NOT NULL,
    itemvend_total numeric(14,2) NOT NULL
);
COMMENT ON TABLE public.itens_cancelados IS 'itens cancelados de vendas';
CREATE TABLE public.itens_contagem (
    contagem_id integer NOT NULL,
    linha integer NOT NULL,
    produto_id integer NOT NULL,
    quantidade numeric(18,4) NOT NULL,
    contado_em timestamp with time zone NOT NULL,
    lido_em timestamp with time zone NOT NULL,
    CONSTRAINT itens_contagem_quantidade_check CHECK ((quantidade >= (0)::numeric))
);
COMMENT ON TABLE public.itens_contagem IS 'itens de contagens';
CREATE TABLE public.itens_cotacao (
    cotacao_id integer NOT NULL,
    produto_id integer NOT NULL,
    quantidade integer NOT NULL,
    convite_id integer
);
CREATE TABLE public.itens_devolucao (
    devolucao_id bigint NOT NULL,
    linha integer NOT NULL,
    produto_id integer NOT NULL,
    quantidade numeric(18,4) NOT NULL,
    valor numeric(14,2) NOT NULL,
    linha_venda integer,
    comissao numeric(14,2) DEFAULT 0 NOT NULL,
    CONSTRAINT itens_devolucao_quantidade_check CHECK ((quantidade > (0)::numeric))
);
COMMENT ON TABLE public.itens_devolucao IS 'itens de devoluções';
CREATE TABLE public.itens_kit (
    kit_id integer NOT NULL,
    filial_id integer NOT NULL,
    produto_id integer NOT NULL,
    quantidade integer NOT NULL,
    valor numeric(14,2) NOT NULL,
    desconto numeric(5,2) NOT NULL,
    ativo boolean DEFAULT true NOT NULL,
    CONSTRAINT itens_kit_desconto_check CHECK (((desconto >= (0)::numeric) AND (desconto <= (100)::numeric))),
    CONSTRAINT itens_kit_quantidade_check CHECK ((quantidade > 0)),
    CONSTRAINT itens_kit_valor_check CHECK ((valor > (0)::numeric))
);
COMMENT ON TABLE public.itens_kit IS 'produtos de kits';
CREATE TABLE public.itens_modelo_desconto (
    item_mod_desconto_id integer NOT NULL,
    cab_mod_desconto_id integer NOT NULL,
    categoria_id integer NOT NULL,
    permitir_venda boolean NOT NULL,
    desconto numeric(5,2) NOT NULL,
    mark_up numeric(8,2) NOT NULL,
    CONSTRAINT itens_modelo_desconto_check CHECK (((desconto = (0)::numeric) OR (mark_up = (0)::numeric))),
    CONSTRAINT itens_modelo_desconto_desconto_check CHECK (((desconto >= (0)::numeric) AND (desconto <= (100)::numeric))),
    CONSTRAINT itens_modelo_desconto_mark_up_check CHECK ((mark_up >= (0)::numeric))
);
ALTER TABLE public.itens_modelo_desconto ALTER COLUMN item_mod_desconto_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.itens_modelo_desconto_item_mod_desconto_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.itens_nota (
    cab_nota_id integer NOT NULL,
    linha integer NOT NULL,
    produto_id integer NOT NULL,
    cfop text NOT NULL,
    cst text NOT NULL,
    fator numeric(14,4) NOT NULL,
    item_notas_quant numeric(18,4) NOT NULL,
    item_notas_desconto numeric(14,2) NOT NULL,
    total_item numeric(14,2) NOT NULL,
    total_custo numeric(14,2) NOT NULL,
    prod_prvenda numeric(14,2) NOT NULL,
    lotes jsonb,
    gtin_aprendido text,
    CONSTRAINT itens_nota_fator_check CHECK ((fator > (0)::numeric))
);
COMMENT ON TABLE public.itens_nota IS 'itens de notas fiscais';
CREATE TABLE public.itens_nota_saida (
    chave text NOT NULL COLLATE pg_catalog."C",
    linha integer NOT NULL,
    produto_id integer NOT NULL,
    cfop text NOT NULL,
    tipo text,
    quantidade numeric(18,4) NOT NULL,
    valor numeric(14,2) NOT NULL,
    CONSTRAINT itens_nota_saida_tipo_check CHECK ((tipo = ANY (ARRAY['supplierReturn'::text, 'transferOut'::text])))
);
COMMENT ON TABLE public.itens_nota_saida IS 'itens de notas de saída';
CREATE TABLE public.itens_ordem (
    ordem_id integer NOT NULL,
    produto_id integer NOT NULL,
    quantidade integer NOT NULL,
    preco numeric(14,2),
    CONSTRAINT itens_ordem_quantidade_check CHECK ((quantidade > 0))
);
COMMENT ON TABLE public.itens_ordem IS 'pedidos de compra';
CREATE TABLE public.itens_pedido (
    pedido_id integer NOT NULL,
    produto_id integer NOT NULL,
    pedido_qtpedido integer NOT NULL,
    digitado boolean DEFAULT false NOT NULL,
    tipo_inclusao text,
    vendido numeric(18,4),
    lucro numeric(16,2),
    curva_classe text,
    ultimo_fornecedor_id integer,
    dias_sem_estoque integer,
    prazo_entrega integer,
    demanda numeric(18,4),
    minimo numeric(18,4),
    saldo numeric(18,4),
    equivalentes numeric(18,4),
    em_aberto numeric(18,4),
    a_caminho numeric(18,4),
    embalagem integer,
    CONSTRAINT itens_pedido_pedido_qtpedido_check CHECK (((pedido_qtpedido >= 0) AND (pedido_qtpedido <= 9999))),
    CONSTRAINT itens_pedido_tipo_inclusao_check CHECK ((tipo_inclusao = ANY (ARRAY['C'::text, 'I'::text])))
);
CREATE TABLE public.itens_transferencia (
    transferencia_id integer NOT NULL,
    linha integer NOT NULL,
    produto_id integer NOT NULL,
    quantidade numeric(18,4) NOT NULL,
    valor numeric(16,2),
    lotes jsonb NOT NULL,
    CONSTRAINT itens_transferencia_quantidade_check CHECK ((quantidade > (0)::numeric))
);
COMMENT ON TABLE public.itens_transferencia IS 'itens de transferências';
CREATE TABLE public.itens_venda (
    venda_id bigint NOT NULL,
    linha integer NOT NULL,
    produto_id integer NOT NULL,
    cfop text,
    itemvend_quant numeric(18,4) NOT NULL,
    total_tabela numeric(14,2) NOT NULL,
    itemvend_total numeric(14,2) NOT NULL,
    custo_medio numeric(16,2),
    custo_ultima_compra numeric(16,2),
    subsidio numeric(14,2) DEFAULT 0 NOT NULL,
    comissao numeric(14,2) DEFAULT 0 NOT NULL,
    kit_id integer
);
COMMENT ON TABLE public.itens_venda IS 'itens de vendas';
CREATE TABLE public.kits (
    kit_id integer NOT NULL,
    kit_nome text NOT NULL,
    kit_saldo integer NOT NULL,
    kit_ativo boolean NOT NULL,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.kits IS 'kits';
ALTER TABLE public.kits ALTER COLUMN kit_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.kits_kit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.kits_vendidos (
    venda_id bigint NOT NULL,
    kit_id integer NOT NULL,
    quantidade integer NOT NULL
);
COMMENT ON TABLE public.kits_vendidos IS 'vendas de kits';
CREATE TABLE public.layouts_pedido (
    formato text NOT NULL,
    fornecedor_id integer,
    layout jsonb NOT NULL
);
COMMENT ON TABLE public.layouts_pedido IS 'layouts de arquivos de pedido';
CREATE TABLE public.linhas_devolvidas (
    venda_id bigint,
    devolucao_id bigint NOT NULL,
    filial_id integer NOT NULL,
    dia date NOT NULL,
    hora smallint NOT NULL,
    vendedor_id integer,
    cliente_id integer,
    convenio_id integer,
    delivery boolean NOT NULL,
    farmacia_popular boolean NOT NULL,
    produto_id integer NOT NULL,
    cfop text,
    quantidade numeric(18,4) NOT NULL,
    total_tabela numeric(14,2) NOT NULL,
    receita numeric(14,2) NOT NULL,
    custo_medio numeric(16,2),
    custo_ultima_compra numeric(16,2),
    comissao numeric(14,2) NOT NULL
);
CREATE TABLE public.links_senha (
    token_hash text NOT NULL,
    usuario_id integer NOT NULL,
    expira_em timestamp with time zone NOT NULL
);
CREATE TABLE public.manifestacoes (
    chave text NOT NULL,
    evento text NOT NULL,
    instante timestamp with time zone NOT NULL,
    protocolo text,
    CONSTRAINT manifestacoes_evento_check CHECK ((evento = ANY (ARRAY['210210'::text, '210200'::text, '210220'::text, '210240'::text])))
);
COMMENT ON TABLE public.manifestacoes IS 'manifestações';
CREATE TABLE public.migracoes (
    nome text NOT NULL
);
CREATE TABLE public.modelos_desconto (
    cab_mod_desconto_id integer NOT NULL,
    descricao text NOT NULL,
    comentario text
);
COMMENT ON TABLE public.modelos_desconto IS 'modelos de desconto';
ALTER TABLE public.modelos_desconto ALTER COLUMN cab_mod_desconto_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.modelos_desconto_cab_mod_desconto_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.movimentos (
    filial_id integer NOT NULL,
    produto_id integer NOT NULL,
    instante timestamp with time zone NOT NULL,
    ordem smallint NOT NULL,
    documento text NOT NULL COLLATE pg_catalog."C",
    linha integer NOT NULL,
    tipo text NOT NULL,
    quantidade numeric(18,4) NOT NULL,
    valor_informado numeric(16,2),
    custo_informado numeric(18,6),
    origem_documento text COLLATE pg_catalog."C",
    origem_linha integer,
    lotes jsonb,
    variacao numeric(18,4) NOT NULL,
    valor numeric(16,2),
    saldo numeric(18,4) NOT NULL,
    saldo_valor numeric(16,2) NOT NULL,
    custo_medio numeric(22,6),
    ultimo_custo numeric(22,6),
    saldo_lotes jsonb,
    CONSTRAINT movimentos_quantidade_check CHECK ((quantidade >= (0)::numeric)),
    CONSTRAINT movimentos_tipo_check CHECK ((tipo = ANY (ARRAY['purchase'::text, 'free'::text, 'transferIn'::text, 'sale'::text, 'supplierReturn'::text, 'writeOff'::text, 'transferOut'::text, 'customerReturn'::text, 'count'::text])))
);
COMMENT ON TABLE public.movimentos IS 'movimentos de estoque';
CREATE TABLE public.movimentos_estornados (
    estorno_id bigint NOT NULL,
    estornado_em timestamp with time zone NOT NULL,
    usuario_id integer,
    movimento jsonb NOT NULL
);
COMMENT ON TABLE public.movimentos_estornados IS 'estornos de estoque';
ALTER TABLE public.movimentos_estornados ALTER COLUMN estorno_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.movimentos_estornados_estorno_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.notas (
    cab_nota_id integer NOT NULL,
    chave text NOT NULL,
    filial_id integer NOT NULL,
    fornecedor_id integer NOT NULL,
    entrada timestamp with time zone NOT NULL,
    data_recebimento date NOT NULL,
    valor_compra numeric(14,2) NOT NULL,
    data_lancamento timestamp with time zone NOT NULL,
    usuario_id integer,
    excluida_em timestamp with time zone
);
COMMENT ON TABLE public.notas IS 'notas fiscais lançadas';
ALTER TABLE public.notas ALTER COLUMN cab_nota_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.notas_cab_nota_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.notas_canceladas (
    chave text NOT NULL,
    recebida_em timestamp with time zone NOT NULL,
    ciente_em timestamp with time zone
);
CREATE VIEW public.notas_pendentes AS
 SELECT n.cab_nota_id,
    o.operacao,
    COALESCE(c.motivo, ''::text) AS motivo
   FROM (((public.notas n
     JOIN public.filiais f ON (((f.filial_id = n.filial_id) AND (f.confirma_notas_desde <= COALESCE(n.excluida_em, n.data_lancamento)))))
     CROSS JOIN LATERAL ( SELECT
                CASE
                    WHEN (n.excluida_em IS NULL) THEN 'lancamento'::text
                    ELSE 'exclusao'::text
                END AS operacao) o)
     LEFT JOIN public.confirmacoes_nota c ON (((c.cab_nota_id = n.cab_nota_id) AND (c.operacao = o.operacao))))
  WHERE (c.confirmada_em IS NULL);
CREATE TABLE public.notas_recebidas (
    chave text NOT NULL,
    filial_id integer NOT NULL,
    nota_fiscal text NOT NULL,
    emitente_cnpj text NOT NULL,
    emitente text NOT NULL,
    emissao timestamp with time zone NOT NULL,
    valor_total numeric(14,2) NOT NULL,
    autorizada boolean NOT NULL,
    xml bytea NOT NULL,
    recebida_em timestamp with time zone NOT NULL,
    descartada_em timestamp with time zone
);
COMMENT ON TABLE public.notas_recebidas IS 'notas recebidas';
CREATE TABLE public.notas_saida (
    chave text NOT NULL COLLATE pg_catalog."C",
    filial_id integer NOT NULL,
    nota_fiscal text NOT NULL,
    destinatario_cnpj text,
    emissao timestamp with time zone NOT NULL,
    dia date NOT NULL,
    valor_total numeric(14,2) NOT NULL,
    cancelado boolean NOT NULL
);
COMMENT ON TABLE public.notas_saida IS 'notas de saída';
CREATE TABLE public.notificacoes (
    notificacao_id integer NOT NULL,
    titulo text NOT NULL,
    mensagem text NOT NULL,
    intervalo_notificacao integer DEFAULT 0 NOT NULL,
    ativa boolean DEFAULT true NOT NULL,
    versao integer DEFAULT 1 NOT NULL,
    CONSTRAINT notificacoes_intervalo_notificacao_check CHECK ((intervalo_notificacao >= 0))
);
COMMENT ON TABLE public.notificacoes IS 'notificações';
ALTER TABLE public.notificacoes ALTER COLUMN notificacao_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.notificacoes_notificacao_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.ordens_compra (
    ordem_id integer NOT NULL,
    filial_id integer NOT NULL,
    fornecedor_id integer NOT NULL,
    sessao_id integer,
    usuario text NOT NULL,
    confirmada_em timestamp with time zone NOT NULL,
    expira_em timestamp with time zone NOT NULL,
    cancelada_em timestamp with time zone
);
COMMENT ON TABLE public.ordens_compra IS 'pedidos de compra';
ALTER TABLE public.ordens_compra ALTER COLUMN ordem_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.ordens_compra_ordem_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.padroes_comissao ALTER COLUMN padrao_comissao_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.padroes_comissao_padrao_comissao_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.pagamentos_venda (
    venda_id bigint NOT NULL,
    forma text NOT NULL,
    valor numeric(14,2) NOT NULL
);
CREATE TABLE public.pedidos (
    pedido_id integer NOT NULL,
    sessao_id integer NOT NULL,
    filial_id integer NOT NULL,
    data_inicio date,
    data_final date,
    dias integer,
    nivel_servico integer,
    soma_minimo boolean DEFAULT false NOT NULL
);
COMMENT ON TABLE public.pedidos IS 'pedidos em preparo';
CREATE TABLE public.pedidos_backup (
    token_hash text NOT NULL,
    expira_em timestamp with time zone NOT NULL
);
ALTER TABLE public.pedidos ALTER COLUMN pedido_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.pedidos_pedido_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.perfis (
    perfil_id integer NOT NULL,
    nome_perfil text NOT NULL,
    administrador boolean DEFAULT false NOT NULL,
    permissoes text[] DEFAULT '{}'::text[] NOT NULL,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.perfis IS 'perfis';
ALTER TABLE public.perfis ALTER COLUMN perfil_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.perfis_perfil_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.plano_contas (
    plano_contas_id integer NOT NULL,
    plano_contas text NOT NULL,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.plano_contas IS 'plano de contas';
ALTER TABLE public.plano_contas ALTER COLUMN plano_contas_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.plano_contas_plano_contas_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.pontos (
    ponto_id bigint NOT NULL,
    cliente_id integer NOT NULL,
    filial_id integer,
    instante timestamp with time zone NOT NULL,
    tipo text NOT NULL,
    pontos integer NOT NULL,
    venda_id bigint,
    base numeric(14,2),
    taxa numeric(8,4),
    linhas integer[],
    premio_id integer,
    motivo text,
    usuario text,
    CONSTRAINT pontos_tipo_check CHECK ((tipo = ANY (ARRAY['compra'::text, 'devolucao'::text, 'cancelamento'::text, 'ajuste'::text, 'resgate'::text, 'planilha'::text])))
);
COMMENT ON TABLE public.pontos IS 'extratos de pontos';
ALTER TABLE public.pontos ALTER COLUMN ponto_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.pontos_ponto_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.precificacoes (
    cab_precificacao_id integer NOT NULL,
    filial_id integer NOT NULL,
    data_precificacao timestamp with time zone NOT NULL,
    usuario_id integer,
    filtro text NOT NULL,
    alteracoes integer[] NOT NULL,
    precos integer NOT NULL,
    desfeita_em timestamp with time zone
);
COMMENT ON TABLE public.precificacoes IS 'precificações';
ALTER TABLE public.precificacoes ALTER COLUMN cab_precificacao_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.precificacoes_cab_precificacao_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.precos (
    produto_id integer NOT NULL,
    filial_id integer NOT NULL,
    prod_prvenda numeric(14,2),
    prod_prpromocao numeric(14,2),
    prod_prcrediario numeric(14,2),
    prod_prfidelidade numeric(14,2),
    padrao_comissao_id integer,
    desconto_maximo numeric(5,2),
    CONSTRAINT precos_desconto_maximo_check CHECK (((desconto_maximo >= (0)::numeric) AND (desconto_maximo <= (100)::numeric))),
    CONSTRAINT precos_prod_prcrediario_check CHECK ((prod_prcrediario >= (0)::numeric)),
    CONSTRAINT precos_prod_prfidelidade_check CHECK ((prod_prfidelidade >= (0)::numeric)),
    CONSTRAINT precos_prod_prpromocao_check CHECK ((prod_prpromocao >= (0)::numeric)),
    CONSTRAINT precos_prod_prvenda_check CHECK ((prod_prvenda >= (0)::numeric))
);
COMMENT ON TABLE public.precos IS 'produtos';
CREATE TABLE public.precos_cotacao (
    convite_id integer NOT NULL,
    produto_id integer NOT NULL,
    preco numeric(14,2) NOT NULL,
    em_estoque boolean DEFAULT true NOT NULL,
    qtd_minima integer DEFAULT 0 NOT NULL,
    prazo integer DEFAULT 0 NOT NULL,
    CONSTRAINT precos_cotacao_preco_check CHECK ((preco > (0)::numeric))
);
CREATE TABLE public.produtos (
    produto_id integer NOT NULL,
    produto text NOT NULL,
    apresentacao text,
    cod_barras text,
    cod_barras_hospitalar text,
    categoria_id integer,
    fornecedor_id integer,
    prod_unidade text DEFAULT 'UN'::text NOT NULL,
    hospitalar numeric(14,4) DEFAULT 1 NOT NULL,
    tipo_preco text DEFAULT 'L'::text NOT NULL,
    atualizar_preco boolean DEFAULT true NOT NULL,
    margem_lucro numeric(10,2),
    custo_informado numeric(18,6),
    pmc numeric(14,2),
    pmc_em timestamp with time zone,
    ncm text,
    cest text,
    registro_ms text,
    psicotropico boolean DEFAULT false NOT NULL,
    antimicrobiano boolean DEFAULT false NOT NULL,
    prod_ativo boolean DEFAULT true NOT NULL,
    revisar boolean DEFAULT false NOT NULL,
    versao integer DEFAULT 1 NOT NULL,
    subcategoria_id integer,
    cod_tributacao integer,
    grupo_compra_id integer,
    beneficio_id integer,
    class_med integer,
    prod_estminimo numeric(14,4) DEFAULT 0 NOT NULL,
    prod_prfarmapop numeric(14,2),
    prod_prfarmapop_bf numeric(14,2),
    quant_comp_ml numeric(14,4),
    gerar_comissao_fp boolean DEFAULT false NOT NULL,
    autorizado_fpbf boolean DEFAULT false NOT NULL,
    uso_continuo boolean DEFAULT false NOT NULL,
    duracao integer,
    lista text,
    sngpc_unidade smallint,
    prod_lista text,
    cst_pis text,
    cst_cofins text,
    natureza_receita_pis_cofins text,
    imposto_aliq numeric(5,2),
    aliq_icms_deson numeric(5,2),
    tributacao_monofasica boolean DEFAULT false NOT NULL,
    texto_busca text GENERATED ALWAYS AS (public.busca(((produto || ' '::text) || COALESCE(apresentacao, ''::text)))) STORED NOT NULL,
    CONSTRAINT produtos_custo_informado_check CHECK ((custo_informado > (0)::numeric)),
    CONSTRAINT produtos_hospitalar_check CHECK ((hospitalar > (0)::numeric)),
    CONSTRAINT produtos_pmc_check CHECK ((pmc > (0)::numeric)),
    CONSTRAINT produtos_prod_estminimo_check CHECK ((prod_estminimo >= (0)::numeric)),
    CONSTRAINT produtos_prod_lista_check CHECK ((prod_lista = ANY (ARRAY['+'::text, '-'::text, 'N'::text]))),
    CONSTRAINT produtos_sngpc_unidade_check CHECK ((sngpc_unidade = ANY (ARRAY[1, 2]))),
    CONSTRAINT produtos_tipo_preco_check CHECK ((tipo_preco = ANY (ARRAY['M'::text, 'L'::text])))
);
COMMENT ON TABLE public.produtos IS 'produtos';
CREATE TABLE public.tetos_cmed (
    produto_id integer NOT NULL,
    filial_id integer NOT NULL,
    pmc numeric(14,2),
    pmc_em timestamp with time zone,
    anterior numeric(14,2),
    preco_anterior numeric(14,2) NOT NULL,
    retido numeric(14,2),
    ambiguo boolean NOT NULL,
    CONSTRAINT tetos_cmed_pmc_check CHECK ((pmc > (0)::numeric))
);
COMMENT ON TABLE public.tetos_cmed IS 'tetos da CMED';
CREATE VIEW public.precos_vigentes AS
 SELECT p.produto_id,
    f.filial_id,
    c.filial_id AS central_filial_id,
    COALESCE(own.prod_prvenda, central.prod_prvenda, head.prod_prvenda, 0.00) AS prod_prvenda,
    COALESCE(own.prod_prpromocao, central.prod_prpromocao, head.prod_prpromocao, 0.00) AS prod_prpromocao,
    COALESCE(central.prod_prvenda, head.prod_prvenda, 0.00) AS preco_matriz,
    COALESCE(own.prod_prcrediario, central.prod_prcrediario, head.prod_prcrediario, 0.00) AS prod_prcrediario,
    COALESCE(own.prod_prfidelidade, central.prod_prfidelidade, head.prod_prfidelidade, 0.00) AS prod_prfidelidade,
    COALESCE(own.padrao_comissao_id, central.padrao_comissao_id, head.padrao_comissao_id) AS padrao_comissao_id,
    COALESCE(own.desconto_maximo, central.desconto_maximo, head.desconto_maximo, 0.00) AS desconto_maximo,
    COALESCE(( SELECT t.pmc
           FROM public.tetos_cmed t
          WHERE (((t.produto_id = p.produto_id) AND (t.filial_id = f.filial_id)) AND (t.pmc_em >= COALESCE(p.pmc_em, '-infinity'::timestamp with time zone)))), p.pmc) AS pmc
   FROM (((((public.produtos p
     CROSS JOIN public.filiais f)
     JOIN public.centrais c ON ((c.central_id = f.central_id)))
     LEFT JOIN public.precos own ON (((own.produto_id = p.produto_id) AND (own.filial_id = f.filial_id))))
     LEFT JOIN public.precos central ON (((central.produto_id = p.produto_id) AND (central.filial_id = c.filial_id))))
     LEFT JOIN public.precos head ON (((head.produto_id = p.produto_id) AND (head.filial_id = ( SELECT filiais.filial_id
           FROM public.filiais
          WHERE filiais.is_central)))));
COMMENT ON COLUMN public.precos_vigentes.padrao_comissao_id IS 'nullable';
COMMENT ON COLUMN public.precos_vigentes.pmc IS 'nullable';
CREATE TABLE public.premios (
    premio_id integer NOT NULL,
    premio text NOT NULL,
    num_pontos integer NOT NULL,
    saldo integer NOT NULL,
    versao integer DEFAULT 1 NOT NULL,
    CONSTRAINT premios_num_pontos_check CHECK ((num_pontos > 0)),
    CONSTRAINT premios_saldo_check CHECK ((saldo >= 0))
);
COMMENT ON TABLE public.premios IS 'prêmios';
ALTER TABLE public.premios ALTER COLUMN premio_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.premios_premio_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.produto_substancias (
    produto_id integer NOT NULL,
    substancia_id integer NOT NULL
);
COMMENT ON TABLE public.produto_substancias IS 'substâncias de produtos';
ALTER TABLE public.produtos ALTER COLUMN produto_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.produtos_produto_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.produtos_relacionados (
    produto_id integer NOT NULL,
    produto_id_relacionado integer NOT NULL,
    CONSTRAINT produtos_relacionados_check CHECK ((produto_id <> produto_id_relacionado))
);
COMMENT ON TABLE public.produtos_relacionados IS 'produtos relacionados';
CREATE TABLE public.promocoes (
    produto_id integer NOT NULL,
    filial_id integer NOT NULL,
    promocao_permanente boolean NOT NULL,
    inicio_promocao date,
    termino_promocao date,
    promocao_pague smallint NOT NULL,
    promocao_leve smallint NOT NULL,
    tipo_preco_promocao_pl text NOT NULL,
    promocao_vista boolean NOT NULL,
    promocao_convenio boolean NOT NULL,
    CONSTRAINT promocoes_check CHECK ((((inicio_promocao IS NULL) = (termino_promocao IS NULL)) AND (inicio_promocao <= termino_promocao))),
    CONSTRAINT promocoes_check1 CHECK (((promocao_pague < promocao_leve) OR ((promocao_pague = 0) AND (promocao_leve = 0)))),
    CONSTRAINT promocoes_tipo_preco_promocao_pl_check CHECK ((tipo_preco_promocao_pl = ANY (ARRAY['V'::text, 'P'::text])))
);
COMMENT ON TABLE public.promocoes IS 'promoções de produtos';
CREATE VIEW public.promocoes_vigentes AS
 SELECT p.produto_id,
    f.filial_id,
    COALESCE(t.promocao_permanente, true) AS promocao_permanente,
    t.inicio_promocao,
    t.termino_promocao,
    COALESCE(t.promocao_pague, (0)::smallint) AS promocao_pague,
    COALESCE(t.promocao_leve, (0)::smallint) AS promocao_leve,
    COALESCE(t.tipo_preco_promocao_pl, 'V'::text) AS tipo_preco_promocao_pl,
    COALESCE(t.promocao_vista, false) AS promocao_vista,
    COALESCE(t.promocao_convenio, false) AS promocao_convenio
   FROM (((public.produtos p
     CROSS JOIN public.filiais f)
     JOIN public.centrais c ON ((c.central_id = f.central_id)))
     LEFT JOIN LATERAL ( SELECT t_1.produto_id,
            t_1.filial_id,
            t_1.promocao_permanente,
            t_1.inicio_promocao,
            t_1.termino_promocao,
            t_1.promocao_pague,
            t_1.promocao_leve,
            t_1.tipo_preco_promocao_pl,
            t_1.promocao_vista,
            t_1.promocao_convenio
           FROM public.promocoes t_1
          WHERE ((t_1.produto_id = p.produto_id) AND (t_1.filial_id = ANY (ARRAY[f.filial_id, c.filial_id, ( SELECT filiais.filial_id
                   FROM public.filiais
                  WHERE filiais.is_central)])))
          ORDER BY (t_1.filial_id <> f.filial_id), (t_1.filial_id <> c.filial_id)
         LIMIT 1) t ON (true));
COMMENT ON COLUMN public.promocoes_vigentes.inicio_promocao IS 'nullable';
COMMENT ON COLUMN public.promocoes_vigentes.termino_promocao IS 'nullable';
CREATE TABLE public.recebimentos (
    recebimento_id bigint NOT NULL,
    cliente_id integer NOT NULL,
    filial_id integer NOT NULL,
    caixa_id integer,
    documento text,
    fechamento_conv_id integer,
    instante timestamp with time zone NOT NULL,
    dia date NOT NULL,
    forma text NOT NULL,
    valor numeric(14,2) NOT NULL,
    desconto numeric(14,2) NOT NULL,
    outras_lojas numeric(14,2) NOT NULL,
    estornado_em timestamp with time zone,
    CONSTRAINT recebimentos_check CHECK (((outras_lojas >= (0)::numeric) AND (outras_lojas <= valor))),
    CONSTRAINT recebimentos_desconto_check CHECK ((desconto >= (0)::numeric)),
    CONSTRAINT recebimentos_valor_check CHECK ((valor >= (0)::numeric))
);
COMMENT ON TABLE public.recebimentos IS 'recebimentos de clientes';
ALTER TABLE public.recebimentos ALTER COLUMN recebimento_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.recebimentos_recebimento_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.rede (
    rede_id integer DEFAULT 1 NOT NULL,
    rede text NOT NULL,
    demonstracao boolean DEFAULT false NOT NULL,
    CONSTRAINT rede_rede_id_check CHECK ((rede_id = 1))
);
COMMENT ON TABLE public.rede IS 'rede';
CREATE TABLE public.referencias_fornecedor (
    fornecedor_id integer NOT NULL,
    referencia text NOT NULL,
    estabelecimento_id integer NOT NULL,
    plano_contas_id integer NOT NULL,
    centro_custo_id integer
);
COMMENT ON TABLE public.referencias_fornecedor IS 'referências de fornecedores';
CREATE TABLE public.regras_campos (
    filial_id integer NOT NULL,
    campo text NOT NULL,
    regra boolean NOT NULL
);
CREATE TABLE public.remessas (
    filial_id integer NOT NULL,
    fornecedor_id integer NOT NULL,
    filtros jsonb NOT NULL
);
CREATE TABLE public.resumo_pagamentos (
    mensal boolean NOT NULL,
    dia date NOT NULL,
    filial_id integer NOT NULL,
    forma text NOT NULL,
    pagamentos integer NOT NULL,
    valor numeric(16,2) NOT NULL
);
CREATE TABLE public.resumo_produtos (
    mensal boolean NOT NULL,
    dia date NOT NULL,
    produto_id integer NOT NULL,
    faixa integer NOT NULL,
    linhas integer NOT NULL,
    vendas integer NOT NULL,
    quantidade numeric(18,4) NOT NULL,
    total_tabela numeric(16,2) NOT NULL,
    receita numeric(16,2) NOT NULL,
    custo_medio numeric(16,2) NOT NULL,
    custo_ultima_compra numeric(16,2) NOT NULL,
    sem_custo numeric(16,2) NOT NULL
);
CREATE TABLE public.resumo_vendas (
    corte text NOT NULL COLLATE pg_catalog."C",
    mensal boolean NOT NULL,
    dia date NOT NULL,
    filial_id integer NOT NULL,
    chave integer NOT NULL,
    linhas integer NOT NULL,
    vendas integer NOT NULL,
    quantidade numeric(18,4) NOT NULL,
    total_tabela numeric(16,2) NOT NULL,
    receita numeric(16,2) NOT NULL,
    custo_medio numeric(16,2) NOT NULL,
    custo_ultima_compra numeric(16,2) NOT NULL,
    comissao numeric(16,2) NOT NULL,
    sem_custo numeric(16,2) NOT NULL,
    devolvido numeric(16,2) NOT NULL,
    de_delivery numeric(16,2) NOT NULL,
    de_farmacia_popular numeric(16,2) NOT NULL,
    CONSTRAINT resumo_vendas_corte_check CHECK ((corte = ANY (ARRAY['loja'::text, 'hora'::text, 'vendedor_id'::text, 'convenio_id'::text])))
);
CREATE TABLE public.resumo_vendas_dia (
    dia date NOT NULL,
    filial_id integer NOT NULL,
    vendas integer NOT NULL,
    receita numeric(16,2) NOT NULL,
    farmacia_popular numeric(16,2) NOT NULL,
    canceladas integer DEFAULT 0 NOT NULL,
    convenio numeric(16,2) DEFAULT 0 NOT NULL,
    devolucoes numeric(16,2) DEFAULT 0 NOT NULL
);
CREATE TABLE public.resumos_nfe (
    chave text NOT NULL,
    filial_id integer NOT NULL,
    emitente text NOT NULL,
    emissao timestamp with time zone NOT NULL,
    valor_total numeric(14,2) NOT NULL
);
COMMENT ON TABLE public.resumos_nfe IS 'resumos de notas';
CREATE TABLE public.saldos (
    produto_id integer NOT NULL,
    filial_id integer NOT NULL,
    saldo numeric(18,4) NOT NULL,
    saldo_valor numeric(16,2) NOT NULL,
    custo_medio numeric(22,6),
    ultimo_custo numeric(22,6),
    saldo_lotes jsonb
);
COMMENT ON TABLE public.saldos IS 'saldos de estoque';
CREATE TABLE public.sessoes (
    token_hash text NOT NULL,
    usuario_id integer NOT NULL,
    ultimo_uso timestamp with time zone NOT NULL
);
CREATE TABLE public.sessoes_pedido (
    pedidos_sessao_id integer NOT NULL,
    dt_inicio timestamp with time zone NOT NULL,
    usuario text NOT NULL
);
COMMENT ON TABLE public.sessoes_pedido IS 'sessões de pedido';
ALTER TABLE public.sessoes_pedido ALTER COLUMN pedidos_sessao_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.sessoes_pedido_pedidos_sessao_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.solicitacoes_acesso (
    solicitacao_id integer NOT NULL,
    filial_id integer NOT NULL,
    usuario text NOT NULL,
    cpf text NOT NULL,
    email text NOT NULL,
    senha_hash text NOT NULL,
    criada_em timestamp with time zone NOT NULL
);
COMMENT ON TABLE public.solicitacoes_acesso IS 'solicitações de acesso';
ALTER TABLE public.solicitacoes_acesso ALTER COLUMN solicitacao_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.solicitacoes_acesso_solicitacao_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.subcategorias (
    subcategoria_id integer NOT NULL,
    subcategoria text NOT NULL,
    categoria_id integer,
    desconto numeric(5,2) DEFAULT 0 NOT NULL,
    versao integer DEFAULT 1 NOT NULL,
    CONSTRAINT subcategorias_desconto_check CHECK (((desconto >= (0)::numeric) AND (desconto <= (100)::numeric)))
);
COMMENT ON TABLE public.subcategorias IS 'subcategorias';
ALTER TABLE public.subcategorias ALTER COLUMN subcategoria_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.subcategorias_subcategoria_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.substancias (
    substancia_id integer NOT NULL,
    substancia text NOT NULL,
    lista text,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.substancias IS 'substâncias';
ALTER TABLE public.substancias ALTER COLUMN substancia_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.substancias_substancia_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.tabloide_lojas (
    tabloid_id integer NOT NULL,
    filial_id integer NOT NULL
);
COMMENT ON TABLE public.tabloide_lojas IS 'lojas de tabloides';
CREATE TABLE public.tabloide_produtos (
    tabloid_id integer NOT NULL,
    produto_id integer NOT NULL,
    preco_tabloid numeric(14,2) NOT NULL,
    CONSTRAINT tabloide_produtos_preco_tabloid_check CHECK ((preco_tabloid > (0)::numeric))
);
COMMENT ON TABLE public.tabloide_produtos IS 'produtos de tabloides';
CREATE TABLE public.tabloides (
    tabloid_id integer NOT NULL,
    tabloid text NOT NULL,
    inicio_promocao date NOT NULL,
    termino_promocao date NOT NULL,
    estado text NOT NULL,
    ativo boolean DEFAULT true NOT NULL,
    data_cadastro date NOT NULL,
    versao integer DEFAULT 1 NOT NULL,
    CONSTRAINT tabloides_check CHECK ((inicio_promocao <= termino_promocao))
);
COMMENT ON TABLE public.tabloides IS 'tabloides';
ALTER TABLE public.tabloides ALTER COLUMN tabloid_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.tabloides_tabloid_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.tarefas (
    nome text NOT NULL,
    proxima_em timestamp with time zone NOT NULL,
    ultima_em timestamp with time zone,
    erro text
);
CREATE TABLE public.tentativas_login (
    alvo text NOT NULL,
    tentativas integer NOT NULL,
    desde timestamp with time zone NOT NULL
);
CREATE TABLE public.tipos_preco (
    tipo_preco_id integer NOT NULL,
    descricao text NOT NULL,
    versao integer DEFAULT 1 NOT NULL
);
COMMENT ON TABLE public.tipos_preco IS 'tipos de preço';
ALTER TABLE public.tipos_preco ALTER COLUMN tipo_preco_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.tipos_preco_tipo_preco_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.transferencias (
    transferencia_id integer NOT NULL,
    origem_id integer NOT NULL,
    destino_id integer NOT NULL,
    observacao text,
    usuario_id integer,
    enviada_em timestamp with time zone NOT NULL,
    recebida_em timestamp with time zone,
    cancelada_em timestamp with time zone,
    chave text COLLATE pg_catalog."C",
    recebida_pela_nota boolean DEFAULT false NOT NULL,
    CONSTRAINT transferencias_check CHECK ((destino_id <> origem_id)),
    CONSTRAINT transferencias_check1 CHECK ((recebida_em >= enviada_em)),
    CONSTRAINT transferencias_check2 CHECK (((cancelada_em IS NULL) OR (recebida_em IS NULL)))
);
COMMENT ON TABLE public.transferencias IS 'transferências';
ALTER TABLE public.transferencias ALTER COLUMN transferencia_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.transferencias_transferencia_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.tributacoes ALTER COLUMN cod_tributacao ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.tributacoes_cod_tributacao_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.unidades ALTER COLUMN unidade_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.unidades_unidade_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.usuario_filiais (
    usuario_id integer NOT NULL,
    filial_id integer NOT NULL
);
COMMENT ON TABLE public.usuario_filiais IS 'lojas de usuários';
CREATE TABLE public.usuarios (
    usuario_id integer NOT NULL,
    usuario text NOT NULL,
    cpf text NOT NULL,
    email text NOT NULL,
    senha_hash text NOT NULL,
    perfil_id integer NOT NULL,
    ativo boolean DEFAULT true NOT NULL,
    relatorios integer[] DEFAULT '{}'::integer[] NOT NULL,
    linhas_por_pagina integer DEFAULT 10 NOT NULL,
    versao integer DEFAULT 1 NOT NULL,
    CONSTRAINT usuarios_cpf_check CHECK ((cpf ~ '^[0-9]{11}$'::text))
);
COMMENT ON TABLE public.usuarios IS 'usuários';
ALTER TABLE public.usuarios ALTER COLUMN usuario_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.usuarios_usuario_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.valores_contados (
    filial_id integer NOT NULL,
    caixa_id integer NOT NULL,
    forma text NOT NULL,
    valor numeric(14,2) NOT NULL,
    CONSTRAINT valores_contados_valor_check CHECK ((valor >= (0)::numeric))
);
CREATE TABLE public.vendas (
    venda_id bigint NOT NULL,
    documento text NOT NULL COLLATE pg_catalog."C",
    filial_id integer NOT NULL,
    nf_id text,
    serie_id text,
    contingencia boolean DEFAULT false NOT NULL,
    venda_data_hora timestamp with time zone NOT NULL,
    dia date NOT NULL,
    hora smallint NOT NULL,
    cpf_cupom text,
    farmacia_popular boolean DEFAULT false NOT NULL,
    receita numeric(14,2) NOT NULL,
    frete numeric(14,2) NOT NULL,
    cancelado boolean DEFAULT false NOT NULL,
    conteudo_hash text NOT NULL,
    origem text DEFAULT 'cupom'::text NOT NULL,
    chave text COLLATE pg_catalog."C",
    venda_nota_id bigint NOT NULL,
    cupom text,
    data_nfce_envio timestamp with time zone,
    caixa_id integer NOT NULL,
    vendedor_id integer,
    cliente_id integer,
    cliente_cupom text,
    convenio_id integer,
    delivery boolean DEFAULT false NOT NULL,
    pbm jsonb,
    assefaz jsonb,
    total_tabela numeric(14,2) NOT NULL,
    subsidio numeric(14,2) DEFAULT 0 NOT NULL,
    CONSTRAINT vendas_hora_check CHECK (((hora >= 0) AND (hora <= 23))),
    CONSTRAINT vendas_origem_check CHECK ((origem = ANY (ARRAY['api'::text, 'cupom'::text, 'nfe'::text])))
);
COMMENT ON TABLE public.vendas IS 'vendas';
CREATE TABLE public.vendas_canceladas (
    documento text NOT NULL COLLATE pg_catalog."C",
    recebida_em timestamp with time zone NOT NULL
);
ALTER TABLE public.vendas ALTER COLUMN venda_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.vendas_venda_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.vendedores (
    vendedor_id integer NOT NULL,
    vendedor text NOT NULL,
    cpf text NOT NULL,
    filial_id integer,
    ativo boolean DEFAULT true NOT NULL,
    adm boolean DEFAULT false NOT NULL,
    fator_comissao numeric(8,2) DEFAULT 100 NOT NULL,
    senha_hash text NOT NULL,
    senha_fp_cifrada text,
    acessos text[] DEFAULT '{}'::text[] NOT NULL,
    versao integer DEFAULT 1 NOT NULL,
    CONSTRAINT vendedores_cpf_check CHECK ((cpf ~ '^[0-9]{11}$'::text)),
    CONSTRAINT vendedores_fator_comissao_check CHECK ((fator_comissao >= (0)::numeric))
);
COMMENT ON TABLE public.vendedores IS 'vendedores';
ALTER TABLE public.vendedores ALTER COLUMN vendedor_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.vendedores_vendedor_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
INSERT INTO public.migracoes VALUES
	('001-platform.sql'),
	('002-stores.sql'),
	('003-access.sql'),
	('004-catalog.sql'),
	('005-inventory.sql'),
	('006-payables.sql'),
	('007-invoices.sql'),
	('008-sales.sql'),
	('009-generated-files.sql'),
	('010-catalogue.sql'),
	('011-change-feed.sql'),
	('012-customers.sql'),
	('013-receivables.sql'),
	('014-tills.sql'),
	('015-bills.sql'),
	('016-prices-and-promotions.sql'),
	('017-statistics.sql'),
	('018-purchasing.sql'),
	('019-stock-work.sql'),
	('020-operation.sql'),
	('021-table-names.sql');
ALTER TABLE ONLY public.adicionais_categoria
    ADD CONSTRAINT adicionais_categoria_pkey PRIMARY KEY (tipo_preco_id, filial_id, categoria_id);
ALTER TABLE ONLY public.adicionais_produto
    ADD CONSTRAINT adicionais_produto_pkey PRIMARY KEY (produto_id, tipo_preco_id, filial_id, integra_promocao);
ALTER TABLE ONLY public.ajustes
    ADD CONSTRAINT ajustes_pkey PRIMARY KEY (ajuste_id);
ALTER TABLE ONLY public.aliquotas_cmed
    ADD CONSTRAINT aliquotas_cmed_pkey PRIMARY KEY (filial_id);
ALTER TABLE ONLY public.alteracoes
    ADD CONSTRAINT alteracoes_pkey PRIMARY KEY (tipo, loja, registro);
ALTER TABLE ONLY public.alteracoes_preco
    ADD CONSTRAINT alteracoes_preco_pkey PRIMARY KEY (alteracao_id);
ALTER TABLE ONLY public.arquivos_gerados
    ADD CONSTRAINT arquivos_gerados_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.auditoria
    ADD CONSTRAINT auditoria_pkey PRIMARY KEY (auditoria_id);
ALTER TABLE ONLY public.baixas
    ADD CONSTRAINT baixas_pkey PRIMARY KEY (baixa_id);
ALTER TABLE ONLY public.beneficios
    ADD CONSTRAINT beneficios_pkey PRIMARY KEY (beneficio_id);
ALTER TABLE ONLY public.caixas
    ADD CONSTRAINT caixas_pkey PRIMARY KEY (filial_id, caixa_id);
ALTER TABLE ONLY public.campanhas
    ADD CONSTRAINT campanhas_pkey PRIMARY KEY (campanha_id);
ALTER TABLE ONLY public.categorias
    ADD CONSTRAINT categorias_pkey PRIMARY KEY (categoria_id);
ALTER TABLE ONLY public.centrais
    ADD CONSTRAINT centrais_filial_id_key UNIQUE (filial_id);
ALTER TABLE ONLY public.centrais
    ADD CONSTRAINT centrais_pkey PRIMARY KEY (central_id);
ALTER TABLE ONLY public.centros_custo
    ADD CONSTRAINT centros_custo_pkey PRIMARY KEY (centro_custo_id);
ALTER TABLE ONLY public.certificados
    ADD CONSTRAINT certificados_pkey PRIMARY KEY (raiz);
ALTER TABLE ONLY public.chamadas_loja
    ADD CONSTRAINT chamadas_loja_pkey PRIMARY KEY (filial_id);
ALTER TABLE ONLY public.chaves_loja
    ADD CONSTRAINT chaves_loja_chave_hash_key UNIQUE (chave_hash);
ALTER TABLE ONLY public.chaves_loja
    ADD CONSTRAINT chaves_loja_pkey PRIMARY KEY (filial_id);
ALTER TABLE ONLY public.classes_abc
    ADD CONSTRAINT classes_abc_classe_key UNIQUE (classe);
ALTER TABLE ONLY public.classes_abc
    ADD CONSTRAINT classes_abc_pkey PRIMARY KEY (posicao);
ALTER TABLE ONLY public.classes_medicamento
    ADD CONSTRAINT classes_medicamento_pkey PRIMARY KEY (class_med);
ALTER TABLE ONLY public.clientes
    ADD CONSTRAINT clientes_cli_cartao_key UNIQUE (cli_cartao);
ALTER TABLE ONLY public.clientes
    ADD CONSTRAINT clientes_cli_cpf_key UNIQUE (cli_cpf);
ALTER TABLE ONLY public.clientes
    ADD CONSTRAINT clientes_filial_id_integracao_id_key UNIQUE (filial_id, integracao_id);
ALTER TABLE ONLY public.clientes
    ADD CONSTRAINT clientes_pkey PRIMARY KEY (cliente_id);
ALTER TABLE ONLY public.cmed_edicao
    ADD CONSTRAINT cmed_edicao_pkey PRIMARY KEY (publicada_em);
ALTER TABLE ONLY public.cmed_medicamentos
    ADD CONSTRAINT cmed_medicamentos_pkey PRIMARY KEY (chave);
ALTER TABLE ONLY public.codigos_barras
    ADD CONSTRAINT codigos_barras_pkey PRIMARY KEY (gtin);
ALTER TABLE ONLY public.codigos_fornecedor
    ADD CONSTRAINT codigos_fornecedor_pkey PRIMARY KEY (fornecedor_id, codigo);
ALTER TABLE ONLY public.codigos_loja
    ADD CONSTRAINT codigos_loja_pkey PRIMARY KEY (filial_id, codigo);
ALTER TABLE ONLY public.colunas_precificacao
    ADD CONSTRAINT colunas_precificacao_pkey PRIMARY KEY (usuario_id, datafield);
ALTER TABLE ONLY public.condicoes_categoria
    ADD CONSTRAINT condicoes_categoria_pkey PRIMARY KEY (categoria_id, filial_id);
ALTER TABLE ONLY public.condicoes_compra
    ADD CONSTRAINT condicoes_compra_codigo_smartped_key UNIQUE (codigo_smartped);
ALTER TABLE ONLY public.condicoes_compra
    ADD CONSTRAINT condicoes_compra_pkey PRIMARY KEY (fornecedor_id);
ALTER TABLE ONLY public.condicoes_fornecedor
    ADD CONSTRAINT condicoes_fornecedor_pkey PRIMARY KEY (fornecedor_id, filial_id);
ALTER TABLE ONLY public.config_pedidos
    ADD CONSTRAINT config_pedidos_pkey PRIMARY KEY (nome);
ALTER TABLE ONLY public.confirmacoes_nota
    ADD CONSTRAINT confirmacoes_nota_pkey PRIMARY KEY (cab_nota_id, operacao);
ALTER TABLE ONLY public.consultas_sefaz
    ADD CONSTRAINT consultas_sefaz_pkey PRIMARY KEY (filial_id);
ALTER TABLE ONLY public.contagens_loja
    ADD CONSTRAINT contagens_loja_pkey PRIMARY KEY (documento);
ALTER TABLE ONLY public.contagens
    ADD CONSTRAINT contagens_pkey PRIMARY KEY (contagem_id);
ALTER TABLE ONLY public.contas_pagar
    ADD CONSTRAINT contas_pagar_pkey PRIMARY KEY (contas_pagar_id);
ALTER TABLE ONLY public.convenios
    ADD CONSTRAINT convenios_pkey PRIMARY KEY (convenio_id);
ALTER TABLE ONLY public.convites_cotacao
    ADD CONSTRAINT convites_cotacao_pkey PRIMARY KEY (convite_id);
ALTER TABLE ONLY public.convites_cotacao
    ADD CONSTRAINT convites_cotacao_token_hash_key UNIQUE (token_hash);
ALTER TABLE ONLY public.cotacoes
    ADD CONSTRAINT cotacoes_pkey PRIMARY KEY (cotacao_id);
ALTER TABLE ONLY public.debitos
    ADD CONSTRAINT debitos_pkey PRIMARY KEY (debito_id);
ALTER TABLE ONLY public.dependentes
    ADD CONSTRAINT dependentes_pkey PRIMARY KEY (dependente_id);
ALTER TABLE ONLY public.descontos_convenio
    ADD CONSTRAINT descontos_convenio_pkey PRIMARY KEY (convenio_id, categoria_id);
ALTER TABLE ONLY public.descontos_escalonados
    ADD CONSTRAINT descontos_escalonados_pkey PRIMARY KEY (desconto_escalonado_id);
ALTER TABLE ONLY public.descontos_escalonados
    ADD CONSTRAINT descontos_escalonados_produto_id_quantidade_key UNIQUE (produto_id, quantidade);
ALTER TABLE ONLY public.devolucoes
    ADD CONSTRAINT devolucoes_documento_key UNIQUE (documento);
ALTER TABLE ONLY public.devolucoes
    ADD CONSTRAINT devolucoes_pkey PRIMARY KEY (devolucao_id);
ALTER TABLE ONLY public.documentos_sefaz_recusados
    ADD CONSTRAINT documentos_sefaz_recusados_pkey PRIMARY KEY (filial_id, nsu);
ALTER TABLE ONLY public.embalagens_compra
    ADD CONSTRAINT embalagens_compra_pkey PRIMARY KEY (produto_id, fornecedor_id);
ALTER TABLE ONLY public.estabelecimentos
    ADD CONSTRAINT estabelecimentos_pkey PRIMARY KEY (estabelecimento_id);
ALTER TABLE ONLY public.faltas_atendidas
    ADD CONSTRAINT faltas_atendidas_pkey PRIMARY KEY (falta_id);
ALTER TABLE ONLY public.faltas
    ADD CONSTRAINT faltas_filial_id_numero_key UNIQUE (filial_id, numero);
ALTER TABLE ONLY public.faltas
    ADD CONSTRAINT faltas_pkey PRIMARY KEY (falta_id);
ALTER TABLE ONLY public.favorecidos
    ADD CONSTRAINT favorecidos_pkey PRIMARY KEY (favorecido_id);
ALTER TABLE ONLY public.fechamentos_convenio
    ADD CONSTRAINT fechamentos_convenio_pkey PRIMARY KEY (fechamento_conv_id);
ALTER TABLE ONLY public.fidelidade
    ADD CONSTRAINT fidelidade_pkey PRIMARY KEY (fidelidade_id);
ALTER TABLE ONLY public.filiais
    ADD CONSTRAINT filiais_cnpj_key UNIQUE (cnpj);
ALTER TABLE ONLY public.filiais
    ADD CONSTRAINT filiais_pkey PRIMARY KEY (filial_id);
ALTER TABLE ONLY public.fornecedores
    ADD CONSTRAINT fornecedores_pkey PRIMARY KEY (fornecedor_id);
ALTER TABLE ONLY public.fotos_clientes
    ADD CONSTRAINT fotos_clientes_pkey PRIMARY KEY (cliente_id);
ALTER TABLE ONLY public.fusoes_produtos
    ADD CONSTRAINT fusoes_produtos_pkey PRIMARY KEY (antigo_id);
ALTER TABLE ONLY public.grupos_compra
    ADD CONSTRAINT grupos_compra_pkey PRIMARY KEY (grupo_id);
ALTER TABLE ONLY public.historico_precos
    ADD CONSTRAINT historico_precos_pkey PRIMARY KEY (alteracao_id, produto_id, filial_id, campo);
ALTER TABLE ONLY public.idempotencia
    ADD CONSTRAINT idempotencia_pkey PRIMARY KEY (autor, rota, chave);
ALTER TABLE ONLY public.itens_campanha
    ADD CONSTRAINT itens_campanha_campanha_id_filial_id_produto_id_key UNIQUE (campanha_id, filial_id, produto_id);
ALTER TABLE ONLY public.itens_campanha
    ADD CONSTRAINT itens_campanha_pkey PRIMARY KEY (campanha_itens_id);
ALTER TABLE ONLY public.itens_cancelados
    ADD CONSTRAINT itens_cancelados_pkey PRIMARY KEY (venda_id, linha);
ALTER TABLE ONLY public.itens_contagem
    ADD CONSTRAINT itens_contagem_pkey PRIMARY KEY (contagem_id, linha);
ALTER TABLE ONLY public.itens_cotacao
    ADD CONSTRAINT itens_cotacao_pkey PRIMARY KEY (cotacao_id, produto_id);
ALTER TABLE ONLY public.itens_devolucao
    ADD CONSTRAINT itens_devolucao_pkey PRIMARY KEY (devolucao_id, linha);
ALTER TABLE ONLY public.itens_kit
    ADD CONSTRAINT itens_kit_pkey PRIMARY KEY (kit_id, filial_id, produto_id);
ALTER TABLE ONLY public.itens_modelo_desconto
    ADD CONSTRAINT itens_modelo_desconto_cab_mod_desconto_id_categoria_id_key UNIQUE (cab_mod_desconto_id, categoria_id);
ALTER TABLE ONLY public.itens_modelo_desconto
    ADD CONSTRAINT itens_modelo_desconto_pkey PRIMARY KEY (item_mod_desconto_id);
ALTER TABLE ONLY public.itens_nota
    ADD CONSTRAINT itens_nota_pkey PRIMARY KEY (cab_nota_id, linha);
ALTER TABLE ONLY public.itens_nota_saida
    ADD CONSTRAINT itens_nota_saida_pkey PRIMARY KEY (chave, linha);
ALTER TABLE ONLY public.itens_ordem
    ADD CONSTRAINT itens_ordem_pkey PRIMARY KEY (ordem_id, produto_id);
ALTER TABLE ONLY public.itens_pedido
    ADD CONSTRAINT itens_pedido_pkey PRIMARY KEY (pedido_id, produto_id);
ALTER TABLE ONLY public.itens_transferencia
    ADD CONSTRAINT itens_transferencia_pkey PRIMARY KEY (transferencia_id, linha);
ALTER TABLE ONLY public.itens_venda
    ADD CONSTRAINT itens_venda_pkey PRIMARY KEY (venda_id, linha);
ALTER TABLE ONLY public.kits
    ADD CONSTRAINT kits_pkey PRIMARY KEY (kit_id);
ALTER TABLE ONLY public.kits_vendidos
    ADD CONSTRAINT kits_vendidos_pkey PRIMARY KEY (venda_id, kit_id);
ALTER TABLE ONLY public.layouts_pedido
    ADD CONSTRAINT layouts_pedido_formato_fornecedor_id_key UNIQUE NULLS NOT DISTINCT (formato, fornecedor_id);
ALTER TABLE ONLY public.links_senha
    ADD CONSTRAINT links_senha_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.links_senha
    ADD CONSTRAINT links_senha_usuario_id_key UNIQUE (usuario_id);
ALTER TABLE ONLY public.manifestacoes
    ADD CONSTRAINT manifestacoes_pkey PRIMARY KEY (chave, evento);
ALTER TABLE ONLY public.migracoes
    ADD CONSTRAINT migracoes_pkey PRIMARY KEY (nome);
ALTER TABLE ONLY public.modelos_desconto
    ADD CONSTRAINT modelos_desconto_pkey PRIMARY KEY (cab_mod_desconto_id);
ALTER TABLE ONLY public.movimentos_estornados
    ADD CONSTRAINT movimentos_estornados_pkey PRIMARY KEY (estorno_id);
ALTER TABLE ONLY public.movimentos
    ADD CONSTRAINT movimentos_pkey PRIMARY KEY (filial_id, produto_id, instante, ordem, documento, linha);
ALTER TABLE ONLY public.notas_canceladas
    ADD CONSTRAINT notas_canceladas_pkey PRIMARY KEY (chave);
ALTER TABLE ONLY public.notas
    ADD CONSTRAINT notas_pkey PRIMARY KEY (cab_nota_id);
ALTER TABLE ONLY public.notas_recebidas
    ADD CONSTRAINT notas_recebidas_pkey PRIMARY KEY (chave);
ALTER TABLE ONLY public.notas_saida
    ADD CONSTRAINT notas_saida_pkey PRIMARY KEY (chave);
ALTER TABLE ONLY public.notificacoes
    ADD CONSTRAINT notificacoes_pkey PRIMARY KEY (notificacao_id);
ALTER TABLE ONLY public.ordens_compra
    ADD CONSTRAINT ordens_compra_pkey PRIMARY KEY (ordem_id);
ALTER TABLE ONLY public.padroes_comissao
    ADD CONSTRAINT padroes_comissao_pkey PRIMARY KEY (padrao_comissao_id);
ALTER TABLE ONLY public.pagamentos_venda
    ADD CONSTRAINT pagamentos_venda_pkey PRIMARY KEY (venda_id, forma);
ALTER TABLE ONLY public.pedidos_backup
    ADD CONSTRAINT pedidos_backup_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.pedidos
    ADD CONSTRAINT pedidos_pkey PRIMARY KEY (pedido_id);
ALTER TABLE ONLY public.pedidos
    ADD CONSTRAINT pedidos_sessao_id_filial_id_key UNIQUE (sessao_id, filial_id);
ALTER TABLE ONLY public.perfis
    ADD CONSTRAINT perfis_pkey PRIMARY KEY (perfil_id);
ALTER TABLE ONLY public.plano_contas
    ADD CONSTRAINT plano_contas_pkey PRIMARY KEY (plano_contas_id);
ALTER TABLE ONLY public.pontos
    ADD CONSTRAINT pontos_pkey PRIMARY KEY (ponto_id);
ALTER TABLE ONLY public.precificacoes
    ADD CONSTRAINT precificacoes_pkey PRIMARY KEY (cab_precificacao_id);
ALTER TABLE ONLY public.precos_cotacao
    ADD CONSTRAINT precos_cotacao_pkey PRIMARY KEY (convite_id, produto_id);
ALTER TABLE ONLY public.precos
    ADD CONSTRAINT precos_pkey PRIMARY KEY (produto_id, filial_id);
ALTER TABLE ONLY public.premios
    ADD CONSTRAINT premios_pkey PRIMARY KEY (premio_id);
ALTER TABLE ONLY public.produto_substancias
    ADD CONSTRAINT produto_substancias_pkey PRIMARY KEY (produto_id, substancia_id);
ALTER TABLE ONLY public.produtos
    ADD CONSTRAINT produtos_pkey PRIMARY KEY (produto_id);
ALTER TABLE ONLY public.produtos_relacionados
    ADD CONSTRAINT produtos_relacionados_pkey PRIMARY KEY (produto_id, produto_id_relacionado);
ALTER TABLE ONLY public.promocoes
    ADD CONSTRAINT promocoes_pkey PRIMARY KEY (produto_id, filial_id);
ALTER TABLE ONLY public.recebimentos
    ADD CONSTRAINT recebimentos_filial_id_documento_key UNIQUE (filial_id, documento);
ALTER TABLE ONLY public.recebimentos
    ADD CONSTRAINT recebimentos_pkey PRIMARY KEY (recebimento_id);
ALTER TABLE ONLY public.rede
    ADD CONSTRAINT rede_pkey PRIMARY KEY (rede_id);
ALTER TABLE ONLY public.referencias_fornecedor
    ADD CONSTRAINT referencias_fornecedor_pkey PRIMARY KEY (fornecedor_id);
ALTER TABLE ONLY public.regras_campos
    ADD CONSTRAINT regras_campos_pkey PRIMARY KEY (filial_id, campo);
ALTER TABLE ONLY public.remessas
    ADD CONSTRAINT remessas_pkey PRIMARY KEY (filial_id, fornecedor_id);
ALTER TABLE ONLY public.resumo_pagamentos
    ADD CONSTRAINT resumo_pagamentos_pkey PRIMARY KEY (mensal, dia, filial_id, forma);
ALTER TABLE ONLY public.resumo_produtos
    ADD CONSTRAINT resumo_produtos_pkey PRIMARY KEY (mensal, dia, produto_id, faixa);
ALTER TABLE ONLY public.resumo_vendas_dia
    ADD CONSTRAINT resumo_vendas_dia_pkey PRIMARY KEY (dia, filial_id);
ALTER TABLE ONLY public.resumo_vendas
    ADD CONSTRAINT resumo_vendas_pkey PRIMARY KEY (corte, mensal, dia, filial_id, chave);
ALTER TABLE ONLY public.resumos_nfe
    ADD CONSTRAINT resumos_nfe_pkey PRIMARY KEY (chave);
ALTER TABLE ONLY public.saldos
    ADD CONSTRAINT saldos_pkey PRIMARY KEY (produto_id, filial_id);
ALTER TABLE ONLY public.sessoes_pedido
    ADD CONSTRAINT sessoes_pedido_pkey PRIMARY KEY (pedidos_sessao_id);
ALTER TABLE ONLY public.sessoes
    ADD CONSTRAINT sessoes_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.solicitacoes_acesso
    ADD CONSTRAINT solicitacoes_acesso_pkey PRIMARY KEY (solicitacao_id);
ALTER TABLE ONLY public.subcategorias
    ADD CONSTRAINT subcategorias_pkey PRIMARY KEY (subcategoria_id);
ALTER TABLE ONLY public.substancias
    ADD CONSTRAINT substancias_pkey PRIMARY KEY (substancia_id);
ALTER TABLE ONLY public.tabloide_lojas
    ADD CONSTRAINT tabloide_lojas_pkey PRIMARY KEY (tabloid_id, filial_id);
ALTER TABLE ONLY public.tabloide_produtos
    ADD CONSTRAINT tabloide_produtos_pkey PRIMARY KEY (tabloid_id, produto_id);
ALTER TABLE ONLY public.tabloides
    ADD CONSTRAINT tabloides_pkey PRIMARY KEY (tabloid_id);
ALTER TABLE ONLY public.tarefas
    ADD CONSTRAINT tarefas_pkey PRIMARY KEY (nome);
ALTER TABLE ONLY public.tentativas_login
    ADD CONSTRAINT tentativas_login_pkey PRIMARY KEY (alvo);
ALTER TABLE ONLY public.tetos_cmed
    ADD CONSTRAINT tetos_cmed_pkey PRIMARY KEY (produto_id, filial_id);
ALTER TABLE ONLY public.tipos_preco
    ADD CONSTRAINT tipos_preco_pkey PRIMARY KEY (tipo_preco_id);
ALTER TABLE ONLY public.transferencias
    ADD CONSTRAINT transferencias_pkey PRIMARY KEY (transferencia_id);
ALTER TABLE ONLY public.tributacoes
    ADD CONSTRAINT tributacoes_pkey PRIMARY KEY (cod_tributacao);
ALTER TABLE ONLY public.unidades
    ADD CONSTRAINT unidades_pkey PRIMARY KEY (unidade_id);
ALTER TABLE ONLY public.usuario_filiais
    ADD CONSTRAINT usuario_filiais_pkey PRIMARY KEY (usuario_id, filial_id);
ALTER TABLE ONLY public.usuarios
    ADD CONSTRAINT usuarios_cpf_key UNIQUE (cpf);
ALTER TABLE ONLY public.usuarios
    ADD CONSTRAINT usuarios_pkey PRIMARY KEY (usuario_id);
ALTER TABLE ONLY public.valores_contados
    ADD CONSTRAINT valores_contados_pkey PRIMARY KEY (filial_id, caixa_id, forma);
ALTER TABLE ONLY public.vendas_canceladas
    ADD CONSTRAINT vendas_canceladas_pkey PRIMARY KEY (documento);
ALTER TABLE ONLY public.vendas
    ADD CONSTRAINT vendas_chave_key UNIQUE (chave);
ALTER TABLE ONLY public.vendas
    ADD CONSTRAINT vendas_documento_key UNIQUE (documento);
ALTER TABLE ONLY public.vendas
    ADD CONSTRAINT vendas_pkey PRIMARY KEY (venda_id);
ALTER TABLE ONLY public.vendedores
    ADD CONSTRAINT vendedores_cpf_key UNIQUE (cpf);
ALTER TABLE ONLY public.vendedores
    ADD CONSTRAINT vendedores_pkey PRIMARY KEY (vendedor_id);
CREATE INDEX ajustes_filial_id_instante_idx ON public.ajustes USING btree (filial_id, instante);
CREATE INDEX ajustes_produto_id_idx ON public.ajustes USING btree (produto_id);
CREATE INDEX alteracoes_pendentes_tipo_idx ON public.alteracoes_pendentes USING btree (tipo);
CREATE INDEX alteracoes_preco_documento_idx ON public.alteracoes_preco USING btree (documento);
CREATE INDEX alteracoes_tipo_posicao_idx ON public.alteracoes USING btree (tipo, posicao);
CREATE INDEX arquivos_gerados_expira_em_idx ON public.arquivos_gerados USING btree (expira_em);
CREATE INDEX auditoria_entidade_registro_idx ON public.auditoria USING btree (entidade, registro);
CREATE INDEX auditoria_instante_idx ON public.auditoria USING btree (instante);
CREATE INDEX baixas_debito_id_idx ON public.baixas USING btree (debito_id);
CREATE INDEX baixas_recebimento_id_idx ON public.baixas USING btree (recebimento_id);
CREATE UNIQUE INDEX beneficios_busca_idx ON public.beneficios USING btree (public.busca(beneficio));
CREATE INDEX caixas_dia_abertura_idx ON public.caixas USING btree (dia_abertura);
CREATE INDEX caixas_dia_fechamento_idx ON public.caixas USING btree (dia_fechamento);
CREATE UNIQUE INDEX categorias_busca_idx ON public.categorias USING btree (public.busca(categoria));
CREATE UNIQUE INDEX centros_custo_busca_idx ON public.centros_custo USING btree (public.busca(centro_custo));
CREATE UNIQUE INDEX classes_medicamento_busca_idx ON public.classes_medicamento USING btree (public.busca(classe));
CREATE INDEX clientes_busca_idx ON public.clientes USING gin (public.busca(cliente) public.gin_trgm_ops);
CREATE INDEX clientes_cliente_cliente_id_idx ON public.clientes USING btree (cliente COLLATE "und-x-icu", cliente_id);
CREATE INDEX clientes_convenio_id_idx ON public.clientes USING btree (convenio_id);
CREATE INDEX cmed_medicamentos_gtins_idx ON public.cmed_medicamentos USING gin (gtins);
CREATE INDEX codigos_barras_produto_id_idx ON public.codigos_barras USING btree (produto_id);
CREATE INDEX contas_pagar_cab_nota_id_idx ON public.contas_pagar USING btree (cab_nota_id);
CREATE INDEX contas_pagar_conta_origem_id_idx ON public.contas_pagar USING btree (conta_origem_id) WHERE (conta_origem_id IS NOT NULL);
CREATE INDEX contas_pagar_contpag_datapag_idx ON public.contas_pagar USING btree (contpag_datapag) WHERE (excluida_em IS NULL);
CREATE INDEX contas_pagar_contpag_emissao_contas_pagar_id_filial_id_plan_idx ON public.contas_pagar USING btree (contpag_emissao, contas_pagar_id) INCLUDE (filial_id, plano_contas_id, contpag_valor, contpag_valorpago) WHERE (excluida_em IS NULL);
CREATE INDEX contas_pagar_contpag_valor_idx ON public.contas_pagar USING btree (contpag_valor);
CREATE INDEX contas_pagar_contpag_vencimento_contas_pagar_id_filial_id__idx1 ON public.contas_pagar USING btree (contpag_vencimento, contas_pagar_id) INCLUDE (filial_id, plano_contas_id, contpag_valor, contpag_valorpago) WHERE ((excluida_em IS NULL) AND (contpag_valorpago IS NULL));
CREATE INDEX contas_pagar_contpag_vencimento_contas_pagar_id_filial_id_p_idx ON public.contas_pagar USING btree (contpag_vencimento, contas_pagar_id) INCLUDE (filial_id, plano_contas_id, contpag_valor, contpag_valorpago) WHERE (excluida_em IS NULL);
CREATE INDEX contas_pagar_filial_id_contpag_vencimento_idx ON public.contas_pagar USING btree (filial_id, contpag_vencimento);
CREATE UNIQUE INDEX convenios_busca_idx ON public.convenios USING btree (public.busca(convenio));
CREATE UNIQUE INDEX convenios_conv_cnpj_idx ON public.convenios USING btree (conv_cnpj);
CREATE INDEX convites_cotacao_cotacao_id_idx ON public.convites_cotacao USING btree (cotacao_id);
CREATE INDEX cotacoes_sessao_id_idx ON public.cotacoes USING btree (sessao_id);
CREATE UNIQUE INDEX debitos_chave_planilha_idx ON public.debitos USING btree (chave_planilha) WHERE (chave_planilha IS NOT NULL);
CREATE INDEX debitos_cliente_id_idx ON public.debitos USING btree (cliente_id);
CREATE INDEX debitos_convenio_id_idx ON public.debitos USING btree (convenio_id) WHERE ((fechamento_conv_id IS NULL) AND (saldo <> (0)::numeric));
CREATE INDEX debitos_fechamento_conv_id_idx ON public.debitos USING btree (fechamento_conv_id) WHERE (fechamento_conv_id IS NOT NULL);
CREATE INDEX debitos_produto_id_idx ON public.debitos USING btree (produto_id);
CREATE INDEX debitos_venda_id_idx ON public.debitos USING btree (venda_id);
CREATE INDEX dependentes_cliente_id_idx ON public.dependentes USING btree (cliente_id);
CREATE INDEX devolucoes_filial_id_caixa_id_idx ON public.devolucoes USING btree (filial_id, caixa_id);
CREATE INDEX devolucoes_filial_id_dia_idx ON public.devolucoes USING btree (filial_id, dia);
CREATE INDEX devolucoes_venda_citada_idx ON public.devolucoes USING btree (venda_citada);
CREATE INDEX devolucoes_venda_id_idx ON public.devolucoes USING btree (venda_id);
CREATE INDEX entregas_ordem_ordem_id_idx ON public.entregas_ordem USING btree (ordem_id);
CREATE UNIQUE INDEX estabelecimentos_busca_idx ON public.estabelecimentos USING btree (public.busca(estabelecimento));
CREATE INDEX faltas_atendidas_pedido_id_idx ON public.faltas_atendidas USING btree (pedido_id);
CREATE UNIQUE INDEX favorecidos_busca_coalesce_idx ON public.favorecidos USING btree (public.busca(favorecido), COALESCE(favorecido_documento, ''::text));
CREATE INDEX fechamentos_convenio_convenio_id_idx ON public.fechamentos_convenio USING btree (convenio_id);
CREATE UNIQUE INDEX filiais_is_central_idx ON public.filiais USING btree (is_central) WHERE is_central;
CREATE UNIQUE INDEX fornecedores_forn_cnpj_idx ON public.fornecedores USING btree (forn_cnpj) WHERE (forn_cnpj <> ''::text);
CREATE UNIQUE INDEX grupos_compra_busca_idx ON public.grupos_compra USING btree (public.busca(grupo));
CREATE INDEX historico_precos_produto_id_idx ON public.historico_precos USING btree (produto_id);
CREATE INDEX idempotencia_criado_em_idx ON public.idempotencia USING btree (criado_em);
CREATE INDEX itens_campanha_produto_id_idx ON public.itens_campanha USING btree (produto_id);
CREATE INDEX itens_contagem_produto_id_idx ON public.itens_contagem USING btree (produto_id);
CREATE INDEX itens_nota_produto_id_idx ON public.itens_nota USING btree (produto_id);
CREATE INDEX itens_pedido_produto_id_idx ON public.itens_pedido USING btree (produto_id);
CREATE INDEX itens_transferencia_produto_id_idx ON public.itens_transferencia USING btree (produto_id);
CREATE INDEX itens_venda_produto_id_idx ON public.itens_venda USING btree (produto_id);
CREATE UNIQUE INDEX kits_busca_idx ON public.kits USING btree (public.busca(kit_nome));
CREATE INDEX linhas_devolvidas_devolucao_id_idx ON public.linhas_devolvidas USING btree (devolucao_id);
CREATE INDEX linhas_devolvidas_dia_idx ON public.linhas_devolvidas USING btree (dia);
CREATE INDEX linhas_devolvidas_venda_id_idx ON public.linhas_devolvidas USING btree (venda_id);
CREATE UNIQUE INDEX modelos_desconto_busca_idx ON public.modelos_desconto USING btree (public.busca(descricao));
CREATE INDEX movimentos_filial_id_idx ON public.movimentos USING btree (filial_id) WHERE (documento = 'estoque-inicial'::text);
CREATE INDEX movimentos_filial_id_instante_idx ON public.movimentos USING btree (filial_id, instante) WHERE (tipo = 'writeOff'::text);
CREATE INDEX movimentos_filial_id_instante_idx1 ON public.movimentos USING btree (filial_id, instante) WHERE ((saldo = (0)::numeric) OR (saldo = variacao));
CREATE UNIQUE INDEX notas_chave_idx ON public.notas USING btree (chave) WHERE (excluida_em IS NULL);
CREATE INDEX notas_chave_idx1 ON public.notas USING btree (chave);
CREATE INDEX notas_filial_id_data_recebimento_idx ON public.notas USING btree (filial_id, data_recebimento);
CREATE INDEX notas_recebidas_filial_id_emissao_idx ON public.notas_recebidas USING btree (filial_id, emissao);
CREATE INDEX notas_saida_filial_id_dia_idx ON public.notas_saida USING btree (filial_id, dia);
CREATE INDEX ordens_compra_filial_id_expira_em_idx ON public.ordens_compra USING btree (filial_id, expira_em);
CREATE INDEX ordens_compra_sessao_id_idx ON public.ordens_compra USING btree (sessao_id);
CREATE UNIQUE INDEX padroes_comissao_busca_idx ON public.padroes_comissao USING btree (public.busca(padrao_comissao));
CREATE UNIQUE INDEX perfis_busca_idx ON public.perfis USING btree (public.busca(nome_perfil));
CREATE UNIQUE INDEX plano_contas_busca_idx ON public.plano_contas USING btree (public.busca(plano_contas));
CREATE INDEX pontos_cliente_id_instante_idx ON public.pontos USING btree (cliente_id, instante);
CREATE INDEX pontos_premio_id_idx ON public.pontos USING btree (premio_id) WHERE (premio_id IS NOT NULL);
CREATE INDEX pontos_venda_id_idx ON public.pontos USING btree (venda_id);
CREATE INDEX precificacoes_data_precificacao_idx ON public.precificacoes USING btree (data_precificacao);
CREATE UNIQUE INDEX premios_busca_idx ON public.premios USING btree (public.busca(premio));
CREATE INDEX produto_substancias_substancia_id_idx ON public.produto_substancias USING btree (substancia_id);
CREATE INDEX produtos_categoria_id_idx ON public.produtos USING btree (categoria_id);
CREATE INDEX produtos_em_ordem ON public.produtos USING btree (produto COLLATE "und-x-icu", apresentacao COLLATE "und-x-icu", produto_id);
CREATE INDEX produtos_fornecedor_id_idx ON public.produtos USING btree (fornecedor_id);
CREATE INDEX produtos_texto_busca_idx ON public.produtos USING gin (texto_busca public.gin_trgm_ops);
CREATE INDEX recebimentos_cliente_id_idx ON public.recebimentos USING btree (cliente_id);
CREATE INDEX recebimentos_fechamento_conv_id_idx ON public.recebimentos USING btree (fechamento_conv_id) WHERE (fechamento_conv_id IS NOT NULL);
CREATE INDEX recebimentos_filial_id_coalesce_idx ON public.recebimentos USING btree (filial_id, COALESCE(caixa_id, public.caixa_do_dia(dia)));
CREATE INDEX recebimentos_filial_id_dia_idx ON public.recebimentos USING btree (filial_id, dia);
CREATE INDEX sessoes_usuario_id_idx ON public.sessoes USING btree (usuario_id);
CREATE UNIQUE INDEX subcategorias_coalesce_busca_idx ON public.subcategorias USING btree (COALESCE(categoria_id, 0), public.busca(subcategoria));
CREATE UNIQUE INDEX substancias_busca_idx ON public.substancias USING btree (public.busca(substancia));
CREATE INDEX tabloide_produtos_produto_id_idx ON public.tabloide_produtos USING btree (produto_id);
CREATE UNIQUE INDEX tipos_preco_busca_idx ON public.tipos_preco USING btree (public.busca(descricao));
CREATE INDEX transferencias_chave_idx ON public.transferencias USING btree (chave);
CREATE INDEX transferencias_destino_id_origem_id_enviada_em_idx ON public.transferencias USING btree (destino_id, origem_id, enviada_em);
CREATE UNIQUE INDEX tributacoes_busca_idx ON public.tributacoes USING btree (public.busca(tributacao));
CREATE UNIQUE INDEX unidades_busca_idx ON public.unidades USING btree (public.busca(unidade));
CREATE INDEX vendas_cliente_id_idx ON public.vendas USING btree (cliente_id) WHERE (cliente_id IS NOT NULL);
CREATE INDEX vendas_convenio_id_idx ON public.vendas USING btree (convenio_id) WHERE (convenio_id IS NOT NULL);
CREATE INDEX vendas_dia_idx ON public.vendas USING btree (dia);
CREATE INDEX vendas_filial_id_caixa_id_idx ON public.vendas USING btree (filial_id, caixa_id);
CREATE INDEX vendas_filial_id_dia_venda_data_hora_venda_id_idx ON public.vendas USING btree (filial_id, dia, venda_data_hora, venda_id);
CREATE INDEX vendas_nf_id_idx ON public.vendas USING btree (nf_id);
CREATE INDEX vendas_venda_nota_id_idx ON public.vendas USING btree (venda_nota_id);
CREATE INDEX vendas_vendedor_id_dia_idx ON public.vendas USING btree (vendedor_id, dia) WHERE (vendedor_id IS NOT NULL);
CREATE TRIGGER campanhas_campanha_id_delete AFTER DELETE ON public.campanhas REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('campanhas', 'campanha_id', 'null::integer');
CREATE TRIGGER campanhas_campanha_id_delete AFTER DELETE ON public.itens_campanha REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('campanhas', 'campanha_id', 'filial_id');
CREATE TRIGGER campanhas_campanha_id_insert AFTER INSERT ON public.campanhas REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('campanhas', 'campanha_id', 'null::integer');
CREATE TRIGGER campanhas_campanha_id_insert AFTER INSERT ON public.itens_campanha REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('campanhas', 'campanha_id', 'filial_id');
CREATE TRIGGER campanhas_campanha_id_update AFTER UPDATE ON public.campanhas REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('campanhas', 'campanha_id', 'null::integer');
CREATE TRIGGER campanhas_campanha_id_update AFTER UPDATE ON public.itens_campanha REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('campanhas', 'campanha_id', 'filial_id');
CREATE TRIGGER clientes_cliente_id_delete AFTER DELETE ON public.clientes REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('clientes', 'cliente_id', 'null::integer');
CREATE TRIGGER clientes_cliente_id_delete AFTER DELETE ON public.debitos REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('clientes', 'cliente_id', 'null::integer');
CREATE TRIGGER clientes_cliente_id_delete AFTER DELETE ON public.dependentes REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('clientes', 'cliente_id', 'null::integer');
CREATE TRIGGER clientes_cliente_id_delete AFTER DELETE ON public.pontos REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('clientes', 'cliente_id', 'null::integer');
CREATE TRIGGER clientes_cliente_id_insert AFTER INSERT ON public.clientes REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('clientes', 'cliente_id', 'null::integer');
CREATE TRIGGER clientes_cliente_id_insert AFTER INSERT ON public.debitos REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('clientes', 'cliente_id', 'null::integer');
CREATE TRIGGER clientes_cliente_id_insert AFTER INSERT ON public.dependentes REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('clientes', 'cliente_id', 'null::integer');
CREATE TRIGGER clientes_cliente_id_insert AFTER INSERT ON public.pontos REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('clientes', 'cliente_id', 'null::integer');
CREATE TRIGGER clientes_cliente_id_update AFTER UPDATE ON public.clientes REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('clientes', 'cliente_id', 'null::integer');
CREATE TRIGGER clientes_cliente_id_update AFTER UPDATE ON public.debitos REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('clientes', 'cliente_id', 'null::integer');
CREATE TRIGGER clientes_cliente_id_update AFTER UPDATE ON public.dependentes REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('clientes', 'cliente_id', 'null::integer');
CREATE TRIGGER clientes_cliente_id_update AFTER UPDATE ON public.pontos REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('clientes', 'cliente_id', 'null::integer');
CREATE TRIGGER convenios_convenio_id_delete AFTER DELETE ON public.convenios REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('convenios', 'convenio_id', 'null::integer');
CREATE TRIGGER convenios_convenio_id_delete AFTER DELETE ON public.descontos_convenio REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('convenios', 'convenio_id', 'null::integer');
CREATE TRIGGER convenios_convenio_id_insert AFTER INSERT ON public.convenios REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('convenios', 'convenio_id', 'null::integer');
CREATE TRIGGER convenios_convenio_id_insert AFTER INSERT ON public.descontos_convenio REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('convenios', 'convenio_id', 'null::integer');
CREATE TRIGGER convenios_convenio_id_update AFTER UPDATE ON public.convenios REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('convenios', 'convenio_id', 'null::integer');
CREATE TRIGGER convenios_convenio_id_update AFTER UPDATE ON public.descontos_convenio REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('convenios', 'convenio_id', 'null::integer');
CREATE TRIGGER ecommerce_produto_id_delete AFTER DELETE ON public.adicionais_produto REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'filial_id');
CREATE TRIGGER ecommerce_produto_id_delete AFTER DELETE ON public.precos REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'filial_id');
CREATE TRIGGER ecommerce_produto_id_delete AFTER DELETE ON public.produtos REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'null::integer');
CREATE TRIGGER ecommerce_produto_id_delete AFTER DELETE ON public.promocoes REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'filial_id');
CREATE TRIGGER ecommerce_produto_id_delete AFTER DELETE ON public.tetos_cmed REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'filial_id');
CREATE TRIGGER ecommerce_produto_id_insert AFTER INSERT ON public.adicionais_produto REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'filial_id');
CREATE TRIGGER ecommerce_produto_id_insert AFTER INSERT ON public.precos REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'filial_id');
CREATE TRIGGER ecommerce_produto_id_insert AFTER INSERT ON public.produtos REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'null::integer');
CREATE TRIGGER ecommerce_produto_id_insert AFTER INSERT ON public.promocoes REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'filial_id');
CREATE TRIGGER ecommerce_produto_id_insert AFTER INSERT ON public.tetos_cmed REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'filial_id');
CREATE TRIGGER ecommerce_produto_id_update AFTER UPDATE ON public.adicionais_produto REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'filial_id');
CREATE TRIGGER ecommerce_produto_id_update AFTER UPDATE ON public.precos REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'filial_id');
CREATE TRIGGER ecommerce_produto_id_update AFTER UPDATE ON public.produtos REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'null::integer');
CREATE TRIGGER ecommerce_produto_id_update AFTER UPDATE ON public.promocoes REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'filial_id');
CREATE TRIGGER ecommerce_produto_id_update AFTER UPDATE ON public.tetos_cmed REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('ecommerce', 'produto_id', 'filial_id');
CREATE TRIGGER kits_kit_id_delete AFTER DELETE ON public.itens_kit REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('kits', 'kit_id', 'filial_id');
CREATE TRIGGER kits_kit_id_delete AFTER DELETE ON public.kits REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('kits', 'kit_id', 'null::integer');
CREATE TRIGGER kits_kit_id_insert AFTER INSERT ON public.itens_kit REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('kits', 'kit_id', 'filial_id');
CREATE TRIGGER kits_kit_id_insert AFTER INSERT ON public.kits REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('kits', 'kit_id', 'null::integer');
CREATE TRIGGER kits_kit_id_update AFTER UPDATE ON public.itens_kit REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('kits', 'kit_id', 'filial_id');
CREATE TRIGGER kits_kit_id_update AFTER UPDATE ON public.kits REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('kits', 'kit_id', 'null::integer');
CREATE TRIGGER notas_cab_nota_id_delete AFTER DELETE ON public.notas REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('notas', 'cab_nota_id', 'filial_id');
CREATE TRIGGER notas_cab_nota_id_insert AFTER INSERT ON public.notas REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('notas', 'cab_nota_id', 'filial_id');
CREATE TRIGGER notas_cab_nota_id_update AFTER UPDATE ON public.notas REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('notas', 'cab_nota_id', 'filial_id');
CREATE TRIGGER precos_produto_id_delete AFTER DELETE ON public.descontos_escalonados REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'null::integer');
CREATE TRIGGER precos_produto_id_delete AFTER DELETE ON public.precos REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'filial_id');
CREATE TRIGGER precos_produto_id_delete AFTER DELETE ON public.produtos REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'null::integer');
CREATE TRIGGER precos_produto_id_delete AFTER DELETE ON public.promocoes REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'filial_id');
CREATE TRIGGER precos_produto_id_delete AFTER DELETE ON public.tetos_cmed REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'filial_id');
CREATE TRIGGER precos_produto_id_insert AFTER INSERT ON public.descontos_escalonados REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'null::integer');
CREATE TRIGGER precos_produto_id_insert AFTER INSERT ON public.precos REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'filial_id');
CREATE TRIGGER precos_produto_id_insert AFTER INSERT ON public.produtos REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'null::integer');
CREATE TRIGGER precos_produto_id_insert AFTER INSERT ON public.promocoes REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'filial_id');
CREATE TRIGGER precos_produto_id_insert AFTER INSERT ON public.tetos_cmed REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'filial_id');
CREATE TRIGGER precos_produto_id_update AFTER UPDATE ON public.descontos_escalonados REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'null::integer');
CREATE TRIGGER precos_produto_id_update AFTER UPDATE ON public.precos REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'filial_id');
CREATE TRIGGER precos_produto_id_update AFTER UPDATE ON public.produtos REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'null::integer');
CREATE TRIGGER precos_produto_id_update AFTER UPDATE ON public.promocoes REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'filial_id');
CREATE TRIGGER precos_produto_id_update AFTER UPDATE ON public.tetos_cmed REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('precos', 'produto_id', 'filial_id');
CREATE TRIGGER produtos_produto_id_delete AFTER DELETE ON public.codigos_barras REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('produtos', 'produto_id', 'null::integer');
CREATE TRIGGER produtos_produto_id_delete AFTER DELETE ON public.produtos REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('produtos', 'produto_id', 'null::integer');
CREATE TRIGGER produtos_produto_id_insert AFTER INSERT ON public.codigos_barras REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('produtos', 'produto_id', 'null::integer');
CREATE TRIGGER produtos_produto_id_insert AFTER INSERT ON public.produtos REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('produtos', 'produto_id', 'null::integer');
CREATE TRIGGER produtos_produto_id_update AFTER UPDATE ON public.codigos_barras REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('produtos', 'produto_id', 'null::integer');
CREATE TRIGGER produtos_produto_id_update AFTER UPDATE ON public.produtos REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('produtos', 'produto_id', 'null::integer');
CREATE TRIGGER tabloides_tabloid_id_delete AFTER DELETE ON public.tabloide_lojas REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('tabloides', 'tabloid_id', 'filial_id');
CREATE TRIGGER tabloides_tabloid_id_delete AFTER DELETE ON public.tabloide_produtos REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('tabloides', 'tabloid_id', 'null::integer');
CREATE TRIGGER tabloides_tabloid_id_delete AFTER DELETE ON public.tabloides REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('tabloides', 'tabloid_id', 'null::integer');
CREATE TRIGGER tabloides_tabloid_id_insert AFTER INSERT ON public.tabloide_lojas REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('tabloides', 'tabloid_id', 'filial_id');
CREATE TRIGGER tabloides_tabloid_id_insert AFTER INSERT ON public.tabloide_produtos REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('tabloides', 'tabloid_id', 'null::integer');
CREATE TRIGGER tabloides_tabloid_id_insert AFTER INSERT ON public.tabloides REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('tabloides', 'tabloid_id', 'null::integer');
CREATE TRIGGER tabloides_tabloid_id_update AFTER UPDATE ON public.tabloide_lojas REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('tabloides', 'tabloid_id', 'filial_id');
CREATE TRIGGER tabloides_tabloid_id_update AFTER UPDATE ON public.tabloide_produtos REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('tabloides', 'tabloid_id', 'null::integer');
CREATE TRIGGER tabloides_tabloid_id_update AFTER UPDATE ON public.tabloides REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('tabloides', 'tabloid_id', 'null::integer');
CREATE TRIGGER vendedores_vendedor_id_delete AFTER DELETE ON public.vendedores REFERENCING OLD TABLE AS antigas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('vendedores', 'vendedor_id', 'filial_id');
CREATE TRIGGER vendedores_vendedor_id_insert AFTER INSERT ON public.vendedores REFERENCING NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('vendedores', 'vendedor_id', 'filial_id');
CREATE TRIGGER vendedores_vendedor_id_update AFTER UPDATE ON public.vendedores REFERENCING OLD TABLE AS antigas NEW TABLE AS novas FOR EACH STATEMENT EXECUTE FUNCTION public.anotar_alteracao('vendedores', 'vendedor_id', 'filial_id');
ALTER TABLE ONLY public.adicionais_categoria
    ADD CONSTRAINT adicionais_categoria_categoria_id_fkey FOREIGN KEY (categoria_id) REFERENCES public.categorias(categoria_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.adicionais_categoria
    ADD CONSTRAINT adicionais_categoria_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.adicionais_categoria
    ADD CONSTRAINT adicionais_categoria_tipo_preco_id_fkey FOREIGN KEY (tipo_preco_id) REFERENCES public.tipos_preco(tipo_preco_id);
ALTER TABLE ONLY public.adicionais_produto
    ADD CONSTRAINT adicionais_produto_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.adicionais_produto
    ADD CONSTRAINT adicionais_produto_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.adicionais_produto
    ADD CONSTRAINT adicionais_produto_tipo_preco_id_fkey FOREIGN KEY (tipo_preco_id) REFERENCES public.tipos_preco(tipo_preco_id);
ALTER TABLE ONLY public.ajustes
    ADD CONSTRAINT ajustes_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.ajustes
    ADD CONSTRAINT ajustes_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.ajustes
    ADD CONSTRAINT ajustes_usuario_id_fkey FOREIGN KEY (usuario_id) REFERENCES public.usuarios(usuario_id);
ALTER TABLE ONLY public.aliquotas_cmed
    ADD CONSTRAINT aliquotas_cmed_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.alteracoes_preco
    ADD CONSTRAINT alteracoes_preco_usuario_id_fkey FOREIGN KEY (usuario_id) REFERENCES public.usuarios(usuario_id);
ALTER TABLE ONLY public.baixas
    ADD CONSTRAINT baixas_debito_id_fkey FOREIGN KEY (debito_id) REFERENCES public.debitos(debito_id);
ALTER TABLE ONLY public.baixas
    ADD CONSTRAINT baixas_estorno_id_fkey FOREIGN KEY (estorno_id) REFERENCES public.debitos(debito_id);
ALTER TABLE ONLY public.baixas
    ADD CONSTRAINT baixas_recebimento_id_fkey FOREIGN KEY (recebimento_id) REFERENCES public.recebimentos(recebimento_id);
ALTER TABLE ONLY public.caixas
    ADD CONSTRAINT caixas_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.centrais
    ADD CONSTRAINT centrais_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.chamadas_loja
    ADD CONSTRAINT chamadas_loja_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.chaves_loja
    ADD CONSTRAINT chaves_loja_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.clientes
    ADD CONSTRAINT clientes_convenio_id_fkey FOREIGN KEY (convenio_id) REFERENCES public.convenios(convenio_id);
ALTER TABLE ONLY public.clientes
    ADD CONSTRAINT clientes_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.codigos_barras
    ADD CONSTRAINT codigos_barras_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.codigos_fornecedor
    ADD CONSTRAINT codigos_fornecedor_fornecedor_id_fkey FOREIGN KEY (fornecedor_id) REFERENCES public.fornecedores(fornecedor_id);
ALTER TABLE ONLY public.codigos_fornecedor
    ADD CONSTRAINT codigos_fornecedor_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.codigos_loja
    ADD CONSTRAINT codigos_loja_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.codigos_loja
    ADD CONSTRAINT codigos_loja_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.colunas_precificacao
    ADD CONSTRAINT colunas_precificacao_usuario_id_fkey FOREIGN KEY (usuario_id) REFERENCES public.usuarios(usuario_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.condicoes_categoria
    ADD CONSTRAINT condicoes_categoria_categoria_id_fkey FOREIGN KEY (categoria_id) REFERENCES public.categorias(categoria_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.condicoes_categoria
    ADD CONSTRAINT condicoes_categoria_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.condicoes_categoria
    ADD CONSTRAINT condicoes_categoria_padrao_comissao_id_fkey FOREIGN KEY (padrao_comissao_id) REFERENCES public.padroes_comissao(padrao_comissao_id);
ALTER TABLE ONLY public.condicoes_compra
    ADD CONSTRAINT condicoes_compra_fornecedor_id_fkey FOREIGN KEY (fornecedor_id) REFERENCES public.fornecedores(fornecedor_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.condicoes_fornecedor
    ADD CONSTRAINT condicoes_fornecedor_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.condicoes_fornecedor
    ADD CONSTRAINT condicoes_fornecedor_fornecedor_id_fkey FOREIGN KEY (fornecedor_id) REFERENCES public.fornecedores(fornecedor_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.condicoes_fornecedor
    ADD CONSTRAINT condicoes_fornecedor_padrao_comissao_id_fkey FOREIGN KEY (padrao_comissao_id) REFERENCES public.padroes_comissao(padrao_comissao_id);
ALTER TABLE ONLY public.confirmacoes_nota
    ADD CONSTRAINT confirmacoes_nota_cab_nota_id_fkey FOREIGN KEY (cab_nota_id) REFERENCES public.notas(cab_nota_id);
ALTER TABLE ONLY public.consultas_sefaz
    ADD CONSTRAINT consultas_sefaz_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.contagens
    ADD CONSTRAINT contagens_categoria_id_fkey FOREIGN KEY (categoria_id) REFERENCES public.categorias(categoria_id);
ALTER TABLE ONLY public.contagens
    ADD CONSTRAINT contagens_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.contagens_loja
    ADD CONSTRAINT contagens_loja_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.contagens
    ADD CONSTRAINT contagens_usuario_id_fkey FOREIGN KEY (usuario_id) REFERENCES public.usuarios(usuario_id);
ALTER TABLE ONLY public.contas_pagar
    ADD CONSTRAINT contas_pagar_cab_nota_id_fkey FOREIGN KEY (cab_nota_id) REFERENCES public.notas(cab_nota_id);
ALTER TABLE ONLY public.contas_pagar
    ADD CONSTRAINT contas_pagar_centro_custo_id_fkey FOREIGN KEY (centro_custo_id) REFERENCES public.centros_custo(centro_custo_id);
ALTER TABLE ONLY public.contas_pagar
    ADD CONSTRAINT contas_pagar_conta_origem_id_fkey FOREIGN KEY (conta_origem_id) REFERENCES public.contas_pagar(contas_pagar_id);
ALTER TABLE ONLY public.contas_pagar
    ADD CONSTRAINT contas_pagar_estabelecimento_id_fkey FOREIGN KEY (estabelecimento_id) REFERENCES public.estabelecimentos(estabelecimento_id);
ALTER TABLE ONLY public.contas_pagar
    ADD CONSTRAINT contas_pagar_favorecido_id_fkey FOREIGN KEY (favorecido_id) REFERENCES public.favorecidos(favorecido_id);
ALTER TABLE ONLY public.contas_pagar
    ADD CONSTRAINT contas_pagar_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.contas_pagar
    ADD CONSTRAINT contas_pagar_fornecedor_id_fkey FOREIGN KEY (fornecedor_id) REFERENCES public.fornecedores(fornecedor_id);
ALTER TABLE ONLY public.contas_pagar
    ADD CONSTRAINT contas_pagar_plano_contas_id_fkey FOREIGN KEY (plano_contas_id) REFERENCES public.plano_contas(plano_contas_id);
ALTER TABLE ONLY public.convenios
    ADD CONSTRAINT convenios_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.convites_cotacao
    ADD CONSTRAINT convites_cotacao_cotacao_id_fkey FOREIGN KEY (cotacao_id) REFERENCES public.cotacoes(cotacao_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.convites_cotacao
    ADD CONSTRAINT convites_cotacao_fornecedor_id_fkey FOREIGN KEY (fornecedor_id) REFERENCES public.fornecedores(fornecedor_id);
ALTER TABLE ONLY public.cotacoes
    ADD CONSTRAINT cotacoes_sessao_id_fkey FOREIGN KEY (sessao_id) REFERENCES public.sessoes_pedido(pedidos_sessao_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.debitos
    ADD CONSTRAINT debitos_cliente_id_fkey FOREIGN KEY (cliente_id) REFERENCES public.clientes(cliente_id);
ALTER TABLE ONLY public.debitos
    ADD CONSTRAINT debitos_convenio_id_fkey FOREIGN KEY (convenio_id) REFERENCES public.convenios(convenio_id);
ALTER TABLE ONLY public.debitos
    ADD CONSTRAINT debitos_fechamento_conv_id_fkey FOREIGN KEY (fechamento_conv_id) REFERENCES public.fechamentos_convenio(fechamento_conv_id);
ALTER TABLE ONLY public.debitos
    ADD CONSTRAINT debitos_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.debitos
    ADD CONSTRAINT debitos_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.debitos
    ADD CONSTRAINT debitos_venda_id_fkey FOREIGN KEY (venda_id) REFERENCES public.vendas(venda_id);
ALTER TABLE ONLY public.dependentes
    ADD CONSTRAINT dependentes_cliente_id_fkey FOREIGN KEY (cliente_id) REFERENCES public.clientes(cliente_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.descontos_convenio
    ADD CONSTRAINT descontos_convenio_categoria_id_fkey FOREIGN KEY (categoria_id) REFERENCES public.categorias(categoria_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.descontos_convenio
    ADD CONSTRAINT descontos_convenio_convenio_id_fkey FOREIGN KEY (convenio_id) REFERENCES public.convenios(convenio_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.descontos_escalonados
    ADD CONSTRAINT descontos_escalonados_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.devolucoes
    ADD CONSTRAINT devolucoes_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.devolucoes
    ADD CONSTRAINT devolucoes_venda_id_fkey FOREIGN KEY (venda_id) REFERENCES public.vendas(venda_id) ON DELETE SET NULL;
ALTER TABLE ONLY public.documentos_sefaz_recusados
    ADD CONSTRAINT documentos_sefaz_recusados_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.embalagens_compra
    ADD CONSTRAINT embalagens_compra_fornecedor_id_fkey FOREIGN KEY (fornecedor_id) REFERENCES public.fornecedores(fornecedor_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.embalagens_compra
    ADD CONSTRAINT embalagens_compra_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.entregas_ordem
    ADD CONSTRAINT entregas_ordem_cab_nota_id_fkey FOREIGN KEY (cab_nota_id) REFERENCES public.notas(cab_nota_id);
ALTER TABLE ONLY public.entregas_ordem
    ADD CONSTRAINT entregas_ordem_ordem_id_fkey FOREIGN KEY (ordem_id) REFERENCES public.ordens_compra(ordem_id);
ALTER TABLE ONLY public.entregas_ordem
    ADD CONSTRAINT entregas_ordem_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.faltas_atendidas
    ADD CONSTRAINT faltas_atendidas_falta_id_fkey FOREIGN KEY (falta_id) REFERENCES public.faltas(falta_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.faltas_atendidas
    ADD CONSTRAINT faltas_atendidas_pedido_id_fkey FOREIGN KEY (pedido_id) REFERENCES public.pedidos(pedido_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.faltas
    ADD CONSTRAINT faltas_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.faltas
    ADD CONSTRAINT faltas_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.faltas
    ADD CONSTRAINT faltas_vendedor_id_fkey FOREIGN KEY (vendedor_id) REFERENCES public.vendedores(vendedor_id);
ALTER TABLE ONLY public.fechamentos_convenio
    ADD CONSTRAINT fechamentos_convenio_convenio_id_fkey FOREIGN KEY (convenio_id) REFERENCES public.convenios(convenio_id);
ALTER TABLE ONLY public.filiais
    ADD CONSTRAINT filiais_central_id_fkey FOREIGN KEY (central_id) REFERENCES public.centrais(central_id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.fotos_clientes
    ADD CONSTRAINT fotos_clientes_cliente_id_fkey FOREIGN KEY (cliente_id) REFERENCES public.clientes(cliente_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.fusoes_produtos
    ADD CONSTRAINT fusoes_produtos_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.historico_precos
    ADD CONSTRAINT historico_precos_alteracao_id_fkey FOREIGN KEY (alteracao_id) REFERENCES public.alteracoes_preco(alteracao_id);
ALTER TABLE ONLY public.historico_precos
    ADD CONSTRAINT historico_precos_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.historico_precos
    ADD CONSTRAINT historico_precos_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.itens_campanha
    ADD CONSTRAINT itens_campanha_campanha_id_fkey FOREIGN KEY (campanha_id) REFERENCES public.campanhas(campanha_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.itens_campanha
    ADD CONSTRAINT itens_campanha_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.itens_campanha
    ADD CONSTRAINT itens_campanha_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.itens_cancelados
    ADD CONSTRAINT itens_cancelados_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.itens_cancelados
    ADD CONSTRAINT itens_cancelados_venda_id_fkey FOREIGN KEY (venda_id) REFERENCES public.vendas(venda_id);
ALTER TABLE ONLY public.itens_contagem
    ADD CONSTRAINT itens_contagem_contagem_id_fkey FOREIGN KEY (contagem_id) REFERENCES public.contagens(contagem_id);
ALTER TABLE ONLY public.itens_contagem
    ADD CONSTRAINT itens_contagem_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.itens_cotacao
    ADD CONSTRAINT itens_cotacao_convite_id_fkey FOREIGN KEY (convite_id) REFERENCES public.convites_cotacao(convite_id) ON DELETE SET NULL;
ALTER TABLE ONLY public.itens_cotacao
    ADD CONSTRAINT itens_cotacao_cotacao_id_fkey FOREIGN KEY (cotacao_id) REFERENCES public.cotacoes(cotacao_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.itens_cotacao
    ADD CONSTRAINT itens_cotacao_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.itens_devolucao
    ADD CONSTRAINT itens_devolucao_devolucao_id_fkey FOREIGN KEY (devolucao_id) REFERENCES public.devolucoes(devolucao_id);
ALTER TABLE ONLY public.itens_devolucao
    ADD CONSTRAINT itens_devolucao_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.itens_kit
    ADD CONSTRAINT itens_kit_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.itens_kit
    ADD CONSTRAINT itens_kit_kit_id_fkey FOREIGN KEY (kit_id) REFERENCES public.kits(kit_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.itens_kit
    ADD CONSTRAINT itens_kit_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.itens_modelo_desconto
    ADD CONSTRAINT itens_modelo_desconto_cab_mod_desconto_id_fkey FOREIGN KEY (cab_mod_desconto_id) REFERENCES public.modelos_desconto(cab_mod_desconto_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.itens_modelo_desconto
    ADD CONSTRAINT itens_modelo_desconto_categoria_id_fkey FOREIGN KEY (categoria_id) REFERENCES public.categorias(categoria_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.itens_nota
    ADD CONSTRAINT itens_nota_cab_nota_id_fkey FOREIGN KEY (cab_nota_id) REFERENCES public.notas(cab_nota_id);
ALTER TABLE ONLY public.itens_nota
    ADD CONSTRAINT itens_nota_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.itens_nota_saida
    ADD CONSTRAINT itens_nota_saida_chave_fkey FOREIGN KEY (chave) REFERENCES public.notas_saida(chave);
ALTER TABLE ONLY public.itens_nota_saida
    ADD CONSTRAINT itens_nota_saida_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.itens_ordem
    ADD CONSTRAINT itens_ordem_ordem_id_fkey FOREIGN KEY (ordem_id) REFERENCES public.ordens_compra(ordem_id);
ALTER TABLE ONLY public.itens_ordem
    ADD CONSTRAINT itens_ordem_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.itens_pedido
    ADD CONSTRAINT itens_pedido_pedido_id_fkey FOREIGN KEY (pedido_id) REFERENCES public.pedidos(pedido_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.itens_pedido
    ADD CONSTRAINT itens_pedido_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.itens_transferencia
    ADD CONSTRAINT itens_transferencia_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.itens_transferencia
    ADD CONSTRAINT itens_transferencia_transferencia_id_fkey FOREIGN KEY (transferencia_id) REFERENCES public.transferencias(transferencia_id);
ALTER TABLE ONLY public.itens_venda
    ADD CONSTRAINT itens_venda_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.itens_venda
    ADD CONSTRAINT itens_venda_venda_id_fkey FOREIGN KEY (venda_id) REFERENCES public.vendas(venda_id);
ALTER TABLE ONLY public.kits_vendidos
    ADD CONSTRAINT kits_vendidos_kit_id_fkey FOREIGN KEY (kit_id) REFERENCES public.kits(kit_id);
ALTER TABLE ONLY public.layouts_pedido
    ADD CONSTRAINT layouts_pedido_fornecedor_id_fkey FOREIGN KEY (fornecedor_id) REFERENCES public.fornecedores(fornecedor_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.links_senha
    ADD CONSTRAINT links_senha_usuario_id_fkey FOREIGN KEY (usuario_id) REFERENCES public.usuarios(usuario_id);
ALTER TABLE ONLY public.movimentos_estornados
    ADD CONSTRAINT movimentos_estornados_usuario_id_fkey FOREIGN KEY (usuario_id) REFERENCES public.usuarios(usuario_id);
ALTER TABLE ONLY public.movimentos
    ADD CONSTRAINT movimentos_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.movimentos
    ADD CONSTRAINT movimentos_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.notas
    ADD CONSTRAINT notas_chave_fkey FOREIGN KEY (chave) REFERENCES public.notas_recebidas(chave);
ALTER TABLE ONLY public.notas
    ADD CONSTRAINT notas_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.notas
    ADD CONSTRAINT notas_fornecedor_id_fkey FOREIGN KEY (fornecedor_id) REFERENCES public.fornecedores(fornecedor_id);
ALTER TABLE ONLY public.notas_recebidas
    ADD CONSTRAINT notas_recebidas_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.notas_saida
    ADD CONSTRAINT notas_saida_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.notas
    ADD CONSTRAINT notas_usuario_id_fkey FOREIGN KEY (usuario_id) REFERENCES public.usuarios(usuario_id);
ALTER TABLE ONLY public.ordens_compra
    ADD CONSTRAINT ordens_compra_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.ordens_compra
    ADD CONSTRAINT ordens_compra_fornecedor_id_fkey FOREIGN KEY (fornecedor_id) REFERENCES public.fornecedores(fornecedor_id);
ALTER TABLE ONLY public.ordens_compra
    ADD CONSTRAINT ordens_compra_sessao_id_fkey FOREIGN KEY (sessao_id) REFERENCES public.sessoes_pedido(pedidos_sessao_id) ON DELETE SET NULL;
ALTER TABLE ONLY public.pagamentos_venda
    ADD CONSTRAINT pagamentos_venda_venda_id_fkey FOREIGN KEY (venda_id) REFERENCES public.vendas(venda_id);
ALTER TABLE ONLY public.pedidos
    ADD CONSTRAINT pedidos_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.pedidos
    ADD CONSTRAINT pedidos_sessao_id_fkey FOREIGN KEY (sessao_id) REFERENCES public.sessoes_pedido(pedidos_sessao_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.pontos
    ADD CONSTRAINT pontos_cliente_id_fkey FOREIGN KEY (cliente_id) REFERENCES public.clientes(cliente_id);
ALTER TABLE ONLY public.pontos
    ADD CONSTRAINT pontos_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.pontos
    ADD CONSTRAINT pontos_premio_id_fkey FOREIGN KEY (premio_id) REFERENCES public.premios(premio_id);
ALTER TABLE ONLY public.pontos
    ADD CONSTRAINT pontos_venda_id_fkey FOREIGN KEY (venda_id) REFERENCES public.vendas(venda_id) ON DELETE SET NULL;
ALTER TABLE ONLY public.precificacoes
    ADD CONSTRAINT precificacoes_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.precificacoes
    ADD CONSTRAINT precificacoes_usuario_id_fkey FOREIGN KEY (usuario_id) REFERENCES public.usuarios(usuario_id);
ALTER TABLE ONLY public.precos_cotacao
    ADD CONSTRAINT precos_cotacao_convite_id_fkey FOREIGN KEY (convite_id) REFERENCES public.convites_cotacao(convite_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.precos_cotacao
    ADD CONSTRAINT precos_cotacao_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.precos
    ADD CONSTRAINT precos_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.precos
    ADD CONSTRAINT precos_padrao_comissao_id_fkey FOREIGN KEY (padrao_comissao_id) REFERENCES public.padroes_comissao(padrao_comissao_id);
ALTER TABLE ONLY public.precos
    ADD CONSTRAINT precos_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.produto_substancias
    ADD CONSTRAINT produto_substancias_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.produto_substancias
    ADD CONSTRAINT produto_substancias_substancia_id_fkey FOREIGN KEY (substancia_id) REFERENCES public.substancias(substancia_id);
ALTER TABLE ONLY public.produtos
    ADD CONSTRAINT produtos_beneficio_id_fkey FOREIGN KEY (beneficio_id) REFERENCES public.beneficios(beneficio_id);
ALTER TABLE ONLY public.produtos
    ADD CONSTRAINT produtos_categoria_id_fkey FOREIGN KEY (categoria_id) REFERENCES public.categorias(categoria_id);
ALTER TABLE ONLY public.produtos
    ADD CONSTRAINT produtos_class_med_fkey FOREIGN KEY (class_med) REFERENCES public.classes_medicamento(class_med);
ALTER TABLE ONLY public.produtos
    ADD CONSTRAINT produtos_cod_tributacao_fkey FOREIGN KEY (cod_tributacao) REFERENCES public.tributacoes(cod_tributacao);
ALTER TABLE ONLY public.produtos
    ADD CONSTRAINT produtos_fornecedor_id_fkey FOREIGN KEY (fornecedor_id) REFERENCES public.fornecedores(fornecedor_id);
ALTER TABLE ONLY public.produtos
    ADD CONSTRAINT produtos_grupo_compra_id_fkey FOREIGN KEY (grupo_compra_id) REFERENCES public.grupos_compra(grupo_id);
ALTER TABLE ONLY public.produtos_relacionados
    ADD CONSTRAINT produtos_relacionados_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.produtos_relacionados
    ADD CONSTRAINT produtos_relacionados_produto_id_relacionado_fkey FOREIGN KEY (produto_id_relacionado) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.produtos
    ADD CONSTRAINT produtos_subcategoria_id_fkey FOREIGN KEY (subcategoria_id) REFERENCES public.subcategorias(subcategoria_id);
ALTER TABLE ONLY public.promocoes
    ADD CONSTRAINT promocoes_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.promocoes
    ADD CONSTRAINT promocoes_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.recebimentos
    ADD CONSTRAINT recebimentos_cliente_id_fkey FOREIGN KEY (cliente_id) REFERENCES public.clientes(cliente_id);
ALTER TABLE ONLY public.recebimentos
    ADD CONSTRAINT recebimentos_fechamento_conv_id_fkey FOREIGN KEY (fechamento_conv_id) REFERENCES public.fechamentos_convenio(fechamento_conv_id);
ALTER TABLE ONLY public.recebimentos
    ADD CONSTRAINT recebimentos_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.referencias_fornecedor
    ADD CONSTRAINT referencias_fornecedor_centro_custo_id_fkey FOREIGN KEY (centro_custo_id) REFERENCES public.centros_custo(centro_custo_id);
ALTER TABLE ONLY public.referencias_fornecedor
    ADD CONSTRAINT referencias_fornecedor_estabelecimento_id_fkey FOREIGN KEY (estabelecimento_id) REFERENCES public.estabelecimentos(estabelecimento_id);
ALTER TABLE ONLY public.referencias_fornecedor
    ADD CONSTRAINT referencias_fornecedor_fornecedor_id_fkey FOREIGN KEY (fornecedor_id) REFERENCES public.fornecedores(fornecedor_id);
ALTER TABLE ONLY public.referencias_fornecedor
    ADD CONSTRAINT referencias_fornecedor_plano_contas_id_fkey FOREIGN KEY (plano_contas_id) REFERENCES public.plano_contas(plano_contas_id);
ALTER TABLE ONLY public.regras_campos
    ADD CONSTRAINT regras_campos_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.remessas
    ADD CONSTRAINT remessas_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.remessas
    ADD CONSTRAINT remessas_fornecedor_id_fkey FOREIGN KEY (fornecedor_id) REFERENCES public.fornecedores(fornecedor_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.resumo_vendas_dia
    ADD CONSTRAINT resumo_vendas_dia_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.resumos_nfe
    ADD CONSTRAINT resumos_nfe_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.saldos
    ADD CONSTRAINT saldos_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.saldos
    ADD CONSTRAINT saldos_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.sessoes
    ADD CONSTRAINT sessoes_usuario_id_fkey FOREIGN KEY (usuario_id) REFERENCES public.usuarios(usuario_id);
ALTER TABLE ONLY public.solicitacoes_acesso
    ADD CONSTRAINT solicitacoes_acesso_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.subcategorias
    ADD CONSTRAINT subcategorias_categoria_id_fkey FOREIGN KEY (categoria_id) REFERENCES public.categorias(categoria_id);
ALTER TABLE ONLY public.tabloide_lojas
    ADD CONSTRAINT tabloide_lojas_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.tabloide_lojas
    ADD CONSTRAINT tabloide_lojas_tabloid_id_fkey FOREIGN KEY (tabloid_id) REFERENCES public.tabloides(tabloid_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tabloide_produtos
    ADD CONSTRAINT tabloide_produtos_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.tabloide_produtos
    ADD CONSTRAINT tabloide_produtos_tabloid_id_fkey FOREIGN KEY (tabloid_id) REFERENCES public.tabloides(tabloid_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tetos_cmed
    ADD CONSTRAINT tetos_cmed_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.tetos_cmed
    ADD CONSTRAINT tetos_cmed_produto_id_fkey FOREIGN KEY (produto_id) REFERENCES public.produtos(produto_id);
ALTER TABLE ONLY public.transferencias
    ADD CONSTRAINT transferencias_destino_id_fkey FOREIGN KEY (destino_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.transferencias
    ADD CONSTRAINT transferencias_origem_id_fkey FOREIGN KEY (origem_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.transferencias
    ADD CONSTRAINT transferencias_usuario_id_fkey FOREIGN KEY (usuario_id) REFERENCES public.usuarios(usuario_id);
ALTER TABLE ONLY public.usuario_filiais
    ADD CONSTRAINT usuario_filiais_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.usuario_filiais
    ADD CONSTRAINT usuario_filiais_usuario_id_fkey FOREIGN KEY (usuario_id) REFERENCES public.usuarios(usuario_id);
ALTER TABLE ONLY public.usuarios
    ADD CONSTRAINT usuarios_perfil_id_fkey FOREIGN KEY (perfil_id) REFERENCES public.perfis(perfil_id);
ALTER TABLE ONLY public.valores_contados
    ADD CONSTRAINT valores_contados_filial_id_caixa_id_fkey FOREIGN KEY (filial_id, caixa_id) REFERENCES public.caixas(filial_id, caixa_id);
ALTER TABLE ONLY public.vendas
    ADD CONSTRAINT vendas_cliente_id_fkey FOREIGN KEY (cliente_id) REFERENCES public.clientes(cliente_id);
ALTER TABLE ONLY public.vendas
    ADD CONSTRAINT vendas_convenio_id_fkey FOREIGN KEY (convenio_id) REFERENCES public.convenios(convenio_id);
ALTER TABLE ONLY public.vendas
    ADD CONSTRAINT vendas_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
ALTER TABLE ONLY public.vendas
    ADD CONSTRAINT vendas_vendedor_id_fkey FOREIGN KEY (vendedor_id) REFERENCES public.vendedores(vendedor_id);
ALTER TABLE ONLY public.vendedores
    ADD CONSTRAINT vendedores_filial_id_fkey FOREIGN KEY (filial_id) REFERENCES public.filiais(filial_id);
