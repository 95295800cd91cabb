import { useMergedRef } from '@mantine/hooks';
import type { Ref, RefCallback } from 'react';

/** Stands in for Floating UI's hook of this name, in Mantine's ScrollArea. `vite.config.ts` says why. */
export function useMergeRefs<Element>(refs: (Ref<Element> | undefined)[]): RefCallback<Element> | null {
  return useMergedRef(...refs);
}
