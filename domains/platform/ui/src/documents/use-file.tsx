import { useMutation } from '@tanstack/react-query';
import { asRefusal, type FileEndpoint, type InputOf, messageOf } from '@webgestor/contract';
import type { ReactNode } from 'react';
import { useServices } from '../kit/services-context.ts';
import { PdfPreview } from './PdfPreview.tsx';

export function download(path: string): void {
  Object.assign(document.createElement('a'), { href: path, download: '' }).click();
}

interface FileMaker<Declared extends FileEndpoint> {
  make: (input: InputOf<Declared>) => void;
  busy: boolean;
  /** Draw it: it is the viewer, while a PDF is open. */
  preview: ReactNode;
}

export interface FileOptions {
  title?: string;
  failure?: string;
  /** Makes the same rows as a sheet, which is offered when they are too many for a PDF. */
  asSheet?: () => void;
}

/** Asks the server for a file. A PDF opens in a viewer, anything else is downloaded, and a failure offers a retry. */
export function useFile<Declared extends FileEndpoint>(
  endpoint: Declared,
  { title = 'Visualizar PDF', failure = 'Erro na geração do PDF!', asSheet }: FileOptions = {},
): FileMaker<Declared> {
  const { api, dialogs } = useServices();
  const { mutate, isPending, data, reset } = useMutation({
    networkMode: 'always',
    gcTime: 0,
    mutationFn: async (input: InputOf<Declared>) => (await api<FileEndpoint>(endpoint, input)).path,
    onSuccess: (path) => path.endsWith('.pdf') || download(path),
    onError(error, input): void {
      const question = { title: failure, message: messageOf(error), yes: 'Tentar de novo', no: 'Fechar' };
      if (asSheet && asRefusal(error)?.code === 'too-large-for-pdf') {
        const offer = { ...question, title: 'Grande demais para um PDF', yes: 'Baixar a planilha' };
        void dialogs.ask(offer).then((accepted) => accepted && asSheet());
      } else void dialogs.ask(question).then((again) => again && mutate(input));
    },
  });
  return {
    make: mutate,
    busy: isPending,
    preview: data?.endsWith('.pdf') && <PdfPreview title={title} path={data} onClose={reset} />,
  };
}
