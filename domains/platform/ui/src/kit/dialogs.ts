import { notifications } from '@mantine/notifications';
import type { Dialogs, Question } from '@webgestor/contract';
import { atom, getDefaultStore } from 'jotai';

export interface Prompt extends Question {
  id: number;
  /** A notice has one button, a question two and a choice three. */
  kind: 'notice' | 'question' | 'choice';
  answer: (yes: boolean | null) => void;
}

export const prompts = atom<Prompt[]>([]);

let lastId = 0;

function prompt(question: Question, kind: Prompt['kind']): Promise<boolean | null> {
  const store = getDefaultStore();
  const id = (lastId += 1);
  return new Promise((resolve) => {
    const answer = (yes: boolean | null): void => {
      store.set(prompts, (waiting) => waiting.filter((other) => other.id !== id));
      resolve(yes);
    };
    store.set(prompts, (waiting) => [...waiting, { ...question, id, kind, answer }]);
  });
}

/** The dialogs of the browser, which `DialogHost` draws. */
export const dialogs: Dialogs = {
  ask: async (question) => (await prompt(question, 'question')) ?? false,
  choose: (question) => prompt(question, 'choice'),
  tell: async (title, message) => void (await prompt({ title, message, yes: 'OK' }, 'notice')),
  toast: (title, message) =>
    void notifications.show({
      title,
      message,
      autoClose: 3500,
      withBorder: true,
      closeButtonProps: { 'aria-label': 'Dispensar' },
    }),
};
