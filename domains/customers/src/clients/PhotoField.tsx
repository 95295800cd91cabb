import { Avatar, Button, FileButton, Input, Stack } from '@mantine/core';
import { IconUser } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { MAX_PHOTO_KB, NOT_A_PHOTO, PHOTO_TOO_LARGE } from './clients.contract.ts';

interface PhotoFieldProps {
  value: string | null | undefined;
  onChange: (photo: string | null) => void;
  error?: string;
}

const TYPES = ['image/jpeg', 'image/png'];

async function readPhoto(file: File): Promise<{ photo: string } | { fault: string }> {
  if (file.size > MAX_PHOTO_KB * 1024) return { fault: PHOTO_TOO_LARGE };
  const picture = TYPES.includes(file.type) && (await createImageBitmap(file).catch(() => null));
  if (!picture) return { fault: NOT_A_PHOTO };
  picture.close();
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () =>
      resolve(typeof reader.result === 'string' ? { photo: reader.result } : { fault: NOT_A_PHOTO });
    reader.readAsDataURL(file);
  });
}

export function PhotoField({ value, onChange, error }: PhotoFieldProps): ReactNode {
  const [fault, setFault] = useState<string | null>(null);
  const reset = useRef<() => void>(null);
  async function pick(file: File): Promise<void> {
    const read = await readPhoto(file);
    reset.current?.();
    setFault('fault' in read ? read.fault : null);
    if ('photo' in read) onChange(read.photo);
  }
  return (
    <Stack gap={6} w={150} mt={6}>
      <Avatar
        src={value}
        alt="Foto do cliente"
        radius="md"
        w={150}
        h={176}
        role={value ? undefined : 'img'}
        aria-label={value ? undefined : 'Sem foto'}
      >
        <IconUser size={56} stroke={1.2} color="var(--mantine-color-dimmed)" />
      </Avatar>
      <FileButton
        accept={TYPES.join()}
        resetRef={reset}
        inputProps={{ 'aria-label': 'Foto' }}
        onChange={(file) => file && void pick(file)}
      >
        {(button) => (
          <Button {...button} variant="default" size="xs">
            {value ? 'Trocar a foto' : 'Escolher foto'}
          </Button>
        )}
      </FileButton>
      {value && (
        <Button variant="subtle" color="gray" size="xs" onClick={() => onChange(null)}>
          Remover a foto
        </Button>
      )}
      {(fault ?? error) && <Input.Error role="alert">{fault ?? error}</Input.Error>}
    </Stack>
  );
}
