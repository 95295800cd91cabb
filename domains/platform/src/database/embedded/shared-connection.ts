import { connect, type Socket } from 'node:net';
import { deserialize, serialize } from 'node:v8';
import { CompiledQuery } from 'kysely';
import { refusal } from '../../endpoints/refusal.ts';
import type { Database } from '../database.ts';
import type { Engine } from './dialect.ts';
import { beginsTransaction, endsTransaction, type EngineReply, failureOf, resultOf } from './engine-replies.ts';

// While a server holds the embedded folder, a command borrows its connection over the folder's lock socket.

/** A command that goes quiet inside a transaction would otherwise hold the server up for good. */
const IDLE_IN_TRANSACTION_MS = 120_000;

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

/** Answers one command's statements. A transaction keeps the connection until it ends, or until the command is gone. */
export async function lendConnection(database: Database, socket: Socket): Promise<void> {
  const requests = received<Statement>(socket.on('timeout', () => socket.destroy()));
  send(socket, 'ready');
  for await (const first of requests) {
    await database.connection().execute(async (connection) => {
      send(socket, await replyTo(connection, first));
      for (let isOpen = beginsTransaction(first.text); isOpen;) {
        socket.setTimeout(IDLE_IN_TRANSACTION_MS);
        const { value: request = { text: 'rollback', parameters: [] } } = await requests.next();
        socket.setTimeout(0);
        const reply = await replyTo(connection, request);
        if (!socket.destroyed) send(socket, reply);
        isOpen = !endsTransaction(request.text);
      }
    });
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
