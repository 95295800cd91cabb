import { DISCARD } from '@webgestor/contract';
import { useEffect } from 'react';
import { useBlocker } from 'react-router-dom';
import { useServices } from '../kit/services-context.ts';

interface LeaveGuardProps {
  unsaved: boolean;
  /** The work lasts as long as its page, whatever happens to the query string. */
  wholePage?: boolean;
}

function warn(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

/** Asks before the user leaves work that is not saved, by a link, by Back or by closing the tab. A page may have one. */
export function LeaveGuard({ unsaved, wholePage }: LeaveGuardProps): null {
  const { dialogs } = useServices();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      unsaved && !(wholePage && currentLocation.pathname === nextLocation.pathname),
  );

  useEffect(() => {
    if (blocker.state === 'blocked')
      void dialogs.ask(DISCARD).then((leave) => (leave ? blocker.proceed() : blocker.reset()));
  }, [blocker, dialogs]);

  useEffect(() => {
    if (!unsaved) return;
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [unsaved]);
  return null;
}
