// Runs PGlite in a thread of its own, so that a long query does not stop the HTTP server.
import { parentPort, workerData } from 'node:worker_threads';
import { openEngine } from './engine.ts';
import type { WorkerReply, WorkerRequest } from './open-embedded.ts';

const port = parentPort!;
const engine = await openEngine(String(workerData));

async function answer(request: WorkerRequest): Promise<WorkerReply> {
  try {
    if (request !== 'close') return { result: await engine.query(request.text, request.parameters) };
    await engine.close();
    return { result: { rows: [], changed: 0 } };
  } catch (error) {
    // Passing an Error between threads drops its own fields, the SQLSTATE among them.
    const { message, code } = error as { message: string; code?: string };
    return { error: { message, code } };
  }
}

port.on('message', (request: WorkerRequest) => void answer(request).then((reply) => port.postMessage(reply)));
