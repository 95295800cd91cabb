import { Button, type ButtonProps } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { FileEndpoint, InputOf } from '@webgestor/contract';
import type { ReactNode } from 'react';
import { whenFinished } from '../forms/unfinished.ts';
import { type FileOptions, useFile } from './use-file.tsx';

interface DocumentButtonProps<Declared extends FileEndpoint> extends ButtonProps, FileOptions {
  endpoint: Declared;
  input: InputOf<Declared>;
  Icon?: Icon;
}

/** Has the server make a file. A PDF opens in a viewer, and anything else is downloaded. */
export function DocumentButton<Declared extends FileEndpoint>(props: DocumentButtonProps<Declared>): ReactNode {
  const { endpoint, input, Icon, title, failure, asSheet, ...button } = props;
  const { make, busy, preview } = useFile(endpoint, { title, failure, asSheet });
  return (
    <>
      <Button
        variant="default"
        leftSection={Icon && <Icon size={16} />}
        {...button}
        loading={busy}
        onClick={whenFinished(() => make(input))}
      />
      {preview}
    </>
  );
}
