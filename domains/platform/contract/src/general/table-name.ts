/** The database's tables and views. Each package's generated types add its own, by module augmentation. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It is only there to be augmented.
export interface Schema {}

export type TableName = keyof Schema;
