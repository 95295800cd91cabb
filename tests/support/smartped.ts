import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** A stand-in for SmartPed on loopback. Each call takes the next of `replies`: a body, an HTTP status, or `silence`. */
export async function startSmartPed() {
  const mock = { calls: [], replies: [] };
  const server = createServer(async (request, response) => {
    mock.calls.push({ path: request.url, ...(await json(request)) });
    if (request.headers['user-agent'] === 'node') return response.writeHead(403).end();
    const reply = mock.replies.shift() ?? { Mensagem: 'Pedido em processamento', Retorno: null };
    if (typeof reply === 'number') response.writeHead(reply).end();
    else if (reply !== 'silence') response.end(typeof reply === 'string' ? reply : JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(mock, {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}
