import { groupBy } from '@webgestor/contract';
import { type Actor, dryRun, type Runtime, transact } from '@webgestor/server';
import type { Outcome } from './post-files.server.ts';
import type { Batch, Placed } from './waiting-files.server.ts';

/** A file that the import would have stored by now. */
interface Loaded {
  order: number;
  file: Placed;
  post: Batch['post'];
}

const CFE_MODEL = '59';

/** Issuer, model, series and number, which a second attempt at a document repeats under another key. */
function identityOf(key: string): string {
  return key.slice(20, 22) === CFE_MODEL ? key : key.slice(6, 34);
}

/**
 * Posts each batch and rolls it back at once, so that it holds its locks no longer than a real import does. The earlier
 * files that a batch repeats, cancels or refers to are posted again before it, since they decide what becomes of it.
 */
export function dryRunPosting(runtime: Runtime, actor: Actor): (batch: Batch) => Promise<Outcome[]> {
  const loaded = new Map<string, Loaded[]>();
  let order = 0;

  function earlierThan(files: readonly Placed[]): Loaded[] {
    const keys = new Set(files.flatMap((file) => file.keys.map(identityOf)));
    const found: Loaded[] = [];
    for (const key of keys)
      for (const earlier of loaded.get(key) ?? []) {
        found.push(earlier);
        for (const referred of earlier.file.keys) keys.add(identityOf(referred));
      }
    return found.sort((a, b) => a.order - b.order);
  }

  return async ({ files, post }) => {
    const outcomes = await dryRun(runtime, (undone) =>
      transact(undone, actor, async (work) => {
        for (const [postAgain, earlier] of groupBy(earlierThan(files), (each) => each.post))
          await postAgain(
            work,
            earlier.map(({ file }) => file),
          );
        return post(work, files);
      }),
    );
    for (const [index, file] of files.entries()) {
      if (outcomes[index]!.situacao !== 'carregado') continue;
      const key = identityOf(file.keys[0]!);
      loaded.set(key, [...(loaded.get(key) ?? []), { order: (order += 1), file, post }]);
    }
    return outcomes;
  };
}
