import { appendFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { renameWhenFree } from '@webgestor/database';

/**
 * What the agent has done, kept across restarts as one line for each fact. Losing the last lines to a crash only makes it
 * send some files again.
 */
export class Journal {
  private constructor(
    private readonly path: string,
    private readonly facts: Map<string, string>,
  ) {}

  /** Opening it drops what was written over, and a line that a crash cut short. */
  static async open(path: string): Promise<Journal> {
    await mkdir(dirname(path), { recursive: true });
    const text = await readFile(path, { encoding: 'utf8', flag: 'a+' });
    const whole = [...text.matchAll(/^([\w%.!~*'()-]+) (\S+) ;$/gm)];
    const facts = new Map(whole.map(([, name, value]) => [name!, value!]));
    await writeFile(`${path}.tmp`, linesOf(facts), { flush: true });
    await renameWhenFree(`${path}.tmp`, path);
    return new Journal(path, facts);
  }

  get(name: string): string | undefined {
    return this.facts.get(encodeURIComponent(name));
  }

  /** A value has no spaces. */
  async set(entries: readonly (readonly [name: string, value: string])[]): Promise<void> {
    const encoded = entries.map(([name, value]) => [encodeURIComponent(name), value] as const);
    await appendFile(this.path, linesOf(encoded));
    for (const [name, value] of encoded) this.facts.set(name, value);
  }
}

function linesOf(entries: Iterable<readonly [string, string]>): string {
  return Array.from(entries, ([name, value]) => `${name} ${value} ;\n`).join('');
}
