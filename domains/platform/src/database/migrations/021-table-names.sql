-- The audit trail names its subjects by these.
comment on table rede is 'rede';
comment on table padroes_comissao is 'padrões de comissão';
comment on table grupos_compra is 'grupos de compras';
comment on table tributacoes is 'tributações';
comment on table beneficios is 'benefícios';
comment on table unidades is 'unidades de medida';
comment on table classes_medicamento is 'classes de medicamento';
comment on table substancias is 'substâncias';
comment on table tipos_preco is 'tipos de preço';
comment on table kits is 'kits';
comment on table campanhas is 'campanhas';
comment on table tabloides is 'tabloides';
comment on table cmed_medicamentos is 'tabela CMED';
