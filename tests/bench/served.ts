import { signInContract } from '@webgestor/access/contract';
import { charts } from '@webgestor/analytics/contract';
import { SAMPLE_CREDENTIALS } from '@webgestor/app/demo';
import { createClient, field } from '@webgestor/contract';
import { ADMINISTRATOR } from '../support/documents.ts';
import { install } from '../support/installation.ts';
import { median, timed } from './measure.ts';

/** A client of a server of the sample, or of a bulk chain. */
export async function signedIn(server) {
  const { origin } = new URL(server.url);
  const { token } = await createClient({ origin })(signInContract.signIn, SAMPLE_CREDENTIALS);
  return createClient({ origin, token: async () => token });
}

/** A question about every day waits for the whole columnar copy. Its answer is left unread, as the release's differs. */
export const copyIsReady = (api) =>
  api({ ...charts.byStore, output: field.nothing }, { data_inicio: '2000-01-01', data_final: '2099-12-31' });

/** Runs `measure` against a new network on the built server. */
export async function withServer(measure, env, installed = install) {
  const program = await (await installed()).setUp();
  try {
    const server = await program.serve(['serve'], env);
    const { origin } = new URL(server.url);
    const { token } = await createClient({ origin })(signInContract.signIn, ADMINISTRATOR);
    return await measure({ program, server, origin, token, api: createClient({ origin, token: async () => token }) });
  } finally {
    await program.remove();
  }
}

export async function typical(request, runs = 60) {
  const taken = [];
  for (let run = 0; run < runs; run += 1) taken.push(await timed(request));
  return median(taken.slice(runs / 3));
}

/** Runs `work`, and meanwhile asks for the server's health: gives its own time, and the longest wait of the others. */
export async function timedWithOthers(origin, work) {
  let [isDone, longest] = [false, 0];
  const others = (async () => {
    while (!isDone) {
      longest = Math.max(longest, await timed(async () => (await fetch(`${origin}/webgestor/api/saude`)).text()));
      await new Promise((resume) => setTimeout(resume, 20));
    }
  })();
  // A server that dies fails `work` too, which reports it.
  others.catch(() => undefined);
  const time = await timed(work).finally(() => (isDone = true));
  await others;
  return { time, longest };
}

/** The same for posting a body that is ready. */
export function whileOthersWait({ origin, token }, path, dados) {
  const body = Buffer.from(JSON.stringify({ dados }));
  return timedWithOthers(origin, async () => {
    const reply = await fetch(`${origin}/webgestor/api/${path}`, {
      method: 'POST',
      headers: { authentication: token, 'content-type': 'application/json' },
      body,
    });
    if (!reply.ok) throw new Error(await reply.text());
    await reply.arrayBuffer();
  });
}
