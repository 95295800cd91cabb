import { type LongWork, longWorkMachine } from '@webgestor/contract';
import { useMachine } from '@xstate/react';
import type { ReactNode } from 'react';
import { ProgressPanel } from './ProgressPanel.tsx';
import { useServices } from './services-context.ts';

/** Runs work that takes many calls. Put `progress` on the page. */
export function useLongWork(): { start: (work: LongWork) => void; busy: boolean; progress: ReactNode } {
  const [snapshot, send] = useMachine(longWorkMachine, { input: useServices() });
  const { work, done } = snapshot.context;
  const busy = snapshot.matches('working');
  return {
    start: (next) => send({ type: 'START', work: next }),
    busy,
    progress: busy && work && (
      <ProgressPanel
        title={work.title}
        noun={work.noun}
        total={work.total}
        done={done}
        onStop={() => send({ type: 'STOP' })}
      />
    ),
  };
}
