import { createHash, randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';

// A backup is written to a draft beside its place. The draft's name tells which machine and process is writing it, so
// that one left by a killed process can be told from one in progress.

const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
const DRAFT_NAME = /\.(?:([0-9a-f]{8})-(\d+)-)?[0-9a-f]{8}\.parcial$/;

/** Another machine's process cannot be asked after, and a process id may be given out again. */
const ABANDONED_AFTER_MS = 86_400_000;

/** The names of this process's drafts. In a container, the process before it had the same id. */
const inProgress = new Set<string>();

const ignore = (): undefined => undefined;

export interface Draft {
  path: string;
  /** Never fails. A draft that cannot be removed now, as when a scanner holds it, is left to a sweep. */
  discard: () => Promise<void>;
}

/** With `notes`, a file in that folder says where the draft is, for a draft in a folder that nothing else sweeps. */
export async function draftOf(target: string, notes?: string): Promise<Draft> {
  const path = `${target}.${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}.parcial`;
  const note = notes && join(notes, basename(path));
  inProgress.add(basename(path));
  // A full disk must not stop a backup to another one.
  if (note)
    await mkdir(notes, { recursive: true, mode: 0o700 })
      .then(() => writeFile(note, path, { flush: true }))
      .catch(ignore);
  return {
    path,
    async discard() {
      await remove(path, note).catch(ignore);
      inProgress.delete(basename(path));
    },
  };
}

async function remove(draft: string, note: string | undefined): Promise<void> {
  await rm(draft, { force: true });
  if (note) await rm(note, { force: true });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

async function isAbandoned(path: string): Promise<boolean> {
  const [isDraft, machine, pid] = DRAFT_NAME.exec(path) ?? [];
  if (!isDraft || inProgress.has(basename(path))) return false;
  if (machine === MACHINE && (Number(pid) === process.pid || !isRunning(Number(pid)))) return true;
  return Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS;
}

/** What cannot be read or removed now waits for the next sweep. */
async function forEachAbandoned(folder: string, action: (path: string) => Promise<void>): Promise<void> {
  for (const path of (await readdir(folder).catch(() => [])).map((name) => join(folder, name)))
    if (await isAbandoned(path).catch(ignore)) await action(path).catch(ignore);
}

export function sweepDrafts(folder: string): Promise<void> {
  return forEachAbandoned(folder, (path) => rm(path));
}

export function sweepNotedDrafts(notes: string): Promise<void> {
  return forEachAbandoned(notes, async (note) => {
    const draft = await readFile(note, 'utf8');
    if (basename(draft) !== basename(note)) return rm(note);
    // The note stays while the draft's drive is unplugged.
    await stat(dirname(draft));
    await remove(draft, note);
  });
}
