import { type Api, asRefusal, type Dialogs, messageOf, tell } from '@webgestor/contract';
import { assign, fromPromise, setup } from 'xstate';
import { type Session, signInContract, WRONG_CREDENTIALS } from './sign-in.contract.ts';

/** Who is at the keyboard. The token is null while the session is locked or expired. */
export type KnownUser = Omit<Session, 'token'> & { token: string | null };

interface Input {
  api: Api;
  dialogs: Dialogs;
  /** Ends a token on the server. */
  revoke: (token: string) => void;
  user: KnownUser | null;
}

interface Context extends Input {
  interruption: 'locked' | 'expired';
  error: string | null;
}

type Event =
  | { type: 'SIGN_IN'; cpf: string; senha: string }
  | { type: 'RESUME'; senha: string }
  | { type: 'EXPIRED'; token: string }
  | { type: 'LOCK' }
  | { type: 'SIGN_OUT' };

export const sessionMachine = setup({
  types: { context: {} as Context, events: {} as Event, input: {} as Input },
  actors: {
    tell,
    signIn: fromPromise(({ input: { api, ...credentials } }: { input: { api: Api; cpf: string; senha: string } }) =>
      api(signInContract.signIn, credentials),
    ),
  },
  actions: {
    revoke: ({ context: { user, revoke } }) => user?.token && revoke(user.token),
    dropToken: assign({ user: ({ context: { user } }) => user && { ...user, token: null }, error: null }),
  },
}).createMachine({
  id: 'session',
  context: ({ input }) => ({ ...input, interruption: 'locked', error: null }),
  initial: 'starting',
  on: { SIGN_OUT: { target: '.signedOut', actions: 'revoke' } },
  states: {
    starting: {
      always: [
        { guard: ({ context }) => context.user === null, target: 'signedOut' },
        { guard: ({ context }) => context.user?.token === null, target: 'interrupted' },
        'active',
      ],
    },
    signedOut: {
      entry: assign({ user: null, error: null }),
      initial: 'typing',
      states: {
        typing: { on: { SIGN_IN: 'checking' } },
        checking: {
          invoke: {
            src: 'signIn',
            input: ({ context, event }) => ({ api: context.api, cpf: '', senha: '', ...event }),
            onDone: { target: '#session.active', actions: assign({ user: ({ event }) => event.output }) },
            onError: { target: 'refused', actions: assign({ error: ({ event }) => messageOf(event.error) }) },
          },
        },
        refused: {
          invoke: {
            src: 'tell',
            input: ({ context }) => ({ dialogs: context.dialogs, title: 'Atenção!', message: context.error ?? '' }),
            onDone: 'typing',
          },
        },
      },
    },
    active: {
      on: {
        LOCK: { target: 'interrupted', actions: ['revoke', assign({ interruption: 'locked' })] },
        // An answer to a call made with an earlier token says nothing about this one.
        EXPIRED: {
          guard: ({ context, event }) => event.token === context.user?.token,
          target: 'interrupted',
          actions: assign({ interruption: 'expired' }),
        },
      },
    },
    interrupted: {
      entry: 'dropToken',
      initial: 'typing',
      states: {
        typing: {
          on: {
            RESUME: [
              { guard: ({ event }) => event.senha === '', actions: assign({ error: 'Por favor insira a senha' }) },
              'checking',
            ],
          },
        },
        checking: {
          invoke: {
            src: 'signIn',
            input: ({ context, event }) => ({ api: context.api, cpf: context.user?.cpf ?? '', senha: '', ...event }),
            onDone: {
              target: '#session.active',
              actions: [
                assign({ user: ({ event }) => event.output }),
                ({ context }) => context.dialogs.toast('Sessão retomada', 'Login efetuado com sucesso!'),
              ],
            },
            onError: {
              target: 'typing',
              actions: assign({
                error: ({ event }) =>
                  asRefusal(event.error)?.code === WRONG_CREDENTIALS ? 'Senha inválida !!' : messageOf(event.error),
              }),
            },
          },
        },
      },
    },
  },
});
