-- Costs and clients' personal data have permissions of their own. A profile that could see them keeps them, except
-- Consulta.
update perfis set permissoes = permissoes || '{Custos}'
where nome_perfil <> 'Consulta' and permissoes && '{
  Produtos, Precificacoes, Convenios, Relatorios, Lucro, CurvaABC, EstatisticaProjecao, GraficoVendas, GraficoEstatistica,
  EntradaNFe, BuscarNFe, StatusNFe, NotasPendentes, ConferirNotas, AssistentePedidos, PedidosCompra,
  Validades, Transferencias, Contagens, Baixas, EstoqueInicial, Lojas.chaves}';

update perfis set permissoes = permissoes || '{DadosClientes}'
where nome_perfil <> 'Consulta'
  and permissoes && '{Clientes, CartaoFidelidade, Crediario, FechaConvenio, LeituraCupons, Lojas.chaves}';

update perfis set permissoes = array(
  select permissao from unnest(permissoes) permissao
  where permissao <> all ('{Lucro, BuscarNFe, StatusNFe, NotasPendentes, AssistentePedidos, PedidosCompra}'))
where nome_perfil = 'Consulta' and not exists (select from unnest(permissoes) permissao where permissao like '%.%');

-- A user's row lists the reports that they have, so that a new report starts switched off.
alter table usuarios rename relatorios to relatorios_liberados;

update usuarios set relatorios_liberados = array(
  select id
  from unnest('{101,102,103,104,105,106,201,202,301,302,303,304,305,401,402,501,502,503,601,602,603,701,702,703,704}'::integer[]) id
  where id <> all (relatorios_liberados));
