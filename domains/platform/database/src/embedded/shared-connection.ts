import { connect, type Socket } from 'node:net';
import { deserialize, serialize } from 'node:v8';
import { refusal } from '@webgestor/contract';
import { CompiledQuery } from 'kysely';
import { IDLE_TRANSACTION_ENDED, TIME_LIMITS } from '../database-faults.ts';
import type { Database } from '../database.ts';
import type { Engine } from './dialect.ts';
import { beginsTransaction, endsTransaction, type EngineReply, failureOf, resultOf } from './engine-replies.ts';

// While a server holds the embedded folder, a command borrows its connection over the folder's lock socket.

type Statement = { text: string; parameters: unknown[] };

function send(socket: Socket, message: unknown): void {
  const body = serialize(message);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(body.length);
  socket.write(Buffer.concat([length, body]));
}

/** It ends when the other side goes away, however it does. */
async function* received<Message>(socket: Socket): AsyncGenerator<Message, undefined> {
  let [chunks, size]: [Buffer[], number] = [[], 0];
  try {
    for await (const chunk of socket as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (chunks[0]!.length < 4) chunks = [Buffer.concat(chunks)];
      // Each side waits for an answer before it sends again, so nothing follows a message.
      if (size < 4 || size < 4 + chunks[0]!.readUInt32BE()) continue;
      yield deserialize(Buffer.concat(chunks).subarray(4)) as Message;
      [chunks, size] = [[], 0];
    }
  } catch {
    socket.destroy();
  }
}

async function replyTo(connection: Database, { text, parameters }: Statement): Promise<EngineReply> {
  try {
    const { rows, numAffectedRows } = await connection.executeQuery(CompiledQuery.raw(text, parameters));
    return { result: { rows, changed: Number(numAffectedRows) } };
  } catch (error) {
    return failureOf(error);
  }
}

const ROLLBACK: Statement = { text: 'rollback', parameters: [] };

async function orIdle<Result>(awaited: Promise<Result>, idleMs: number): Promise<Result | 'idle'> {
  let timer: NodeJS.Timeout | undefined;
  const idle = new Promise<'idle'>((resolve) => (timer = setTimeout(resolve, idleMs, 'idle')));
  return Promise.race([awaited, idle]).finally(() => clearTimeout(timer));
}

/**
 * Answers one command's statements. A transaction keeps the connection until it ends, or until the command is gone or
 * goes quiet, as it does when suspended.
 */
export async function lendConnection(database: Database, socket: Socket, idleMs = TIME_LIMITS.idleMs): Promise<void> {
  const requests = received<Statement>(socket);
  let next = requests.next();
  function answer(reply: EngineReply | 'ready'): void {
    if (!socket.destroyed) send(socket, reply);
  }
  async function take(): Promise<Statement | undefined> {
    const { value } = await next;
    next = requests.next();
    return value;
  }

  async function runTransaction(connection: Database): Promise<'ended' | 'idle'> {
    while ((await orIdle(next, idleMs)) !== 'idle') {
      const request = (await take()) ?? ROLLBACK;
      answer(await replyTo(connection, request));
      if (endsTransaction(request.text)) return 'ended';
    }
    await replyTo(connection, ROLLBACK);
    return 'idle';
  }

  /** What remains of a transaction that was rolled back must not run outside it. */
  async function refuseUntilRollback(): Promise<void> {
    while (((await take()) ?? ROLLBACK).text !== ROLLBACK.text)
      answer({ error: { message: 'The transaction was idle for too long', code: IDLE_TRANSACTION_ENDED } });
    answer({ result: { rows: [], changed: 0 } });
  }

  answer('ready');
  for (let request = await take(); request; request = await take()) {
    const first = request;
    const ending = await database.connection().execute(async (connection) => {
      answer(await replyTo(connection, first));
      return beginsTransaction(first.text) ? runTransaction(connection) : 'ended';
    });
    if (ending === 'idle') await refuseUntilRollback();
  }
}

/** The connection of the server that holds a folder. Null when its holder is not a server that is ready. */
export async function borrowConnection(socketPath: string): Promise<Engine | null> {
  const socket = connect(socketPath);
  const replies = received<EngineReply | 'ready'>(socket);
  if ((await replies.next()).value !== 'ready') return null;
  return {
    async query(text, parameters) {
      if (!socket.destroyed) send(socket, { text, parameters });
      const { value } = await replies.next();
      if (typeof value !== 'object')
        throw refusal('server-gone', 'O servidor foi encerrado no meio do comando. Rode-o de novo.');
      return resultOf(value);
    },
    close: async () => void (await replies.return(undefined)),
  };
}
