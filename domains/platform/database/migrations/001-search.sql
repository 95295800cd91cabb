-- A table's comment is its name in messages, such as the one that says what uses a row.

create extension if not exists pg_trgm;
create extension if not exists unaccent;

-- Text as a search compares it: no case and no accents.
create function busca(texto text) returns text
  language sql immutable parallel safe
  return lower(public.unaccent('public.unaccent'::regdictionary, texto));
