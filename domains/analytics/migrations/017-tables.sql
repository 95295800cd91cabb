-- With no rows, the classes are A 50, B 30 and C 20.
create table classes_abc (
  posicao smallint primary key check (posicao between 1 and 3),
  classe text not null unique check (classe ~ '^[A-Z]$'),
  valor numeric(5, 2) not null check (valor between 0 and 100)
);
comment on table classes_abc is 'classes da curva ABC';
