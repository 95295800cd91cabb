import { describeFault } from '../describe-fault.ts';

const MINUTE = 60_000;
const CHECKPOINT = { rows: 50_000, after: 5 * MINUTE };
const VACUUM = { rows: 5_000, rowsOnClosing: 1_000, after: 6 * 60 * MINUTE };

interface Queries {
  query(text: string, parameters: unknown[]): Promise<{ rows: unknown[] }>;
}

/** PGlite has no background processes, so nothing else would vacuum, analyse or checkpoint it. */
export class Upkeep {
  private readonly vacuum = { changed: 0, at: Date.now() };
  private readonly checkpoint = { changed: 0, at: Date.now() };
  private vacuumRows = VACUUM.rows;

  constructor(private readonly engine: Queries) {}

  count(changedRows: number): void {
    this.vacuum.changed += changedRows;
    this.checkpoint.changed += changedRows;
  }

  /** Call it outside any transaction. A failure, such as a full disk, is reported and tried again later. */
  async runIfDue({ closing = false } = {}): Promise<void> {
    try {
      if (take(this.vacuum, closing ? VACUUM.rowsOnClosing : this.vacuumRows, VACUUM.after)) await this.runVacuum();
      if (take(this.checkpoint, CHECKPOINT.rows, CHECKPOINT.after)) await this.engine.query('checkpoint', []);
    } catch (error) {
      console.error('Falha na manutenção do banco de dados embutido:', describeFault(error));
    }
  }

  /** The next one waits for as many rows to change as the database has, which keeps a long import linear. */
  private async runVacuum(): Promise<void> {
    const { rows } = await this.engine.query(
      `select relname as name, greatest(reltuples, 0) as size from pg_class
       where relkind = 'r' and relnamespace = 'public'::regnamespace`,
      [],
    );
    const tables = rows as { name: string; size: number }[];
    await this.engine.query(`vacuum (analyze) ${tables.map(({ name }) => `"${name}"`).join(', ')}`, []);
    this.vacuumRows = Math.max(
      VACUUM.rows,
      tables.reduce((total, { size }) => total + size, 0),
    );
  }
}

/** Whether a job is due; if so, its count starts again. */
function take(job: { changed: number; at: number }, rows: number, after: number): boolean {
  const due = job.changed >= rows || (job.changed > 0 && Date.now() - job.at >= after);
  if (due) Object.assign(job, { changed: 0, at: Date.now() });
  return due;
}
