import { notifications } from '@mantine/notifications';
import { atom, getDefaultStore } from 'jotai';
import type { Dialogs, Question } from '../client/services.ts';

export interface Prompt extends Question {
  id: number;
  /** It only tells, and has no second button. */
  notice: boolean;
  answer: (yes: boolean) => void;
}

export const prompts = atom<Prompt[]>([]);

let lastId = 0;

function prompt(question: Question, notice: boolean): Promise<boolean> {
  const store = getDefaultStore();
  const id = (lastId += 1);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      store.set(prompts, (waiting) => waiting.filter((other) => other.id !== id));
      resolve(yes);
    };
    store.set(prompts, (waiting) => [...waiting, { ...question, id, notice, answer }]);
  });
}

/** The dialogs of the browser, which `DialogHost` draws. */
export const dialogs: Dialogs = {
  ask: (question) => prompt(question, false),
  tell: async (title, message) => void (await prompt({ title, message, yes: 'OK' }, true)),
  toast: (title, message) =>
    void notifications.show({
      title,
      message,
      autoClose: 3500,
      withBorder: true,
      closeButtonProps: { 'aria-label': 'Dispensar' },
    }),
};
