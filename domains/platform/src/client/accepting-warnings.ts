import { asRefusal, messageOf } from '../endpoints/refusal.ts';
import type { Dialogs } from './services.ts';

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
    const goesOn = await dialogs.ask({
      title: 'Atenção',
      message: messageOf(error),
      yes: 'Salvar mesmo assim',
      no: 'Voltar',
    });
    return goesOn ? acceptingWarnings(dialogs, send, [...accepted, ...codes]) : undefined;
  }
}
