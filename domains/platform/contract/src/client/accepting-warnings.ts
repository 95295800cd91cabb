import { asRefusal, type Warning } from '../endpoints/refusal.ts';
import type { Dialogs, Question } from './services.ts';

/** An unlikely value is most often a slip, so the Enter that follows a hurried save goes back to the form. */
export function warningsQuestion(warnings: readonly Warning[]): Question {
  const messages = warnings.map(({ message }) => message);
  return {
    title: 'Atenção',
    ...(messages.length > 1 ? { details: messages } : { message: messages[0] }),
    yes: 'Salvar mesmo assim',
    no: 'Voltar',
    dangerous: warnings.some(({ code }) => code.startsWith('unlikely-')),
  };
}

/** Sends a command, and again with its warnings accepted if the user says so. It gives undefined when they do not. */
export async function acceptingWarnings<Answer>(
  dialogs: Dialogs,
  send: (accepted: string[]) => Promise<Answer>,
  accepted: string[] = [],
): Promise<Answer | undefined> {
  try {
    return await send(accepted);
  } catch (error) {
    const codes = asRefusal(error)?.warnings.map(({ code }) => code) ?? [];
    if (codes.every((code) => accepted.includes(code))) throw error;
    const goesOn = await dialogs.ask(warningsQuestion(asRefusal(error)?.warnings ?? []));
    return goesOn ? acceptingWarnings(dialogs, send, [...accepted, ...codes]) : undefined;
  }
}
