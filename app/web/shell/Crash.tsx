import { Failure } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { useRouteError } from 'react-router-dom';

/** A screen that could not be drawn, most often because the server was updated under an open page. */
export function Crash(): ReactNode {
  return <Failure error={useRouteError()} retry={() => location.reload()} />;
}
