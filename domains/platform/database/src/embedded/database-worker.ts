// Runs PGlite in a thread of its own, so that a long query does not stop the HTTP server.
import { parentPort, workerData } from 'node:worker_threads';
import { type EngineReply, failureOf } from './engine-replies.ts';
import { openEngine } from './engine.ts';
import type { WorkerRequest } from './open-embedded.ts';

const port = parentPort!;
// The build puts the empty database beside this bundle.
const opening = openEngine(String(workerData), new URL('./empty-database.zip', import.meta.url));
// Its failure is told to the first request.
opening.catch(() => undefined);

async function answer(request: WorkerRequest): Promise<EngineReply> {
  try {
    const engine = await opening;
    if (request !== 'close') return { result: await engine.query(request.text, request.parameters) };
    await engine.close();
    return { result: { rows: [], changed: 0 } };
  } catch (error) {
    // Only what PostgreSQL itself calls an error leaves it able to go on.
    const { severity } = error as { severity?: string };
    return { error: { ...failureOf(error).error, fatal: severity !== 'ERROR' } };
  }
}

port.on('message', (request: WorkerRequest) => void answer(request).then((reply) => port.postMessage(reply)));
