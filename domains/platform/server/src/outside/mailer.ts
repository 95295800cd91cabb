import { createTransport } from 'nodemailer';

export interface Mail {
  to: string;
  subject: string;
  text: string;
}

export type Mailer = (mail: Mail) => Promise<void>;

const TIMEOUT_MS = 15_000;

/** With no `from`, the sender is the URL's user when that is an address. */
export function smtpMailer(url: string, from: string | undefined): Mailer {
  const { username, hostname } = new URL(url);
  const user = decodeURIComponent(username);
  const sender = from ?? { name: 'WebGestor', address: user.includes('@') ? user : `webgestor@${hostname}` };
  const transport = createTransport({
    url,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
  return async ({ to, ...mail }) => {
    // As an object, a comma in the address cannot add a second recipient.
    await transport.sendMail({ ...mail, from: sender, to: { name: '', address: to } });
  };
}
