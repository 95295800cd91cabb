import type { Draft } from './draft.ts';
import type { LaunchEvent } from './launch-setup.ts';

/** What every part of the launch screen gets. */
export interface DraftProps {
  draft: Draft;
  send: (event: LaunchEvent) => void;
}
