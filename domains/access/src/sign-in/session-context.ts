import { useSelector } from '@xstate/react';
import { createContext, useContext } from 'react';
import type { SessionActor } from './start-session.ts';

export const SessionContext = createContext<SessionActor | null>(null);

export function useSession(): [ReturnType<SessionActor['getSnapshot']>, SessionActor['send']] {
  const session = useContext(SessionContext)!;
  return [useSelector(session, (snapshot) => snapshot), (event) => session.send(event)];
}
