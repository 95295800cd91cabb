import { EventEmitter, once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';

/** Undoes quoted-printable, which is how a Portuguese text travels. */
const decode = (body) =>
  Buffer.from(
    body.replace(/=\r\n/g, '').replace(/=([\dA-F]{2})/g, (_code, hex) => String.fromCharCode(parseInt(hex, 16))),
    'latin1',
  ).toString();

/** A real SMTP server on loopback. `next` gives the mails one at a time, waiting for each. */
export async function startMailbox() {
  const arrivals = new EventEmitter();
  const mails = [];
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    async onData(stream, { envelope }, done) {
      mails.push({ to: envelope.rcptTo.map(({ address }) => address), text: decode(await text(stream)) });
      arrivals.emit('mail');
      done();
    },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    mails,
    async next() {
      if (mails.length === 0) await once(arrivals, 'mail');
      return mails.shift();
    },
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
