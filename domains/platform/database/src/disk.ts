import { existsSync, mkdirSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const RENAME_PAUSES_MS = [20, 50, 100, 200, 400, 800, 1600];
const HELD_OPEN = ['EPERM', 'EBUSY', 'EACCES'];

/**
 * Gives a finished draft its name. Windows refuses that while another program has either path open, as an antivirus
 * does with every new file, so this tries for a few seconds.
 */
export async function renameWhenFree(draft: string, path: string): Promise<void> {
  for (const pause of RENAME_PAUSES_MS) {
    try {
      return await rename(draft, path);
    } catch (error) {
      if (!HELD_OPEN.includes(String((error as NodeJS.ErrnoException).code))) throw error;
      await sleep(pause);
    }
  }
  await rename(draft, path);
}

/** On Windows even a recursive `mkdir` fails on a drive's root, such as `E:\`. */
export function ensureFolder(folder: string, mode?: number): void {
  if (!existsSync(folder)) mkdirSync(folder, { recursive: true, mode });
}
