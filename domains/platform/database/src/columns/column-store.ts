import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pLimit from 'p-limit';
import type { Database } from '../database.ts';
import { embeddedDatabase } from '../embedded/dialect.ts';
import { type FolderLock, lockFolder } from '../embedded/folder-lock.ts';
import { borrowConnection, lendConnection } from '../embedded/shared-connection.ts';
import {
  type ColumnFile,
  type ColumnLayout,
  findColumnFile,
  isDamage,
  openColumnFile,
  removeColumnFiles,
} from './column-file.ts';

/**
 * Derived tables in DuckDB, which may be lost at any moment. A file serves one process, so each process that shares the
 * folder takes the first numbered folder in it that is free.
 */
export class ColumnStore {
  private held: { file: ColumnFile; lock: FolderLock } | undefined;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly folder: string,
    private readonly layout: ColumnLayout,
  ) {}

  /** If the file proves damaged, `task` runs again on an empty one. */
  async use<Result>(task: (file: ColumnFile) => Promise<Result>): Promise<Result> {
    const file = await this.inTurn(() => this.open());
    try {
      return await task(file);
    } catch (error) {
      if (!isDamage(error) && this.held?.file === file) throw error;
      return task(await this.inTurn(() => this.open(file)));
    }
  }

  /** Reads each file in the folder, through its holder if it has one. A damaged file is passed over. */
  async readEach(read: (columns: Database, folder: string) => Promise<void>): Promise<void> {
    for (const name of existsSync(this.folder) ? readdirSync(this.folder) : []) {
      const folder = join(this.folder, name);
      if (!/^\d+$/.test(name) || !findColumnFile(folder, this.layout)) continue;
      await this.visit(folder, (columns) => read(columns, folder)).catch((error: unknown) => {
        if (!isDamage(error)) throw error;
      });
    }
  }

  close(): Promise<void> {
    return this.inTurn(() => this.release());
  }

  private release(): void {
    this.held?.file.close();
    this.held?.lock.release();
    this.held = undefined;
  }

  private async open(damaged?: ColumnFile): Promise<ColumnFile> {
    const current = this.held?.file;
    if (current && current !== damaged && existsSync(current.path)) return current;
    this.release();
    if (current && current === damaged) removeColumnFiles(dirname(current.path));

    for (let number = 1; ; number += 1) {
      const folder = join(this.folder, String(number));
      const lock = await lockFolder(folder);
      if ('holder' in lock) continue;
      const file = await openColumnFile(folder, this.layout).catch((error: unknown) => {
        lock.release();
        throw error;
      });
      lock.receive(
        (socket) => void file.connected((columns) => lendConnection(columns, socket)).catch(() => socket.destroy()),
      );
      this.held = { file, lock };
      return file;
    }
  }

  private async visit(folder: string, read: (columns: Database) => Promise<void>): Promise<void> {
    const lock = await lockFolder(folder);
    if ('holder' in lock) {
      const engine = await borrowConnection(lock.holder);
      if (engine) await read(embeddedDatabase(engine, { upkeep: false })).finally(() => engine.close());
      return;
    }
    try {
      const file = await openColumnFile(folder, this.layout);
      await file.connected(read).finally(() => file.close());
    } finally {
      lock.release();
    }
  }
}
