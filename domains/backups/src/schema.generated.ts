// Generated from this package's migrations by `npm run schema`.
import type { ColumnType } from "kysely";

type Generated<T> = T extends ColumnType<infer S, infer I, infer U>
  ? ColumnType<S, I | undefined, U>
  : ColumnType<T, T | undefined, T>;

interface BackupExterno {
  feito_em: Date;
  rede_id: Generated<number>;
}

interface PedidosBackup {
  expira_em: Date;
  token_hash: string;
}

export interface DB {
  backup_externo: BackupExterno;
  pedidos_backup: PedidosBackup;
}

declare module '@webgestor/contract' {
  interface Schema extends DB {}
}
