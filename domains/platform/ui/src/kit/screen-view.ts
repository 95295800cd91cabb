import type { Icon } from '@tabler/icons-react';
import type { Screen } from '@webgestor/contract';
import { type ComponentType, lazy } from 'react';

/** How a screen looks in the menu, and what draws it. */
export interface ScreenView {
  screen: Screen;
  Icon: Icon;
  View: ComponentType;
}

/** A screen's code is only downloaded when it is first opened. */
export function screenView(screen: Screen, Icon: Icon, load: () => Promise<ComponentType>): ScreenView {
  return { screen, Icon, View: lazy(async () => ({ default: await load() })) };
}

/** A screen's address, from the router's base. */
export function linkTo({ path }: Pick<Screen, 'path'>): string {
  return `/admin/${path}`;
}
