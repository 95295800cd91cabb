import { useMutation } from '@tanstack/react-query';
import {
  acceptingWarnings,
  type Endpoint,
  type InputOf,
  messageOf,
  type OutputOf,
  type Question,
} from '@webgestor/contract';
import { useServices } from './services-context.ts';

interface Command<Declared extends Endpoint> {
  /** With a question, it asks first. */
  run: (input: InputOf<Declared>, question?: Question) => void;
  busy: boolean;
  answer: OutputOf<Declared> | undefined;
  reset: () => void;
}

/** A button's one call, with its success or its failure shown. More steps than that call for a machine. */
export function useCommand<Declared extends Endpoint>(
  endpoint: Declared,
  { failure = 'Erro!', onDone }: { failure?: string; onDone?: (answer: OutputOf<Declared>) => void } = {},
): Command<Declared> {
  const { api, dialogs } = useServices();
  const { mutate, isPending, data, reset } = useMutation({
    networkMode: 'always',
    gcTime: 0,
    mutationFn: (input: InputOf<Declared>) =>
      acceptingWarnings(dialogs, (accepted) =>
        api(endpoint, accepted.length > 0 ? { ...input, avisos_aceitos: accepted } : input),
      ),
    onSuccess(answer) {
      if (!answer) return;
      if (typeof answer.msg === 'string') dialogs.toast('Pronto!', answer.msg);
      onDone?.(answer);
    },
    onError: (error) => void dialogs.tell(failure, messageOf(error)),
  });
  return {
    run: (input, question) =>
      question ? void dialogs.ask(question).then((yes) => yes && mutate(input)) : mutate(input),
    busy: isPending,
    answer: data,
    reset,
  };
}
