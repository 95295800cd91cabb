-- The counts that stores pushed. Their lines are movements of the ledger.
create table contagens_loja (
  documento text collate "C" primary key,
  filial_id integer not null references filiais,
  conteudo_hash text not null
);
