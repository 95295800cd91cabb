import { type Api, type Connection, createClient, type Dialogs } from '@webgestor/contract';
import { type ActorRefFrom, createActor, waitFor } from 'xstate';
import { type KnownUser, sessionMachine } from './session.machine.ts';
import { signInContract } from './sign-in.contract.ts';

export type SessionActor = ActorRefFrom<typeof sessionMachine>;

interface Surroundings extends Pick<Connection, 'origin' | 'fetch' | 'onChanged'> {
  dialogs: Dialogs;
  storage: Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;
}

const KEPT = ['token', 'rede', 'usuario_id', 'usuario', 'cpf'] as const;

function restore(storage: Surroundings['storage']): KnownUser | null {
  const [token = null, rede, id, usuario, cpf] = KEPT.map((key) => storage.getItem(key));
  return rede && id && usuario && cpf ? { token, rede, usuario_id: Number(id), usuario, cpf } : null;
}

function keep(storage: Surroundings['storage'], user: KnownUser | null): void {
  for (const key of KEPT) {
    if (user?.[key]) storage.setItem(key, String(user[key]));
    else storage.removeItem(key);
  }
}

/** Starts the session and the client that it feeds. A call made during a lock or an expiry waits for the password. */
export function startSession({ dialogs, storage, ...connection }: Surroundings): { session: SessionActor; api: Api } {
  const api = createClient({
    ...connection,
    async token() {
      const { context } = await waitFor(session, (snapshot) => !snapshot.matches('interrupted'));
      // Work that was waiting when its user signed out must never run as the next one.
      return context.user?.token ?? new Promise<never>(() => undefined);
    },
    onExpired: (token) => session.send({ type: 'EXPIRED', token }),
  });

  function revoke(token: string): void {
    const lastCall = createClient({
      origin: connection.origin,
      fetch: connection.fetch,
      token: () => Promise.resolve(token),
      onExpired: () => {
        throw new Error('The token had already ended');
      },
    });
    // If the server cannot be told, the token is forgotten here and expires there.
    lastCall(signInContract.signOut, {}).catch(() => undefined);
  }

  const session: SessionActor = createActor(sessionMachine, {
    input: { api, dialogs, revoke, user: restore(storage) },
  }).start();
  session.subscribe(({ context }) => keep(storage, context.user));
  return { session, api };
}
