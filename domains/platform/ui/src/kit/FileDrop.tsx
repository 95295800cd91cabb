import { Button, Group } from '@mantine/core';
import { IconFileUpload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import { Notice } from './Notice.tsx';

interface FileDropProps {
  title: string;
  hint: string;
  pickLabel: string;
  /** What the picker suggests. Anything may still be dropped, and gets its reader's own answer. */
  accept: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
  /** More buttons. */
  children?: ReactNode;
}

export function FileDrop({
  title,
  hint,
  pickLabel,
  accept,
  multiple = false,
  onFiles,
  children,
}: FileDropProps): ReactNode {
  const { getRootProps, getInputProps, isDragActive, open } = useDropzone({
    noClick: true,
    noKeyboard: true,
    onDrop: (files) => files.length > 0 && onFiles(files),
  });
  return (
    <div {...getRootProps({ className: 'dropzone' })} data-active={isDragActive || undefined}>
      <input {...getInputProps({ accept, multiple, 'aria-label': title })} />
      <Notice Icon={IconFileUpload} color="brand" title={title} hint={hint}>
        <Group gap="xs" mt="sm" justify="center">
          <Button onClick={open}>{pickLabel}</Button>
          {children}
        </Group>
      </Notice>
    </div>
  );
}
