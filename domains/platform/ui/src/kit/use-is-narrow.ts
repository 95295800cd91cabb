import { useMediaQuery } from '@mantine/hooks';

/** Whether the screen is a phone's. */
export function useIsNarrow(): boolean {
  return useMediaQuery('(max-width: 36em)', false, { getInitialValueInEffect: false });
}
