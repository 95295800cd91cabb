-- The comparison as it stood when it was confirmed, since its quantities then leave the drafts.
alter table cotacoes add resultado jsonb;
