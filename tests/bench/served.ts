import { signInContract } from '@webgestor/access/contract';
import { createClient } from '@webgestor/contract';
import { ADMINISTRATOR } from '../support/documents.ts';
import { install } from '../support/installation.ts';
import { median, timed } from './measure.ts';

/** Runs `measure` against a new network on the built server. */
export async function withServer(measure, env) {
  const program = await (await install()).setUp();
  try {
    const server = await program.serve(['serve'], env);
    const { origin } = new URL(server.url);
    const { token } = await createClient({ origin })(signInContract.signIn, ADMINISTRATOR);
    await measure({ program, server, origin, token, api: createClient({ origin, token: async () => token }) });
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
