import { Fieldset, Stack, Tabs } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { useServices } from '../kit/services-context.ts';
import { checkFinished } from './unfinished.ts';
import type { Form } from './use-form.ts';

export interface FormTab {
  label: string;
  /** The fields whose errors belong here. The first tab takes any that no tab names. */
  fields?: readonly string[];
  /** Why the tab cannot be opened yet, or what to do first: it then opens as soon as it is no longer blocked. */
  blocked?: string | false | (() => void);
  /** It shows or saves records of its own, so it stays usable while the form may only be read. */
  independent?: boolean;
  content: ReactNode;
}

interface FormTabsProps {
  tabs: FormTab[];
  form: Pick<Form<unknown>, 'errors' | 'attempts'>;
  readOnly?: boolean;
  height?: number;
}

/** An error marks its tab, and a save that fails opens the first tab so marked. */
export function FormTabs({ tabs, form: { errors, attempts }, readOnly, height }: FormTabsProps): ReactNode {
  const { dialogs } = useServices();
  const [open, setOpen] = useState({ index: 0, attempts });
  const [awaited, setAwaited] = useState<number | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const wrong = Object.keys(errors).map((path) =>
    Math.max(
      0,
      tabs.findIndex(({ fields }) => fields?.includes(path.split('.')[0]!)),
    ),
  );
  if (attempts !== open.attempts) setOpen({ attempts, index: wrong.length > 0 ? Math.min(...wrong) : open.index });
  else if (awaited !== null && !tabs[awaited]?.blocked) choose(awaited);

  function choose(index: number): void {
    const { blocked } = tabs[index]!;
    setAwaited(typeof blocked === 'function' ? index : null);
    if (typeof blocked === 'function') blocked();
    else if (blocked) void dialogs.tell('Atenção', blocked);
    else setOpen({ attempts, index });
  }

  return (
    <Tabs
      ref={root}
      value={String(open.index)}
      // A tab that is left loses whatever is not in the form's values.
      onChange={(index) => checkFinished(root.current!) && choose(Number(index))}
      keepMounted={false}
    >
      <Tabs.List>
        {tabs.map(({ label }, index) => (
          <Tabs.Tab
            key={label}
            value={String(index)}
            rightSection={
              wrong.includes(index) && <IconAlertCircle size={15} className="bad" role="img" aria-label="com erro" />
            }
          >
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      {tabs.map(({ label, content, independent }, index) => (
        <Tabs.Panel
          key={label}
          value={String(index)}
          className="form-tab"
          h={height}
          tabIndex={readOnly ? 0 : undefined}
        >
          <Fieldset variant="unstyled" disabled={readOnly && !independent} miw={0}>
            <Stack gap="sm">{content}</Stack>
          </Fieldset>
        </Tabs.Panel>
      ))}
    </Tabs>
  );
}
